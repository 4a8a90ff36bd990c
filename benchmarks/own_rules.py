"""Measure what 20 modifiers of a host's own cost: `python -m benchmarks.own_rules`.

The two seasons take turns, and are timed in processor time, so a busy machine sways both alike.
"""

import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright

import gamemaker as gm
from benchmarks.panel import READING_MS, edit, visit
from benchmarks.timing import roster
from gamemaker.arena.rules.own import FACTS
from gamemaker.demo import play
from tests.browser.conftest import QUIET
from tests.panel import Panel

RUNS = 50_000
PAGES = ("Wheel odds", "Sponsors", "Spin", "Review", "Today")


def twenty_modifiers() -> dict[str, Any]:
    """Between them they read every fact and an item. A third are on the injury wheel."""
    modifiers: list[dict[str, Any]] = [
        {
            "name": f"Own {number}",
            "wheel": "death" if number % 3 or FACTS[fact].secret else "injury",
            "entries": 1 + number % 2,
            **({"per": fact} if number % 2 and fact != "sponsors" else {"when": {fact: True}}),
        }
        for number, fact in enumerate(FACTS)
    ]
    unarmed = {"day": {"at_least": 2}, "lacks": "knife"}
    modifiers += [
        {"name": "Unarmed", "wheel": "death", "entries": 2, "when": unarmed, "per": "days_dry"},
        {"name": "Low", "wheel": "death", "entries": 1, "when": {"training_score": {"at_most": 7}}},
    ]
    assert len(modifiers) == 20
    return {"items": {"knife": {"price": 9}}, "modifiers": modifiers}


def pair(games: gm.Games, preset: str) -> list[gm.Season]:
    return [
        games.new_season(name, roster(24), rules={"preset": preset, **own}, seed=1)
        for name, own in (("None", {}), ("Twenty", twenty_modifiers()))
    ]


def spent(clock: Callable[[], float], work: Callable[[], object]) -> float:
    start = clock()
    work()
    return clock() - start


def report(title: str, taken: Sequence[Sequence[float]]) -> None:
    none, twenty = (1000 * statistics.median(each) for each in zip(*taken, strict=True))
    print(f"{title}: {none:.1f} ms with none, {twenty:.1f} ms with 20: {twenty / none:.2f} times")


def forecasts() -> None:
    with gm.open(":memory:") as games:
        works = [partial(season.forecast, RUNS, 1) for season in pair(games, "as-written")]
        report("The forecast", [[spent(time.process_time, w) for w in works] for _ in range(7)])


def panel_times(page: Page, panel: Panel) -> None:
    seasons = pair(panel.games, "long-games")
    server, browser = psutil.Process(panel.process.pid), psutil.Process()

    def clock() -> float:
        """The server and the browser together, as the host waits for both."""
        everyone = {server, *browser.children(recursive=True)}
        return sum(sum(each.cpu_times()[:4]) for each in everyone)

    for season in seasons:
        play(season, random.Random(1), until_day=2)
    taken: dict[str, list[list[float]]] = {title: [] for title in (*PAGES, "An edit")}
    for _ in range(3):
        turn: dict[str, list[list[float]]] = {title: [] for title in taken}
        for season in seasons:
            page.goto(f"{panel.url}?season={season.id}")
            page.wait_for_timeout(READING_MS)
            # The first round warms the tab up.
            rounds = [[spent(clock, partial(visit, page, t)) for t in PAGES] for _ in range(4)][1:]
            for title, seconds in zip(PAGES, zip(*rounds, strict=True), strict=True):
                turn[title].append(list(seconds))
            # The clock's steps are too coarse for one edit.
            edits = [spent(clock, lambda: [edit(page) for _ in range(5)]) / 5 for _ in range(3)]
            turn["An edit"].append(edits)
        for title, both in turn.items():
            taken[title] += map(list, zip(*both, strict=True))
    for title, pairs in taken.items():
        report(title, pairs)


def main() -> None:
    forecasts()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        with Panel(Path(folder) / "games.db") as panel:
            panel_times(browser.new_page(viewport={"width": 1366, "height": 850}), panel)


if __name__ == "__main__":
    main()
