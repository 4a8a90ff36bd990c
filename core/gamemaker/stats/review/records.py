"""Records across seasons."""

from collections.abc import Mapping
from typing import Protocol, runtime_checkable

import pandas as pd

from gamemaker.arena.demos import is_a_demo
from gamemaker.common.logs import log_of
from gamemaker.common.text import handle_key, name_key
from gamemaker.stats.review.fates import place_of
from gamemaker.stats.source import AnySeason


class _Season(Protocol):
    @property
    def handles(self) -> Mapping[str, str]: ...

    def revealed(self) -> AnySeason: ...


@runtime_checkable
class AnyGames(Protocol):
    @property
    def seasons(self) -> list[str]: ...

    def season(self, name: str) -> _Season: ...


def records(games: AnyGames) -> pd.DataFrame:
    """One row a player, over finished seasons: player, seasons, wins, best_place, mean_place, days.

    A player is known by their handle, or else by their tribute's name. The demos do not count.
    """
    played: dict[str, tuple[str, list[int], list[int]]] = {}
    for season in map(games.season, games.seasons):
        (entries, state), handles = log_of(season.revealed()), season.handles
        for each in state.tributes.values() if state.victor and not is_a_demo(entries) else ():
            handle = handles.get(each.name)
            key = handle_key(handle) if handle else name_key(each.name)
            _, places, days = played.setdefault(key, (handle or each.name, [], []))
            places.append(place_of(state, each) or 1)
            days.append(len(each.days_in_the_arena(state.day)))
    rows = [
        (player, len(places), places.count(1), min(places), sum(places) / len(places), sum(days))
        for player, places, days in played.values()
    ]
    rows.sort(key=lambda row: (-row[2], row[4]))
    columns = ["player", "seasons", "wins", "best_place", "mean_place", "days"]
    return pd.DataFrame(rows, columns=columns)
