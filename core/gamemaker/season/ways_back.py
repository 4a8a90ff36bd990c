"""A season's three ways back: undo, correct and overrule."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamemaker.arena import corrections, restoring, ways_back
from gamemaker.arena.history import Happening, all_names
from gamemaker.errors import RuleError
from gamemaker.season.base import LiveSeason


class WaysBack(LiveSeason):
    def undoable(self) -> Happening | None:
        """Return what `undo` would take back, if anything."""
        try:
            number = ways_back.latest_undoable(self._read()[0]).number
        except RuleError:
            return None
        return self.history()[number - 1]

    def undo(self, number: int | None = None) -> None:
        """Take back the latest command, unless it is a draw or is not the one numbered."""
        with self._journal.alone():
            self._journal.command(lambda _: ways_back.undo(self._read()[0], number))

    def overrule(self, reason: str, slot: str | None = None) -> None:
        """Void the latest draw, or a fight before the lock. The reason is public."""
        with self._journal.alone():
            self._journal.command(lambda s: ways_back.overrule(self._read()[0], s, reason, slot))

    @contextmanager
    def correction(self, day: int, reason: str) -> Iterator[list[str]]:
        """Record the commands inside as facts of that day. Wheels that have aired stand.

        The list that it gives is filled, at the end, with what this does to the wheels.
        """
        effects: list[str] = []
        with self._journal.together() as state:
            self._journal.command(lambda state: corrections.begin(state, day, reason))
            begun, before = self._journal.gathered, corrections.outlook(state)
            state.correcting = int(day)
            try:
                yield effects
            finally:
                state.correcting = None
            if self._journal.gathered == begun:
                raise RuleError("That is what is already recorded. Change something first.")
            corrections.require_nothing_overdrawn(state, all_names(*self._read()))
            effects += corrections.effects(before, state)

    def _note_recovery(self) -> None:
        with self._journal.alone():
            self._journal.command(lambda _: restoring.restore(None, self._read()[0]))

    def strike(self, fact: corrections.Fact) -> None:
        """Inside a correction, strike out one of that day's `facts`."""
        self._journal.command(lambda state: corrections.strike(state, fact.event))
