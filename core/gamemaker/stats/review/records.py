"""The hall of fame: records across seasons."""

from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import NamedTuple, Protocol, runtime_checkable

import pandas as pd

from gamemaker.arena.demos import is_a_demo
from gamemaker.arena.story.wording import deaths, killer_in
from gamemaker.common.logs import log_of
from gamemaker.common.text import handle_key, listed, name_key
from gamemaker.stats.review.fates import place_of
from gamemaker.stats.source import AnySeason

_COLUMNS = ["player", "seasons", "wins", "best_place", "mean_place", "days", "kills", "played_as"]


class _Season(Protocol):
    @property
    def handles(self) -> Mapping[str, str]: ...

    def revealed(self) -> AnySeason: ...


@runtime_checkable
class AnyGames(Protocol):
    @property
    def seasons(self) -> list[str]: ...

    def season(self, name: str) -> _Season: ...


class _Played(NamedTuple):
    """One player's season."""

    handle: str
    name: str
    place: int
    days: int
    kills: int


def records(games: AnyGames) -> pd.DataFrame:
    """One row a player: player, seasons, wins, best_place, mean_place, days, kills, played_as.

    Only finished seasons count, and not the demos. A player is known by their handle, or else by
    their tribute's name. A kill is a death whose line in the story names them as the killer.
    """
    played: dict[tuple[bool, str], list[_Played]] = {}
    for name in games.seasons:
        for each in _players(games.season(name)):
            key = handle_key(each.handle) if each.handle else name_key(each.name)
            played.setdefault((bool(each.handle), key), []).append(each)
    rows = sorted(map(_row, played.values()), key=lambda row: (-row[2], row[4], -row[6]))
    return pd.DataFrame(rows, columns=_COLUMNS)


def _players(season: _Season) -> Iterator[_Played]:
    (entries, state), handles = log_of(season.revealed()), season.handles
    kills = Counter(killer_in(state, tale) for tale in deaths(state).values())
    for each in state.tributes.values() if state.victor and not is_a_demo(entries) else ():
        place, days = place_of(state, each) or 1, len(each.days_in_the_arena(state.day))
        yield _Played(handles.get(each.name, ""), each.name, place, days, kills[each.name])


def _row(seasons: list[_Played]) -> tuple[str, int, int, int, float, int, int, str]:
    handles, names, places, days, kills = zip(*seasons, strict=True)
    standing = len(places), places.count(1), min(places), fmean(places)
    return handles[0] or names[0], *standing, sum(days), sum(kills), listed(dict.fromkeys(names))
