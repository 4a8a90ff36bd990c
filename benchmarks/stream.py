"""Measure the stream port on loopback: `python -m benchmarks.stream`, from the project's folder.

It needs the test extra, Chromium and Linux. A viewer's wait includes making and saving the draw,
and up to 25 ms until the stream next looks at the file.
"""

import asyncio
import re
import shutil
import socket
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import gamemaker as gm
from gamemaker.arena.timing import RESULT_SECONDS
from gamemaker_dashboard.web.stream.limits import claim_open_files, viewer_limit
from tests.browser.conftest import QUIET
from tests.panel import Panel

VIEWERS = 1000
DRAWS = 20
BATCH = 100
REQUEST = b"GET /events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"


class Viewer(asyncio.Protocol):
    """Does as little as it can, since it shares the machine with the server."""

    def __init__(self) -> None:
        self.expect(b"HTTP/1.1")

    def expect(self, mark: bytes) -> None:
        self.mark, self.heard = mark, b""
        self.arrived: asyncio.Future[float] = asyncio.get_running_loop().create_future()

    def data_received(self, data: bytes) -> None:
        self.heard += data
        whole = self.heard.endswith((b"}\n\n\r\n", b"shortly."))
        if whole and not self.arrived.done() and self.mark in self.heard:
            self.arrived.set_result(time.perf_counter())


async def join(port: int) -> Viewer:
    loop = asyncio.get_running_loop()
    transport, viewer = await loop.create_connection(Viewer, "127.0.0.1", port)
    transport.write(REQUEST)
    await viewer.arrived
    return viewer


async def gather(port: int, count: int) -> list[Viewer]:
    viewers: list[Viewer] = []
    while missing := min(BATCH, count - len(viewers)):
        viewers += await asyncio.gather(*(join(port) for _ in range(missing)))
    return viewers


async def stall(panel: Panel, season: gm.Season) -> socket.socket:
    """Join without ever reading, and change the view until every buffer on the way is full."""
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.connect(("127.0.0.1", panel.stream_port))
    stalled.sendall(REQUEST)
    for _ in range(100):
        season.add_sponsors(season.living[0], 1)
        await asyncio.sleep(0.04)
    return stalled


def memory(panel: Panel) -> int:
    status = Path(f"/proc/{panel.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024


async def draw(season: gm.Season, viewers: list[Viewer]) -> list[float]:
    """Return each viewer's wait, from before the draw is made to the last byte of its view."""
    while not season.next_step.wheel:
        season.start_day()
    step, living = season.next_step, season.living
    await asyncio.sleep(0.5)
    for viewer in viewers:
        viewer.expect(b'"verdict"')
    began = time.perf_counter()
    getattr(season, step.action)(*([[1] * step.dice] if step.dice else []))
    cue = f'"title":"{step.slot}"'.encode()
    for viewer in viewers:
        viewer.mark = cue
    waits = [await viewer.arrived - began for viewer in viewers]
    season.skip_ahead()
    # A death keeps the stage for a while, and the next draw would wait its turn.
    await asyncio.sleep(RESULT_SECONDS if season.living != living else 0)
    return waits


async def crowd(panel: Panel, season: gm.Season) -> None:
    limit = viewer_limit(claim_open_files())
    with await stall(panel, season):
        before = memory(panel)
        viewers = await gather(panel.stream_port, VIEWERS)
        waits = [wait for _ in range(DRAWS) for wait in await draw(season, viewers)]
        cuts = statistics.quantiles(waits, n=20)
        print(f"{DRAWS} draws to {VIEWERS} viewers, beside one who has stalled")
        print(f"Draw to viewer: median {cuts[9] * 1000:.0f} ms, 95th percentile", end=" ")
        print(f"{cuts[18] * 1000:.0f} ms, slowest {max(waits) * 1000:.0f} ms")
        print(f"Sent for the last draw: {len(viewers[0].heard) / 1000:.1f} KB a viewer")
        print(f"Server memory: {(memory(panel) - before) / VIEWERS / 1000:.1f} KB a viewer")

        viewers += await gather(panel.stream_port, limit - VIEWERS - 1)
        began = time.perf_counter()
        refused = await join(panel.stream_port)
        assert refused.heard.startswith(b"HTTP/1.1 503")
        print(f"Refusal past {limit} viewers: {(time.perf_counter() - began) * 1000:.1f} ms")

        began = time.perf_counter()
        assert await asyncio.to_thread(panel.stop) == 0
        print(f"Ctrl-C with {limit} viewers: {time.perf_counter() - began:.2f} s")


def overlay_weight(panel: Panel) -> int:
    sizes = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        page.goto(f"{panel.stream_url}/overlay")
        page.wait_for_selector("canvas[data-scene]")
        page.wait_for_timeout(1000)
        return int(page.evaluate(sizes))


def main() -> None:
    roster = [
        {"name": f"Tribute {number + 1}", "district": number // 2 + 1, "training_score": 7}
        for number in range(24)
    ]
    with tempfile.TemporaryDirectory() as folder, Panel(Path(folder, "games.db")) as panel:
        season = panel.games.new_season("Benchmark", roster, seed=1)
        season.start_day()
        panel.games.broadcast.put_on_air(season.name)
        print(f"Overlay: {overlay_weight(panel) / 1000:.0f} KB")
        asyncio.run(asyncio.wait_for(crowd(panel, season), 120))


if __name__ == "__main__":
    main()
