"""Measure the exact odds and the forecast: `python -m benchmarks.odds`. It needs Linux."""

import os
import resource
import time
from functools import partial

import gamemaker as gm
from benchmarks.timing import median_seconds, roster

RUNS = 100_000
seconds_of = partial(median_seconds, clock=time.process_time)


def play_for_real(games: gm.Games) -> None:
    season = games.new_season(f"Real {len(games.seasons)}", roster(24))
    while not season.victor:
        getattr(season, season.next_step.action)()


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    games = gm.open(":memory:")
    for size in (24, 240):
        wheel = games.new_season(f"{size}", roster(size)).death_wheel()
        print(f"Exact odds, {size} tributes: {1000 * seconds_of(wheel.chances, 21):.1f} ms")
    for preset in ("as-written", "long-games"):
        season = games.new_season(preset, roster(24), rules=preset)
        seconds = seconds_of(partial(season.forecast, RUNS), 3)
        print(f"Forecast, 24 tributes, {preset}: {RUNS / seconds:,.0f} seasons a second")
    seconds = seconds_of(partial(games.season("240").forecast, 1000), 3)
    print(f"Forecast, 240 tributes: {1000 / seconds:,.0f} seasons a second")
    seconds = seconds_of(partial(play_for_real, games), 11)
    print(f"The real engine, 24 tributes, in memory: {1 / seconds:.0f} seasons a second")
    for runs in (RUNS, 10 * RUNS):
        games.season("24").forecast(runs)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"Peak memory of this process after {runs:,} runs: {peak:.0f} MB")


if __name__ == "__main__":
    main()
