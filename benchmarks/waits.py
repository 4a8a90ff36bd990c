"""The library's four longest waits, as ratios of processor time: `python -m benchmarks.waits`.

Name `review`, `forecast`, `undo` or `import` to take only those.
"""

import gc
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import gamemaker as gm
from benchmarks.seasons import exported
from benchmarks.timing import roster, spent

SMALL, LARGE = 24, 240
CELLS = 1_200_000
"""Tributes times runs, in a forecast."""


def seconds(work: Callable[[], object]) -> float:
    # Or one work would pay for the other's garbage.
    gc.collect()
    return spent(time.process_time, work)


def compare(title: str, target: int, turns: int, turn: Callable[[], tuple[float, float]]) -> None:
    long, short = map(statistics.median, zip(*(turn() for _ in range(turns)), strict=True))
    times = f"{1000 * long:.4g} ms; {1000 * short:.4g} ms"
    print(f"{title}: {long / short:.1f} times (target {target}). {times}", flush=True)


def review(_: Path) -> None:
    def first(size: int) -> float:
        with gm.open(":memory:") as games:
            return seconds(games.import_season(exported(size)).review_html)

    first(SMALL)  # This one loads the chart libraries.
    title = f"The first review, {LARGE} tributes against {SMALL}"
    compare(title, 20, 3, lambda: (first(LARGE), first(SMALL)))


def forecast(_: Path) -> None:
    def a_run(size: int) -> float:
        with gm.open(":memory:") as games:
            season, runs = games.new_season("Timed", roster(size)), CELLS // size
            return seconds(partial(season.forecast, runs, 1)) / runs

    a_run(SMALL)
    title = f"One forecast run, {LARGE} tributes against {SMALL}"
    compare(title, 80, 3, lambda: (a_run(LARGE), a_run(SMALL)))


def undo(folder: Path) -> None:
    """Each sending holds up until its last order, which is the most that undo has to try."""
    orders: list[dict[str, object]] = [
        {"do": "report", "ate": True, "drank": True, "answer": "A"},
        {"do": "vote", "poll": "The feast", "option": "A"},
    ]

    def turn() -> tuple[float, float]:
        season = games.new_season(f"Timed {len(games.seasons)}", roster(LARGE), seed=1)
        season.start_day()
        season.ask("Which way?", ["North", "South"], "A")
        season.open_feast()
        for name in season.living:
            season.player(name).send(orders)
        season.award(season.living[0], "Best post", 1)
        plain = seconds(season.undo)
        return seconds(partial(season.undo, with_orders=True)), plain

    with gm.open(folder / "undo.db") as games:
        compare(f"Undo with {LARGE} players' orders, against a plain undo", 10, 3, turn)


def importing(folder: Path) -> None:
    def turn() -> tuple[float, float]:
        path, source = Path(tempfile.mkdtemp(dir=folder), "games.db"), exported(LARGE)
        with gm.open(path) as games:
            taken = seconds(partial(games.import_season, source, "Timed"))
        with gm.open(path) as games:
            return taken, seconds(lambda: games.season("Timed").victor)

    compare(f"Importing a finished season of {LARGE}, against opening it", 3, 5, turn)


def main() -> None:
    parts = {"review": review, "forecast": forecast, "undo": undo, "import": importing}
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
