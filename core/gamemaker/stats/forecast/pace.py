"""Finding the tables under which the Games last as long as the host wishes."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import accumulate
from typing import Any

from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.house import totals
from gamemaker.arena.rules.steps import require_running, without_a_score
from gamemaker.arena.state import State
from gamemaker.common.text import whole_number
from gamemaker.errors import RuleError
from gamemaker.stats.forecast.habits import Habits
from gamemaker.stats.forecast.outlook import forecast, middling_season

LONGEST_WISH = 100
USUAL_ROSTER = 24
CAPS = ("most_deaths", "deaths_one_in", "most_injuries", "injuries_one_in")
_CELLS, _FEWEST_RUNS = 12_000, 50


@dataclass(frozen=True)
class Pace:
    wish: int
    tributes: int
    changes: dict[str, Any]
    """To the house rules: both tables, and no caps."""
    end_day: float
    earliest: int
    latest: int
    """At least eight seasons in ten end from `earliest` to `latest`."""

    @property
    def miss(self) -> int:
        """The days by which it runs over the wish, or under it if negative."""
        return round(self.end_day) - self.wish


def propose(state: State, days: int) -> Pace:
    """Search the tables by their sum of deaths. If none is needed, none is proposed."""
    require_running(state)
    wish = whole_number(days, "The number of days", max(state.day, 1), LONGEST_WISH)
    state = _playable(state)
    rules = state.rules_on(state.open_day)
    possible = totals(rules.death_dice)

    @cache
    def tried(deaths: int) -> Pace | None:
        try:
            return _outlook(state, wish, _tables(rules, deaths))
        except RuleError:
            return None  # Too slow even to forecast.

    def is_quick_enough(deaths: int) -> bool:
        return (pace := tried(deaths)) is not None and pace.end_day <= wish

    if (untabled := tried(sum(possible))) and not untabled.miss:
        return untabled
    # Any quicker, and the higher rolls would all leave only the victor.
    most = sum(possible) * max(1, len(state.living) // possible[-1])
    enough = bisect_left(range(most), True, lo=1, key=is_quick_enough)
    nearest = filter(None, map(tried, (enough, max(1, enough - 1))))
    return min(nearest, key=lambda pace: abs(pace.end_day - wish))


def _playable(state: State) -> State:
    """Middling tributes stand in for a roster that is not ready."""
    count = len(state.living)
    if count > 1 and not without_a_score(state):
        return state
    return middling_season(state.rules_on(1), count if count > 1 else USUAL_ROSTER)


def _tables(rules: HouseRules, deaths: int) -> dict[str, Any]:
    """Injuries slow down with the deaths, or they would decide a slow season's ending."""
    fatal, hurtful = totals(rules.death_dice), totals(rules.injury_dice)
    injuries = max(1, round(sum(hurtful) * min(1, deaths / sum(fatal))))
    return dict.fromkeys(CAPS, 0) | {
        "deaths_by_roll": _shared(deaths, fatal),
        "injuries_by_roll": _shared(injuries, hurtful),
    }


def _shared(spins: int, among: range) -> tuple[int, ...]:
    """Share spins among the totals in proportion to each, by Sainte-Laguë's method."""
    if spins == sum(among):
        return ()
    rounds = spins // sum(among) + 1
    claims = [(total / (2 * n + 1), total) for total in among for n in range(total * rounds)]
    won = Counter(total for _, total in sorted(claims, reverse=True)[:spins])
    return tuple(won[total] for total in among)


def _outlook(state: State, wish: int, changes: dict[str, Any]) -> Pace:
    living, rules = len(state.living), state.rules_on(state.open_day).model_copy(update=changes)
    amended = replace(state, rules=[*state.rules, (state.open_day, rules)])
    runs = max(_FEWEST_RUNS, _CELLS // max(living, USUAL_ROSTER))
    ends = forecast(amended, runs, 0, Habits()).attrs
    by_then = partial(bisect_left, list(accumulate(ends["end_days"].values())))
    earliest, latest = (list(ends["end_days"])[by_then(share)] for share in (0.1, 0.9))
    return Pace(wish, living, changes, ends["end_day"], earliest, latest)
