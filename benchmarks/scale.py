"""Measure the library with large seasons, in processor time: `python -m benchmarks.scale`."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import gamemaker as gm
from benchmarks.timing import median_seconds, roster, spent
from gamemaker.common.limits import MOST_TRIBUTES
from gamemaker.demo import play

DAYS = 4
OTHERS = 100
seconds_of = partial(median_seconds, clock=time.process_time)


def reopen(path: Path, name: str) -> None:
    with gm.open(path) as games:
        assert games.season(name).victor


def seconds_a_day(games: gm.Games, size: int) -> float:
    """Play as the demo does, with every report, and sponsors for half the tributes."""
    season = games.new_season(
        f"Timed {len(games.seasons)}", roster(size), rules="long-games", seed=1
    )
    start = time.process_time()
    play(season, random.Random(1), until_day=DAYS)
    return (time.process_time() - start) / DAYS


def report(games: gm.Games, title: str) -> None:
    assert games.path
    print(f"{title} ({games.path.stat().st_size / 1e6:.1f} MB):")
    for size in (24, 240):
        day = sorted(seconds_a_day(games, size) for _ in range(3))[1]
        opening = seconds_of(partial(reopen, games.path, f"Finished {size}"), 5)
        days = games.season(f"Finished {size}").day
        print(
            f"  {size} tributes: a day takes {1000 * day:.0f} ms; opening a finished season takes "
            f"{1000 * opening:.0f} ms, or {1000 * opening / days:.1f} ms a day over {days} days"
        )
    print(f"  a backup takes {1000 * seconds_of(games.backup, 5):.0f} ms")


def correct(season: gm.Season, fact: Callable[[], object]) -> None:
    with season.correction(season.day // 2, "A missed message"):
        fact()


def the_largest(path: Path) -> None:
    with gm.open(path) as games:
        season = games.new_season("Largest", roster(MOST_TRIBUTES), seed=1)
        play(season, random.Random(1))
        kept = sum(each.path.stat().st_size for each in games.backups)
        print(
            f"{MOST_TRIBUTES} tributes, {season.day} days: {path.stat().st_size / 1e6:.1f} MB, "
            f"with {len(games.backups)} backups in {kept / 1e6:.0f} MB"
        )
        victor, turns = season.living[0], count()
        facts: dict[str, Callable[[], object]] = {
            "one tribute's sponsors": partial(season.add_sponsors, victor, 30),
            "an alliance": lambda: season.set_alliance(f"Late {next(turns)}", [victor]),
            "the day's question": lambda: season.ask(f"Late {next(turns)}?", list("NESW"), "A"),
        }
        for title, fact in facts.items():
            works = partial(reopen, path, "Largest"), partial(correct, season, fact)
            taken = [[spent(time.process_time, work) for work in works] for _ in range(3)]
            opening, correcting = map(statistics.median, zip(*taken, strict=True))
            print(
                f"  correcting {title} takes {correcting:.2f} s, and opening {opening:.2f} s: "
                f"{correcting / opening:.2f} times"
            )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        the_largest(Path(folder) / "games.db")
    with tempfile.TemporaryDirectory() as folder, gm.open(Path(folder) / "games.db") as games:
        for size in (24, 240):
            play(games.new_season(f"Finished {size}", roster(size), seed=1), random.Random(1))
        report(games, "With no other seasons")
        games.season("Finished 24").export(exported := Path(folder, "season.json"))
        for number in range(OTHERS):
            games.import_season(exported, f"Other {number}")
        report(games, f"With {OTHERS} other seasons")


if __name__ == "__main__":
    main()
