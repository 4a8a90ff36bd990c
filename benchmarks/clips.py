"""Time the making of a clip against its own length: `python -m benchmarks.clips`. It needs FFmpeg.

The clip is a death spin among 24 tributes with portraits, in which nearly every frame moves, from
the click on Spin to the saved file. The browser draws and encodes side by side, so the clock is the
figure to read, and it needs a quiet machine.
"""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.panel import timed, until_idle
from benchmarks.posts import heaviest_evening
from tests.browser.conftest import QUIET
from tests.panel import Panel


def save(page: Page, path: Path) -> float:
    began = time.perf_counter()
    with page.expect_download(timeout=600_000) as download:
        page.get_by_role("button", name="Save video clip").click()
    download.value.save_as(path)
    return 1000 * (time.perf_counter() - began)


def seconds_long(path: Path) -> float:
    duration = "-show_entries", "format=duration", "-of", "csv=p=0"
    return float(subprocess.check_output(["ffprobe", "-v", "error", *duration, path]))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Panel(Path(folder, "games.db")) as panel,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET) as browser,
    ):
        heaviest_evening(panel.games).skip_ahead()
        page, path = (
            browser.new_page(viewport={"width": 1366, "height": 850}),
            Path(folder, "a.mp4"),
        )
        page.set_default_timeout(120_000)
        page.goto(f"{panel.url}/spin")
        page.get_by_label("What the clip shows").select_option("Day 1, death 1")
        until_idle(page)
        clock, processor, _ = (ms / 1000 for ms in timed(lambda: save(page, path)))
        length, size = seconds_long(path), path.stat().st_size
    print(f"Making a clip of {length:.1f} s and {size / 1e6:.1f} MB, against its own length")
    print(f"  clock: {clock:.1f} s, {clock / length:.2f} times")
    print(f"  processor, server and browser: {processor:.1f} s, {processor / length:.2f} times")


if __name__ == "__main__":
    main()
