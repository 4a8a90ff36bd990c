"""Measure `gamemaker serve` as the smallest server runs it: `python -m benchmarks.server`.

It needs Linux and Chromium. The server is killed if it ever holds 512 MB, as a container would be.
There is no proxy, and the crowd shares the cores with the server. Two hosts have Today open, and an
order is slowest when it meets a redraw of theirs that has already begun.
"""

import asyncio
import json
import os
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

import gamemaker as gm
from benchmarks.limits import WITHIN_THE_LIMITS, peak_megabytes
from benchmarks.timing import roster
from gamemaker.common.limits import MOST_VALUES_ON_A_SERVER
from gamemaker_dashboard.panel.navigation import PAGES
from gamemaker_dashboard.web.stream.limits import claim_open_files
from tests.browser.conftest import QUIET
from tests.browser.host import button, open_step, open_tab, settle
from tests.browser.waiting import watch
from tests.served import Site
from tests.unit.files.oversized import picture_of

CAP, VIEWERS, PLAYERS, ROUNDS = 512, 1000, 24, 8
LARGEST_PICTURES = {
    "A progressive JPEG of 32 million pixels": partial(
        picture_of, "JPEG", (6500, 4990), "RGB", progressive=True
    ),
    "A PNG of 25 million pixels": partial(picture_of, "PNG", (5000, 5000)),
    "A WebP of 6 million pixels": partial(picture_of, "WEBP", (2549, 2549), method=0),
}


class Line:
    """One connection, kept open as a proxy keeps it."""

    def __init__(self, site: Site, cookie: str = "") -> None:
        self._port, self._cookie = site.port, cookie
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None) -> tuple[dict[str, str], bytes]:
        if not self._streams or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), sent = self._streams, json.dumps(body).encode() if body else b""
        head = f"{'POST' if sent else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        writer.write(
            f"{head}Cookie: {self._cookie}\r\nContent-Length: {len(sent)}\r\n\r\n".encode() + sent
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        assert " 200 " in status, status
        headers = dict(line.split(": ", 1) for line in lines)
        return headers, await reader.readexactly(int(headers["content-length"]))

    async def follow(self, path: str, seated: list[str]) -> None:
        version = ""
        while True:
            version = (await self.ask(f"{path}?after={version}"))[0]["view-version"]
            seated.append(path)


async def draw(tab: ClientConnection, page: str) -> None:
    asking = BackMsg()
    asking.rerun_script.page_name = page
    await tab.send(asking.SerializeToString())
    while not ForwardMsg.FromString(await tab.recv(decode=False)).HasField("script_finished"):
        pass


async def host(site: Site, name: str, tour: list[str], drawn: list[str]) -> None:
    """Visit those pages, then stay on Today and draw it again after each change, as a tab does."""
    cookie, seen = site.sign_in(name), b""
    line, address = Line(site, cookie), f"ws://127.0.0.1:{site.port}/host/_stcore/stream"
    headers = {"Cookie": cookie}
    async with connect(address, additional_headers=headers, max_size=None, proxy=None) as tab:
        for page in tour:
            await draw(tab, page)
        while True:
            if seen != (seen := (await line.ask("/host/_panel/version"))[1]):
                await draw(tab, "today")
                drawn.append(name)
            await asyncio.sleep(0.6)


async def orders(site: Site, season: gm.Season, keys: list[str], together: bool) -> None:
    async def send(key: str, number: int, delay: float) -> float:
        await asyncio.sleep(delay)
        order = {"do": "report", "answer": "AB"[number % 2], "ate": True, "drank": True}
        body, start = (
            {"id": f"{together}{number}", "day": 1, "orders": [order]},
            time.perf_counter(),
        )
        await Line(site).ask(f"/p/{key}/orders", body)
        return time.perf_counter() - start

    taken, before, server = [], season.revision, psutil.Process(site.process.pid)
    used = sum(server.cpu_times())
    for number in range(ROUNDS):
        delays = [0.9 if together else (place + 1) / len(keys) for place in range(len(keys))]
        taken += await asyncio.gather(*map(send, keys, [number] * len(keys), delays))
    assert season.revision - before == len(taken)
    print(
        f"{len(keys)} players, {'at the same moment' if together else 'all within each second'}: "
        f"median {statistics.median(taken) * 1000:.0f} ms, 95th percentile "
        f"{statistics.quantiles(taken, n=20)[-1] * 1000:.0f} ms; {peak(site)}; "
        f"{(sum(server.cpu_times()) - used) / ROUNDS * 1000:.0f} ms of processor a round"
    )


def peak(site: Site) -> str:
    assert site.process.poll() is None, f"The server went over {CAP} MB."
    return f"{peak_megabytes(site.process.pid)} MB at most so far"


def uploads(site: Site) -> None:
    def upload(page: Page, name: str, data: bytes, then: str = "") -> None:
        (file := site.games.path.with_name("upload")).write_bytes(data)
        with page.expect_response("**/upload_file/**"):
            page.locator("input[type=file]").last.set_input_files(file)
        settle(page)
        if then:
            button(page, then).click()
            settle(page)
        print(f"{name}: {peak(site)}")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = watch(browser.new_context()).new_page()
        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(site.sign_ins.make_link("Portia", site.address))
        button(page, "Enter the control room").click()
        page.goto(f"{site.address}/host/settings")
        open_tab(page, "Look")
        for name, make in LARGEST_PICTURES.items():
            upload(page, f"{name}, padded to 25 MB", make().ljust(25 * 10**6 - 1, b"\0"))
        page.goto(f"{site.address}/host/today")
        open_step(page, "Orders")
        open_tab(page, "Inbox")
        name = "A CSV of 10 million empty cells"
        upload(page, name, WITHIN_THE_LIMITS[name]()[: 10**7 - 1])
        page.goto(f"{site.address}/host/")
        page.get_by_text("Export or import a season").click()
        settle(page)
        # As many small objects as get past the first look at an export.
        log = b'{"a":{"a":{"a":{"a":1}}}},' * (MOST_VALUES_ON_A_SERVER // 5 - 1)
        costly = (b'{"format":"gamemaker-season","log":[%b0]}' % log).ljust(10**7 - 1)
        upload(page, "The costliest export of 10 MB", costly, "Import the season")


def cap(site: Site) -> None:
    with suppress(OSError, IndexError):
        while peak_megabytes(site.process.pid) < CAP:
            time.sleep(0.02)
        site.process.kill()


async def measure(site: Site) -> None:
    season = site.games.new_season("Bench", roster(PLAYERS))
    season.start_day()
    season.ask("Which way?", ["Up", "Down"], "A")
    site.games.broadcast.put_on_air("Bench")
    keys, seated, drawn = [season.invite(name) for name in season.living], [], []

    async def until(holds: Callable[[], bool]) -> None:
        while not holds():
            await asyncio.sleep(0.1)

    async with asyncio.TaskGroup() as group:
        crowd = [host(site, "Effie", list(PAGES), drawn), host(site, "Cinna", [], drawn)]
        paths = ["/state"] * VIEWERS + [f"/p/{key}/state" for key in keys]
        crowd += [Line(site).follow(path, seated) for path in paths]
        tasks = [group.create_task(each) for each in crowd]
        await until(lambda: len(seated) >= len(paths) and len(set(drawn)) == 2)
        print(f"{VIEWERS:,} viewers and two hosts, after a tour of the panel: {peak(site)}")
        await orders(site, season, keys, together=False)
        await orders(site, season, keys, together=True)
        await asyncio.to_thread(uploads, site)
        for task in tasks:
            task.cancel()


def main() -> None:
    claim_open_files()
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder, "games.db"), "") as site:
        threading.Thread(target=cap, args=[site], daemon=True).start()
        asyncio.run(measure(site))
    print(f"The load average was {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
