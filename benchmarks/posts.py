"""Time an evening's posts, from the menu to the zip: `python -m benchmarks.posts`."""

import io
import shutil
import statistics
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

import gamemaker as gm
from benchmarks.timing import roster
from tests.browser.conftest import QUIET
from tests.browser.waiting import settle, watch
from tests.panel import Panel

TRIBUTES, REPEATS = 24, 3


def grainy(width: int, height: int) -> bytes:
    """Return a picture that is as hard to compress as a photograph."""
    picture = Image.merge("RGB", [Image.effect_noise((width, height), 40) for _ in "RGB"])
    picture.save(saved := io.BytesIO(), "JPEG")
    return saved.getvalue()


def heaviest_evening(games: gm.Games) -> gm.Season:
    """Play Day 1 with the most wounds and deaths that the dice allow."""
    season = games.new_season("Games", roster(TRIBUTES), seed=1)
    season.start_day()
    season.ask("Which berries do you eat?", ["The blue", "The black", "None"], "A")
    for number, name in enumerate(season.living):
        season.set_portrait(name, grainy(400, 400))
        season.report(name, answer="ABC"[number % 3], ate=True, drank=True)
    while (step := season.next_step).wheel:
        getattr(season, step.action)(*[[6] * step.dice] * bool(step.dice))
    return season


def processor_seconds() -> float:
    """Of the server and the browser together."""
    total = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:2])
    return total


def click_to_zip(browser: Browser, url: str) -> tuple[float, float, int, int]:
    with watch(browser.new_context()) as window:
        window.set_default_timeout(120_000)
        page = window.new_page()
        page.goto(f"{url}/spin")
        page.get_by_role("button", name="Save image").wait_for()
        settle(page)
        start, spent = time.perf_counter(), processor_seconds()
        page.get_by_role("link", name="Posts").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="as a zip").click()
        path = download.value.path()
        taken, spent = time.perf_counter() - start, processor_seconds() - spent
        with zipfile.ZipFile(path) as files:
            return taken, spent, len(files.namelist()) - 1, path.stat().st_size


def report(label: str, browser: Browser, url: str) -> None:
    runs = [click_to_zip(browser, url) for _ in range(REPEATS)]
    taken, spent, images, size = map(statistics.median, zip(*runs, strict=True))
    print(
        f"{label}: {images} images, {size / 1e6:.1f} MB, in {taken:.1f} s "
        f"({spent:.1f} s of processor time)"
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Panel(Path(folder) / "games.db") as panel,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET) as browser,
    ):
        season = heaviest_evening(panel.games)
        report(f"{TRIBUTES} tributes with portraits", browser, panel.url)
        season.set_look(logo=grainy(400, 400), background=grainy(1920, 1920))
        report("With a logo and a background too", browser, panel.url)


if __name__ == "__main__":
    main()
