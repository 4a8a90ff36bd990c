"""A season: one Games from its roster to its victor."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamemaker.arena import events as ev
from gamemaker.arena import ways_back, witness
from gamemaker.arena.history import Happening
from gamemaker.arena.state import State
from gamemaker.arena.steps import gifts_day
from gamemaker.errors import RuleError
from gamemaker.season.draws import DrawCommands
from gamemaker.season.house_rules import RulesSource, house_rules
from gamemaker.season.on_stage import StageCommands
from gamemaker.season.orders import OrderCommands
from gamemaker.season.roster import RosterCommands


class Season(RosterCommands, OrderCommands, DrawCommands, StageCommands):
    """A live season. Every command is saved before it returns; a refused one changes nothing."""

    @property
    def id(self) -> str:
        """An identifier that survives a rename."""
        return self._journal.game

    def rename(self, name: str) -> None:
        """Give the season another name."""
        self._journal.store.seasons.rename(self.id, name)

    def amend_rules(self, rules: RulesSource) -> None:
        """Change the house rules, from the next death wheel that is not locked."""

        def decide(state: State) -> list[ev.Event]:
            day = gifts_day(state)
            witness.require_rules_free(state)
            amended = house_rules(rules, base=state.rules_on(day))
            return [] if amended == state.rules_on(day) else [ev.RulesAmended(day, amended)]

        self._journal.command(decide)

    @contextmanager
    def together(self) -> Iterator[None]:
        """Save the commands inside as one: all or nothing, and one step to undo."""
        with self._journal.together():
            yield

    @contextmanager
    def what_if(self) -> Iterator[None]:
        """Try the commands inside, and save none of them."""
        with self._journal.rehearsal():
            yield

    def undoable(self) -> Happening | None:
        """Return what `undo` would take back, if anything."""
        try:
            number = ways_back.latest_undoable(self._read()[0]).number
        except RuleError:
            return None
        return next(each for each in self.history() if each.number == number)

    def undo(self, number: int | None = None) -> None:
        """Take back the latest command, unless it is a draw or is not the one numbered."""
        with self._journal.alone():
            self._journal.command(lambda _: ways_back.undo(self._read()[0], number))

    def overrule(self, reason: str, slot: str | None = None) -> None:
        """Void the latest draw, or a fight before the lock. The reason is public."""
        with self._journal.alone():
            self._journal.command(lambda s: ways_back.overrule(self._read()[0], s, reason, slot))
