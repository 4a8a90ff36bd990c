"""Measure the panel in Chromium: `python -m benchmarks.panel [PART ...]`.

The two sides of each ratio take turns, and each figure is a ratio of medians, from the click or the
command to the painted result. Each is timed by the clock, and also in processor time, which a busy
machine sways less. The server's memory should stay level, and under 350 MB.

Most of what a start takes beyond a bare page is importing SQLAlchemy, pydantic and our own classes
before the port opens. The rest is the scripts that the browser fetches for a real page's widgets.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

import gamemaker as gm
from benchmarks.timing import roster
from gamemaker.demo import play
from gamemaker_dashboard.panel.navigation import PAGES
from tests.browser.conftest import QUIET
from tests.panel import free_port, is_open

CHARTS = {"Wheel odds": 1, "Review": 2}
READING_MS = 4000
SETTLE_MS = 300
IDLE_MS_A_SECOND = 100

Taken = tuple[float, float, float]
"""Milliseconds, for each of `MEASURES`."""
MEASURES = ("clock", "processor, server and browser", "processor, server")

# Clicks an element, and times in the page itself until a condition holds after a painted frame.
_TIMED_CLICK = """async (target, condition) => {
  const holds = new Function(`return ${condition}`);
  const start = performance.now();
  target.click();
  do await new Promise(requestAnimationFrame); while (!holds());
  return performance.now() - start;
}"""
_IDLE = "document.querySelector('[data-test-script-state=notRunning]')"


def inside(widget: str, selector: str) -> str:
    hosts = f"[...document.querySelectorAll('.st-key-widget-{widget} *')]"
    return f"{hosts}.find((each) => each.shadowRoot)?.shadowRoot.querySelector('{selector}')"


def visit(page: Page, title: str) -> float:
    link = page.get_by_test_id("stSidebarNav").get_by_role("link", name=title)
    heading = "Day" if title == "Today" else title
    arrived = f"document.querySelector('h1')?.textContent.startsWith('{heading}') && {_IDLE}"
    drawn = "document.querySelectorAll('.stPlotlyChart .cartesianlayer').length"
    return float(link.evaluate(_TIMED_CLICK, f"{arrived} && {drawn} >= {CHARTS.get(title, 0)}"))


def edit(page: Page) -> float:
    cell = page.locator(".row [data-value][aria-pressed=false]").first
    return float(
        cell.evaluate(_TIMED_CLICK, f"{inside('grid', '.status')}.textContent.includes('saved')")
    )


def processor_ms() -> dict[tuple[int, str], float]:
    used = {}
    for each in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            used[each.pid, each.name()] = 1000 * sum(each.cpu_times()[:2])
    return used


def timed(work: Callable[[], float]) -> Taken:
    before, clock = processor_ms(), work()
    spent = [(key[1].lower(), ms - before.get(key, 0)) for key, ms in processor_ms().items()]
    server, browser = (sum(ms for name, ms in spent if it in name) for it in ("python", "chrom"))
    return clock, server + browser, server


def read(page: Page) -> None:
    """Stay on a page as a host does, and longer if a busy machine has held the panel up."""
    page.wait_for_timeout(READING_MS - 1000)
    until_idle(page)


def until_idle(page: Page) -> None:
    for _ in range(60):
        if timed(lambda: page.wait_for_timeout(1000) or 0)[1] < IDLE_MS_A_SECOND:
            return


def report(title: str, turns: list[tuple[Taken, Taken]]) -> None:
    print(title)
    for kind, name in enumerate(MEASURES):
        one, other = (statistics.median(turn[side][kind] for turn in turns) for side in (0, 1))
        print(f"  {name}: {one:.0f} ms against {other:.0f} ms, {one / max(other, 1):.2f} times")


def compare(title: str, turns: int, one: Callable[[], Taken], other: Callable[[], Taken]) -> None:
    report(title, [(one(), other()) for _ in range(turns)])


@contextmanager
def serving(command: list[str], port: int) -> Iterator[psutil.Process]:
    whole, quiet = [sys.executable, "-m", *command], subprocess.DEVNULL
    with subprocess.Popen(whole, stdout=quiet, stderr=quiet) as server:
        try:
            while not is_open(port):
                assert server.poll() is None, whole
                time.sleep(0.01)
            yield psutil.Process(server.pid)
        finally:
            server.kill()


def gamemaker(path: Path, port: int) -> list[str]:
    ports = f"--port={port}", f"--stream-port={free_port()}"
    return ["gamemaker_dashboard", "--no-browser", f"--db={path}", *ports]


def bare(path: Path, port: int) -> list[str]:
    script = path.with_name("bare.py")
    script.write_text("import streamlit as st\nst.title('Bare')\n")
    quiet = "--server.headless=true", "--browser.gatherUsageStats=false"
    where = "--server.address=127.0.0.1", f"--server.port={port}"
    return ["streamlit", "run", str(script), *where, *quiet]


class Bench:
    def __init__(self, browser: Browser, folder: Path) -> None:
        self.browser, self.folder = browser, folder

    def games(self, size: int, *, finished: bool) -> Path:
        """Return a file that holds one season, finished or on Day 2."""
        path = self.folder / f"{size}-{finished}.db"
        if not path.exists():
            with gm.open(path) as games:
                rules, last_day = ("as-written", None) if finished else ("long-games", 2)
                season = games.new_season("Games", roster(size), rules=rules, seed=1)
                play(season, random.Random(1), until_day=last_day)
        return path

    def tab(self) -> Page:
        page = self.browser.new_page(viewport={"width": 1366, "height": 850})
        page.set_default_timeout(120_000)
        return page

    @contextmanager
    def panel(self, path: Path) -> Iterator[tuple[Page, psutil.Process]]:
        """Start a server and a tab, and let the host read the first page."""
        port = free_port()
        with serving(gamemaker(path, port), port) as server, self.tab() as page:
            page.goto(f"http://127.0.0.1:{port}")
            page.wait_for_selector("h1")
            read(page)
            yield page, server

    def first_paint(self, command: Callable[[Path, int], list[str]]) -> Taken:
        path, port = self.games(24, finished=True), free_port()
        with self.tab() as page, ExitStack() as stack:

            def start() -> float:
                began = time.perf_counter()
                stack.enter_context(serving(command(path, port), port))
                page.goto(f"http://127.0.0.1:{port}")
                page.wait_for_function("() => document.querySelector('h1')")
                return 1000 * (time.perf_counter() - began)

            return timed(start)


def opened(page: Page, title: str) -> Taken:
    visit(page, "Training Days" if title == "Seasons" else "Seasons")
    page.wait_for_timeout(SETTLE_MS)
    return timed(partial(visit, page, title))


def start(bench: Bench) -> None:
    sides = (partial(bench.first_paint, command) for command in (gamemaker, bare))
    compare("Start to first page, against a bare Streamlit page", 9, *sides)


def review(bench: Bench) -> None:
    turns = []
    for _ in range(3):
        with bench.panel(bench.games(24, finished=True)) as (page, _):
            first = timed(partial(visit, page, "Review"))
            turns += [(first, opened(page, "Review")) for _ in range(2)]
    report("First Review of a finished season, against a later visit", turns)


def charts(bench: Bench) -> None:
    for finished, titles in ((False, list(CHARTS)), (True, ["Review"])):
        large, small = (bench.games(size, finished=finished) for size in (240, 24))
        with bench.panel(large) as (many, _), bench.panel(small) as (few, _):
            for title in titles:
                sides = [partial(opened, page, title) for page in (many, few)]
                for first_visit in sides:
                    first_visit()
                when = "finished" if finished else "on Day 2"
                compare(f"{title}, {when}, at 240 tributes against 24", 3, *sides)


def memory(bench: Bench) -> None:
    steps = [*(stop.title for stop in PAGES.values() if stop.title != "Today"), "Today", *[""] * 11]
    with bench.panel(bench.games(24, finished=False)) as (page, server):
        for count, title in enumerate(islice(cycle(steps), 1000), start=1):
            _ = visit(page, title) if title else edit(page)
            if count % 250 == 0:
                print(f"After {count:,} interactions: {server.memory_info().rss / 1e6:.0f} MB")


def main() -> None:
    parts = {part.__name__: part for part in (start, review, charts, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    chosen = parser.parse_args().parts or ["start", "review", "charts"]
    # As run.py does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        bench = Bench(browser, Path(folder))
        for part in [parts[name] for name in chosen]:
            part(bench)


if __name__ == "__main__":
    main()
