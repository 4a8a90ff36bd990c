"""Time every page and every command once: `python -m benchmarks.pages [TRIBUTES ...]`.

A season is reaped from 600 applicants and played to its end. Before the reaping, on Day 3 and at
the end, every page is opened, with each of its steps, tabs and folds. There is no browser, so these
are the server's share, in processor time. Whatever takes under a quarter of a second is only
counted. Last comes the longest hold on the write lock, for which a player's order would wait.
"""

import io
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from unittest import mock

import gamemaker as gm
from gamemaker.demo import play
from gamemaker.host.games_file import open_as_host
from gamemaker.store.database import Database
from gamemaker_dashboard import cli
from gamemaker_dashboard.panel.navigation import PAGES, script
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.warm_up import load_charts
from tests.integration.dashboard.conftest import Tab

APPLICANTS, SIZES, DAY = 600, (7, 170), 3
WORTH_TELLING = 0.25


class Laps:
    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self.locked: dict[str, float] = {}
        self.begin()

    def begin(self) -> None:
        self.began, self.longest_write = time.process_time(), 0.0

    def end(self, title: str) -> None:
        self.seconds[title] = time.process_time() - self.began
        self.locked[title] = self.longest_write
        self.begin()

    @contextmanager
    def watching_the_lock(self) -> Iterator[None]:
        untimed = Database.writing

        @contextmanager
        def writing(database: Database) -> Iterator[None]:
            began = time.process_time()
            with untimed(database):
                yield
            self.longest_write = max(self.longest_write, time.process_time() - began)

        with mock.patch.object(Database, "writing", writing):
            yield

    @contextmanager
    def of(self, title: str) -> Iterator[None]:
        self.begin()
        yield
        self.end(title)


def every_page(laps: Laps, when: str) -> None:
    with laps.of(f"{when}: a new tab"):
        tab = Tab("seasons")
    for page, stop in PAGES.items():
        tab.tabs.clear()
        tab.app.switch_page(str(script(page)))
        for title in tab.run().everything():
            laps.end(", ".join(filter(None, [f"{when}: {stop.title}", title.lstrip(", ")])))


def every_command(laps: Laps, folder: Path) -> None:
    exports = [["export", "Games", folder / f"games.{kind}"] for kind in ("json", "xlsx", "csv")]
    for job, *rest in (
        *exports,
        ["import", folder / "games.json", "--name", "Again"],
        ["backup", folder / "copy.db"],
        ["restore", folder / "copy.db", "Games"],
        ["demo"],
    ):
        files = (each.name for each in rest if isinstance(each, Path))
        with laps.of(" ".join(["gamemaker", job, *files])), redirect_stdout(io.StringIO()):
            assert cli.main([job, *map(str, rest), f"--db={folder / 'games.db'}"]) == 0


def a_season(laps: Laps, games: gm.Games, size: int) -> None:
    season = games.new_season("Games", rules="long-games", seed=3)
    with laps.of("Importing the sign-ups"):
        season.import_sign_ups(
            [{"name": f"Fan {n}", "handle": f"@fan{n}"} for n in range(APPLICANTS)]
        )
    every_page(laps, "Before the reaping")
    with laps.of("The reaping"):
        season.reap(size)
    with laps.of("Rolling the scores"):
        season.roll_scores()
    play(season, random.Random(3), until_day=DAY)
    every_page(laps, f"Day {DAY}")
    while (step := season.next_step).wheel:
        getattr(season, step.action)()
    play(season, random.Random(3))
    every_page(laps, "Finished")


def main(*sizes: str) -> None:
    load_charts()
    for size in map(int, sizes or SIZES):
        laps = Laps()
        with tempfile.TemporaryDirectory() as folder, laps.watching_the_lock():
            with open_as_host(Path(folder, "games.db")) as games, gm.open(games.path) as unpaced:
                runtime.start(runtime.Runtime(games))
                a_season(laps, unpaced, size)
            every_command(laps, Path(folder))
        slow = {title: spent for title, spent in laps.seconds.items() if spent >= WORTH_TELLING}
        print(f"{size} tributes: {len(laps.seconds) - len(slow)} take under {WORTH_TELLING} s")
        for title in sorted(slow, key=slow.__getitem__, reverse=True):
            print(f"  {slow[title]:.2f} s  {title}")
        longest = max(laps.locked, key=laps.locked.__getitem__)
        print(f"  The write lock was held for at most {laps.locked[longest]:.2f} s: {longest}")


if __name__ == "__main__":
    main(*sys.argv[1:])
