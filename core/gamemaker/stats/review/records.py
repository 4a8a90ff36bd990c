"""The hall of fame: records across seasons."""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean
from typing import Protocol, runtime_checkable

import pandas as pd

from gamemaker.arena.demos import is_a_demo
from gamemaker.arena.story.wording import deaths, killer_in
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
    """One row a player, best first: player, seasons, wins, best_place, mean_place, days, kills.

    Only finished seasons count, and not the demos. A player is known by their handle, or else by
    their tribute's name. A kill is a death whose line in the story names them as the killer.
    """
    played: dict[tuple[str, str], tuple[str, list[int], list[int], list[int]]] = {}
    for season in map(games.season, games.seasons):
        (entries, state), handles = log_of(season.revealed()), season.handles
        killers = Counter(killer_in(state, tale) for tale in deaths(state).values())
        for each in state.tributes.values() if state.victor and not is_a_demo(entries) else ():
            handle = handles.get(each.name)
            key = ("handle", handle_key(handle)) if handle else ("name", name_key(each.name))
            _, places, days, kills = played.setdefault(key, (handle or each.name, [], [], []))
            places.append(place_of(state, each) or 1)
            days.append(len(each.days_in_the_arena(state.day)))
            kills.append(killers[each.name])
    rows = [
        (player, len(places), places.count(1), min(places), fmean(places), sum(days), sum(kills))
        for player, places, days, kills in played.values()
    ]
    rows.sort(key=lambda row: (-row[2], row[4], -row[6]))
    columns = ["player", "seasons", "wins", "best_place", "mean_place", "days", "kills"]
    return pd.DataFrame(rows, columns=columns)
