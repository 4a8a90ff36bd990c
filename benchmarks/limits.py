"""Measure what refusing too much costs: `python -m benchmarks.limits`. It needs Linux.

Each file is read in a process of its own, by every reader that takes its kind. Times are the
processor's, for the slowest reader, and memory is the whole process's peak. A refusal should take
under 2 s and 300 MB.
"""

import http.client
import multiprocessing
import re
import resource
import shutil
import socket
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil

import gamemaker as gm
from benchmarks.timing import roster
from gamemaker.files import pictures
from gamemaker.files.decks import read_deck
from gamemaker_dashboard.server.connections import PATIENCE_SECONDS
from gamemaker_dashboard.web.stream.checker import checker_page
from tests.panel import Panel
from tests.unit.files import oversized

IDLE = 10_000
WITHIN_THE_LIMITS = {
    "50 sheets, each with a cell in row 1,000,000": oversized.far_rows,
    "50 sheets, each with empty cells in column XFD": oversized.far_blanks,
    "A CSV of 500 columns and 400 rows": lambda: oversized.table_of(500, 400, "zed"),
    "A CSV of 10 columns and 20,000 rows": lambda: oversized.table_of(10, 20_000, "Tribute 1"),
    "A CSV of 10 million empty cells": lambda: (b"a" + b"," * 499 + b"\n") * 20_000,
    "A CSV of a million empty rows": lambda: b",,,,,,\n" * 1_000_000 + b"a,b",
    "A sheet of 190,000 cells": lambda: oversized.workbook_of(
        1, oversized.rows_of(19_000, lambda _: "<c><v>1</v></c>" * 10)
    ),
}


LARGEST_PICTURES = {
    "A phone's JPEG of 64 million pixels": lambda: oversized.picture_of(
        "JPEG", (9248, 6936), "RGB"
    ),
    "The same, progressive": lambda: oversized.picture_of(
        "JPEG", (9248, 6936), "RGB", progressive=True
    ),
    "A PNG of 25 million pixels": lambda: oversized.picture_of("PNG", (5000, 5000)),
    "A WebP of 13 million pixels": lambda: oversized.picture_of("WEBP", (3605, 3605), method=0),
    "An AVIF of 13 million pixels": lambda: oversized.picture_of("AVIF", (3605, 3605), speed=10),
}


def peak_megabytes(process: int | str = "self") -> int:
    """Unlike getrusage, this does not carry over the parent's peak."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) // 1024


def read(data: bytes, kind: str) -> str:
    with gm.open(":memory:") as games:
        season = games.new_season("Games", roster(24))
        season.start_day()
        readers = {
            "table": [gm.read_roster, season.import_replies, season.import_tally],
            "roster": [gm.read_roster],
            "toml": [gm.house_rules, read_deck],
            "picture": [pictures.portrait, pictures.logo, pictures.background],
            "proof": [gm.verify],
        }
        taken = {}
        for reader in readers[kind]:
            start, outcome = time.process_time(), "refused"
            with suppress(gm.InputError):
                reader(data)
                outcome = "read"
            taken[f"{reader.__name__} {outcome}"] = time.process_time() - start
    times = ", ".join(f"{what} in {seconds:.2f} s" for what, seconds in taken.items())
    return f"{times}; {peak_megabytes()} MB"


def files() -> None:
    def makers(
        refused: dict[str, tuple[Callable[[], bytes], str]],
    ) -> dict[str, Callable[[], bytes]]:
        return {name: make for name, (make, _) in refused.items()}

    kinds = {
        "table": makers(oversized.TABLES) | WITHIN_THE_LIMITS,
        "roster": oversized.ROSTERS,
        "toml": makers(oversized.TOML),
        "picture": makers(oversized.PICTURES) | LARGEST_PICTURES,
        "proof": oversized.NO_PROOFS,
    }
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        for kind, samples in kinds.items():
            for name, make in samples.items():
                print(f"{name}: {fresh.apply(read, (make(), kind))}")


def checking_page() -> None:
    """Give the page each wrong file, and wait until it has drawn its answer."""
    # Imported here, so that it does not weigh on the processes that read files.
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        checker, wrong = Path(folder) / "check.html", Path(folder) / "wrong"
        checker.write_text(checker_page(), "utf-8")
        for name, make in oversized.NO_PROOFS.items():
            wrong.write_bytes(make())
            with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
                page = browser.new_page()
                page.goto(checker.as_uri())
                start = time.perf_counter()
                page.get_by_label("Choose a proof").set_input_files(wrong)
                page.get_by_text("Nothing was checked").wait_for()
                page.evaluate("new Promise(requestAnimationFrame)")
                seconds = time.perf_counter() - start
                children = psutil.Process().children(recursive=True)
                tabs = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
                memory = max(peak_megabytes(tab.pid) for tab in tabs)
                print(f"{name}, on the checking page: {seconds:.2f} s by the clock; {memory} MB")


def answer_seconds(port: int) -> float:
    start = time.perf_counter()
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        connection.request("GET", "/_panel/version")
        assert connection.getresponse().status == 200
    return time.perf_counter() - start


def idle_crowd(panel: Panel, title: str, port: int) -> None:
    server, done = psutil.Process(panel.process.pid), threading.Event()
    before, samples = server.num_fds(), []

    def watch() -> None:
        while not done.wait(0.05):
            samples.append((answer_seconds(panel.port), server.num_fds(), server.memory_info().rss))

    watcher = threading.Thread(target=watch)
    with ExitStack() as crowd:
        watcher.start()
        for _ in range(IDLE):
            crowd.enter_context(socket.create_connection(("127.0.0.1", port)))
        time.sleep(PATIENCE_SECONDS + 1)
        done.set()
        watcher.join()
        left = server.num_fds() - before
    slowest, most_open, memory = map(max, zip(*samples, strict=True))
    print(
        f"{IDLE:,} idle connections to {title}: the panel's slowest answer took "
        f"{1000 * slowest:.0f} ms; at most {most_open:,} open files and {memory >> 20} MB; "
        f"{left} more open afterwards"
    )


def connections() -> None:
    with tempfile.TemporaryDirectory() as folder, Panel(Path(folder) / "games.db") as panel:
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 2 * IDLE), hard))
        answer_seconds(panel.port)
        time.sleep(5)  # That first answer set the charts loading.
        idle_crowd(panel, "the stream", panel.stream_port)
        idle_crowd(panel, "the panel", panel.port)


if __name__ == "__main__":
    files()
    checking_page()
    connections()
