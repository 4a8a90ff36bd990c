"""The public objects as the control room holds them: with what `views` and `host` are given."""

from collections.abc import Sequence
from typing import cast

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.preferences import Preferences
from gamemaker.games import Games
from gamemaker.season.reading import SeasonReader
from gamemaker.season.season import Season
from gamemaker.season.snapshot import Snapshot
from gamemaker.services.journal import Journal
from gamemaker.services.stage import OnAir
from gamemaker.store.store import Store


class HostReader(SeasonReader):
    @property
    def entries(self) -> Sequence[SeasonEntry]:
        return self.__log__()[0]

    @property
    def state(self) -> State:
        return self._state


class HostSnapshot(Snapshot, HostReader):
    pass


class HostSeason(Season, HostReader):
    _snapshot = HostSnapshot

    @property
    def journal(self) -> Journal:
        return self._journal

    @property
    def preferences(self) -> Preferences:
        return self._journal.store.preferences.get(self.id)

    def change_preferences(self, **changes: object) -> None:
        self._journal.store.preferences.change(self.id, **changes)

    def revealed(self) -> HostSnapshot:
        return cast(HostSnapshot, super().revealed())


class HostGames(Games):
    _season = HostSeason

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.store = store
        self.on_air = OnAir(store)

    def has_season(self, name: str) -> bool:
        return bool(self.store.seasons.find(name))

    def season(self, name: str, *, author: str = "", paced: bool = False) -> HostSeason:
        return cast(HostSeason, super().season(name, author=author, paced=paced))


def season_by_id(store: Store, id_: str) -> HostSeason:
    return HostSeason(Journal(store, id_, paced=True))
