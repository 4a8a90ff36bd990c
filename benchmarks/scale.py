"""Measure the library at ten times the size: `python -m benchmarks.scale`."""

import random
import tempfile
import time
from functools import partial
from pathlib import Path

import gamemaker as gm
from benchmarks.timing import median_seconds, roster
from gamemaker.demo import play
from gamemaker.views.panel.season import export_bytes

DAYS = 4
OTHERS = 100


def reopen(path: Path, name: str) -> None:
    with gm.open(path) as games:
        assert games.season(name).victor


def seconds_a_day(games: gm.Games, size: int) -> float:
    """Play as the demo does, with every report, and sponsors for half the tributes."""
    season = games.new_season(
        f"Timed {len(games.seasons)}", roster(size), rules="long-games", seed=1
    )
    start = time.perf_counter()
    play(season, random.Random(1), until_day=DAYS)
    return (time.perf_counter() - start) / DAYS


def report(games: gm.Games, title: str) -> None:
    assert games.path
    print(f"{title} ({games.path.stat().st_size / 1e6:.1f} MB):")
    for size in (24, 240):
        day = sorted(seconds_a_day(games, size) for _ in range(3))[1]
        opening = median_seconds(partial(reopen, games.path, f"Finished {size}"), 11)
        days = games.season(f"Finished {size}").day
        print(
            f"  {size} tributes: a day takes {1000 * day:.0f} ms; opening a finished season takes "
            f"{1000 * opening:.0f} ms, or {1000 * opening / days:.1f} ms a day over {days} days"
        )
    print(f"  a backup takes {1000 * median_seconds(games.backup, 5):.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, gm.open(Path(folder) / "games.db") as games:
        for size in (24, 240):
            play(games.new_season(f"Finished {size}", roster(size), seed=1), random.Random(1))
        report(games, "With no other seasons")
        exported = export_bytes(games.season("Finished 24"), ".json")
        for number in range(OTHERS):
            games.import_season(exported, f"Other {number}")
        report(games, f"With {OTHERS} other seasons")


if __name__ == "__main__":
    main()
