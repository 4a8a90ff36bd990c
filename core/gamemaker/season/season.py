"""A season: one Games from its roster to its victor."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamemaker.arena import events as ev
from gamemaker.arena import witness
from gamemaker.arena.state import State
from gamemaker.arena.steps import require_present_tense
from gamemaker.season.desk import DeskCommands
from gamemaker.season.draws import DrawCommands
from gamemaker.season.exports import Exports
from gamemaker.season.house_rules import RulesSource, house_rules
from gamemaker.season.imports import ImportCommands
from gamemaker.season.on_stage import StageCommands
from gamemaker.season.training import TrainingCommands
from gamemaker.season.ways_back import WaysBack


class Season(
    ImportCommands, TrainingCommands, DeskCommands, DrawCommands, StageCommands, WaysBack, Exports
):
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
            require_present_tense(state)
            day = state.open_day
            witness.require_rules_free(state)
            amended = house_rules(rules, base=state.rules_on(day))
            changed = tuple(key for key, was in state.rules_on(day) if getattr(amended, key) != was)
            return [ev.RulesAmended(day, amended, changed)] if changed else []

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
