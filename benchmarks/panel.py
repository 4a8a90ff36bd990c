"""Measure the panel in Chromium: `python -m benchmarks.panel [TRIBUTES]`."""

import random
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

import gamemaker as gm
from benchmarks.timing import roster
from gamemaker.demo import play
from gamemaker_dashboard.panel.navigation import PAGES
from tests.browser.conftest import QUIET
from tests.panel import Panel, free_port

CHARTS = {"Sponsors": 2, "Wheel odds": 1, "Review": 2}
STARTS = 7
READING_MS = 4000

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


def first_paint(page: Page, port: int, command: list[str]) -> float:
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen([sys.executable, "-m", *command], stdout=quiet, stderr=quiet) as server:
        while _refuses(port):
            time.sleep(0.01)
        page.goto(f"http://127.0.0.1:{port}")
        page.wait_for_function("document.querySelector('h1')")
        taken = time.perf_counter() - start
        page.goto("about:blank")
        server.terminate()
    return taken


def _refuses(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def starting(page: Page, path: Path) -> None:
    bare = path.with_name("bare.py")
    bare.write_text("import streamlit as st\nst.title('Bare')\n")
    settings = [
        "--server.headless=true",
        "--server.address=127.0.0.1",
        "--browser.gatherUsageStats=false",
    ]
    commands: dict[str, Callable[[int], list[str]]] = {
        "a bare Streamlit page": lambda port: [
            "streamlit",
            "run",
            str(bare),
            f"--server.port={port}",
            *settings,
        ],
        "Gamemaker": lambda port: [
            *("gamemaker_dashboard", "--no-browser", f"--db={path}"),
            *(f"--port={port}", f"--stream-port={free_port()}"),
        ],
    }
    taken: dict[str, list[float]] = {title: [] for title in commands}
    for _ in range(STARTS):
        for title, command in commands.items():
            port = free_port()
            taken[title].append(first_paint(page, port, command(port)))
    for title, seconds in taken.items():
        print(f"Command to first painted page, {title}: {statistics.median(seconds):.2f} s")


def visit(page: Page, title: str) -> float:
    link = page.get_by_test_id("stSidebarNav").get_by_role("link", name=title)
    heading = "Day" if title == "Today" else title
    arrived = f"document.querySelector('h1')?.textContent.startsWith('{heading}') && {_IDLE}"
    drawn = "document.querySelectorAll('.stPlotlyChart .cartesianlayer').length"
    return float(link.evaluate(_TIMED_CLICK, f"{arrived} && {drawn} >= {CHARTS.get(title, 0)}"))


def pages(page: Page, titles: list[str]) -> None:
    rounds = [{title: visit(page, title) for title in titles} for _ in range(6)]
    for title in titles:
        first, *later = (each[title] for each in rounds)
        print(f"  {title}: {statistics.median(later):.0f} ms (first visit {first:.0f} ms)")


def edit(page: Page) -> float:
    cell = page.locator(".row [data-value][aria-pressed=false]").first
    return float(
        cell.evaluate(_TIMED_CLICK, f"{inside('grid', '.status')}.textContent.includes('saved')")
    )


def edits(page: Page) -> None:
    visit(page, "Today")
    taken = []
    for _ in range(40):
        taken.append(edit(page))
        page.wait_for_timeout(400)
    print(f"An edit, until it is shown saved: {statistics.median(taken):.0f} ms")


def spins(page: Page, season: gm.Season) -> None:
    visit(page, "Spin")
    taken: list[float] = []
    while len(taken) < 11 and not season.victor:
        step = season.next_step
        if not step.action.startswith("spin"):
            getattr(season, step.action)()
            continue
        season.show("wheel")
        page.wait_for_selector("canvas[data-scene=wheel]")
        button = page.get_by_role("button", name=step.words)
        button.wait_for()
        page.wait_for_timeout(700)
        taken.append(button.evaluate(_TIMED_CLICK, inside("stage", "canvas[data-scene=spin]")))
        season.skip_ahead()
    print(f"Spin pressed, until the wheel moves: {statistics.median(taken):.0f} ms")


def memory(page: Page, server: psutil.Process, titles: list[str], interactions: int) -> None:
    steps = [*(title for title in titles if title != "Today"), "Today", *[""] * 11]
    for count, title in enumerate(islice(cycle(steps), interactions), start=1):
        _ = visit(page, title) if title else edit(page)
        if count % (interactions // 4) == 0:
            print(
                f"The server after {count:,} interactions: {server.memory_info().rss / 1e6:.0f} MB"
            )


def main(size: int) -> None:
    titles = [stop.title for stop in PAGES.values()]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1366, "height": 850})
        panel = Panel(Path(folder) / "games.db")
        play(panel.games.new_season("Finished", roster(size), seed=1), random.Random(1))
        starting(page, Path(folder) / "games.db")
        with panel:
            page.goto(panel.url)
            page.wait_for_timeout(READING_MS)
            print("A finished season:")
            pages(page, ["History", "Review"])
            season = panel.games.new_season("Running", roster(size), rules="long-games", seed=1)
            play(season, random.Random(1), until_day=2)
            page.goto(panel.url)
            print("On Day 2:")
            pages(page, [*titles[1:], titles[0]])
            edits(page)
            memory(page, psutil.Process(panel.process.pid), titles, 1000 if size <= 24 else 200)
            spins(page, season)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 24)
