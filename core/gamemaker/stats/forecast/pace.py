"""Finding the caps under which the Games last as long as the host wishes."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from gamemaker.arena.rules.steps import require_running, without_a_score
from gamemaker.arena.state import State
from gamemaker.common.limits import SIDES
from gamemaker.common.text import whole_number
from gamemaker.stats.forecast.habits import Habits
from gamemaker.stats.forecast.outlook import forecast, middling_season

LONGEST_WISH = 100
USUAL_ROSTER = 24
_NO_CAPS = dict.fromkeys(("most_deaths", "deaths_one_in", "most_injuries", "injuries_one_in"), 0)
_CELLS, _FEWEST_RUNS = 12_000, 50


@dataclass(frozen=True)
class Pace:
    wish: int
    tributes: int
    caps: dict[str, int]
    end_day: float
    earliest: int
    latest: int
    """At least eight seasons in ten end from `earliest` to `latest`."""

    @property
    def miss(self) -> int:
        """The days by which it runs over the wish, or under it if negative."""
        return round(self.end_day) - self.wish


def propose(state: State, days: int) -> Pace:
    """Tighten one cap after another, each as far as it leaves the Games too short."""
    require_running(state)
    wish = whole_number(days, "The number of days", max(state.day, 1), LONGEST_WISH)
    search = _Search(_playable(state), wish)
    caps = _NO_CAPS
    if search.miss(caps) < 0:
        for key, ladder in _ladders(search.state, wish).items():
            if key == "deaths_one_in" and caps["most_deaths"] == 1:
                continue
            steps = [caps | {key: value} for value in ladder]
            too_short = bisect_left(steps, 0, key=search.miss)
            if not search.best.miss:
                break
            caps = steps[too_short - 1] if too_short else caps
    return search.best


def _playable(state: State) -> State:
    """Middling tributes stand in for a roster that is not ready."""
    count = len(state.living)
    if count > 1 and not without_a_score(state):
        return state
    return middling_season(state.rules_on(1), count if count > 1 else USUAL_ROSTER)


def _ladders(state: State, wish: int) -> dict[str, Sequence[int]]:
    """Each cap's values, from the loosest to the tightest."""
    rules, living = state.rules_on(state.open_day), len(state.living)
    most_rolled = SIDES * max(rules.death_dice, rules.bloodbath_dice * (state.open_day == 1))
    return {
        # Without this one, the injury wheel would decide a slow season's ending.
        "injuries_one_in": [2] if rules.fatal_run else [],
        "most_deaths": range(min(most_rolled, living) - 1, 0, -1),
        # One in n leaves the last 2n to fall one a day.
        "deaths_one_in": range(2, min(living, wish + 4) // 2 + 1),
        "most_injuries": range(min(SIDES * rules.injury_dice, living) - 1, 0, -1),
    }


class _Search:
    def __init__(self, state: State, wish: int) -> None:
        self.state, self._wish = state, wish
        self._tried: list[Pace] = []

    def miss(self, caps: dict[str, int]) -> int:
        state, living = self.state, len(self.state.living)
        rules = state.rules_on(state.open_day).model_copy(update=caps)
        capped = replace(state, rules=[*state.rules, (state.open_day, rules)])
        runs = max(_FEWEST_RUNS, _CELLS // max(living, USUAL_ROSTER))
        ends = forecast(capped, runs, 0, Habits()).attrs
        by_then = partial(bisect_left, list(accumulate(ends["end_days"].values())))
        earliest, latest = (list(ends["end_days"])[by_then(share)] for share in (0.1, 0.9))
        self._tried.append(Pace(self._wish, living, caps, ends["end_day"], earliest, latest))
        return self._tried[-1].miss

    @property
    def best(self) -> Pace:
        """The nearest to the wish, with the fewest caps."""
        return min(
            self._tried,
            key=lambda pace: (
                abs(pace.miss),
                sum(map(bool, pace.caps.values())),
                abs(pace.end_day - pace.wish),
            ),
        )
