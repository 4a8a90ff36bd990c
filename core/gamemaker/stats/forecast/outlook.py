"""Running a forecast in batches, and summing it up."""

from collections import Counter

import numpy as np
import pandas as pd

from gamemaker.arena import events as ev
from gamemaker.arena.log import apply
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.steps import require_ready
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.stats.forecast.habits import Habits
from gamemaker.stats.forecast.luck import Array, Luck
from gamemaker.stats.forecast.plan import Plan
from gamemaker.stats.forecast.runs import Runs

MOST_RUNS = 100_000_000
# Tributes times runs in one batch. It bounds the memory, and suits a processor's cache.
_BATCH_CELLS = 200_000
_Z_95 = 1.959964
_MIDDLING_SCORE = 7


def forecast(state: State, runs: int | None, seed: int | None, habits: Habits) -> pd.DataFrame:
    runs = _usual_runs(len(state.living)) if runs is None else runs
    runs = text.whole_number(runs, "The number of runs", 1, MOST_RUNS)
    if not state.day:
        require_ready(state)
    plan, luck = Plan(state), Luck(text.checked_seed(seed))
    wins, places = np.zeros(plan.size), np.zeros(plan.size)
    end_days: Counter[int] = Counter()
    batch_size = _BATCH_CELLS // plan.size
    for done in range(0, runs, batch_size):
        batch = Runs(plan, habits, luck, min(batch_size, runs - done))
        batch.play()
        wins += np.count_nonzero(batch.places == 1, axis=1)
        places += batch.places.sum(axis=1)
        end_days.update(dict(enumerate(np.bincount(batch.end_days).tolist())))

    low, high = (wins / runs,) * 2 if state.victor else _wilson(wins / runs, runs)
    living = zip(state.living, wins / runs, low, high, places / runs, strict=True)
    rows = {tribute: numbers for tribute, *numbers in living}
    frame = pd.DataFrame(
        [[0.0, 0.0, 0.0, t.left.place] if t.left else rows[t.id] for t in state.tributes.values()],
        index=pd.Index([tribute.name for tribute in state.tributes.values()], name="name"),
        columns=["win", "win_low", "win_high", "place"],
    )
    frame.attrs["end_days"] = {day: count / runs for day, count in sorted((+end_days).items())}
    frame.attrs["end_day"] = sum(day * count for day, count in end_days.items()) / runs
    return frame


def _usual_runs(living: int) -> int:
    """A run's cost grows with the tributes, and again with the days that they last."""
    return max(1000, min(20_000, 50_000_000 // max(living, 1) ** 2))


def _wilson(share: Array, runs: int) -> tuple[Array, Array]:
    pull = _Z_95**2 / runs
    half = np.sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + side * half) / (1 + pull) for side in (-1, 1))
    return low.clip(0, share), high.clip(share, 1)


def middling_season(rules: HouseRules, tributes: int) -> State:
    state = State()
    lines = [ev.RosterLine(str(n), training_score=_MIDDLING_SCORE) for n in range(tributes)]
    added = [ev.TributeAdded(n, line) for n, line in enumerate(lines, start=1)]
    apply(state, [ev.SeasonCreated(rules, None), *added])
    return state


def typical_days(rules: HouseRules, tributes: int) -> float:
    """Return how long a season of middling tributes lasts under those rules, on average."""
    state = middling_season(rules, tributes)
    runs = max(20, min(2000, 1_000_000 // tributes**2))
    return float(forecast(state, runs, 0, Habits()).attrs["end_day"])
