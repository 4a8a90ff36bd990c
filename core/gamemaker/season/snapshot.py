"""A season, frozen."""

from collections.abc import Sequence

from gamemaker.arena.log import SeasonEntry, replay
from gamemaker.arena.state import State
from gamemaker.common.look import Look
from gamemaker.season.reading import SeasonReader


class Snapshot(SeasonReader):
    """A season as of its last revealed draw. It never changes."""

    def __init__(
        self, name: str, entries: Sequence[SeasonEntry], drawing: bool, look: Look
    ) -> None:
        self._name = name
        self._look = look
        self._entries = entries
        self._folded = replay(entries)
        self.drawing = drawing
        """Whether a draw is being animated, so that the season is really further on."""

    @property
    def name(self) -> str:
        return self._name

    @property
    def look(self) -> Look:
        return self._look

    def __log__(self) -> tuple[Sequence[SeasonEntry], State]:
        return self._entries, self._folded
