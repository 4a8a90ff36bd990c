"""What all of a season's commands share."""

from collections.abc import Sequence

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.season.insight import Insight
from gamemaker.season.journal import Journal


class LiveSeason(Insight):
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    @property
    def name(self) -> str:
        return self._journal.store.seasons.get(self._journal.game).name

    def _read(self) -> tuple[Sequence[SeasonEntry], State]:
        return self._journal.read()
