"""Measure what refusing too much costs: `python -m benchmarks.limits`. It needs Linux.

Each file is read in a process of its own, by every reader that takes its kind. Times are the
processor's.
"""

import http.client
import multiprocessing
import re
import resource
import socket
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil

import gamemaker as gm
from benchmarks.timing import roster
from gamemaker.files.decks import read_deck
from gamemaker_dashboard.server.connections import PATIENCE_SECONDS
from tests.files import oversized
from tests.panel import Panel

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


def read(data: bytes, is_toml: bool) -> str:
    with gm.open(":memory:") as games:
        season = games.new_season("Games", roster(24))
        season.start_day()
        tables = gm.read_roster, season.import_replies, season.import_tally
        taken = {}
        for reader in (gm.house_rules, read_deck) if is_toml else tables:
            start, outcome = time.process_time(), "refused"
            with suppress(gm.InputError):
                reader(data)
                outcome = "read"
            taken[f"{reader.__name__} {outcome}"] = time.process_time() - start
    # Unlike getrusage, this does not carry over the parent's peak.
    peak = re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]
    times = ", ".join(f"{what} in {seconds:.2f} s" for what, seconds in taken.items())
    return f"{times}; {int(peak) // 1024} MB"


def files() -> None:
    refused = {name: make for name, (make, _) in (oversized.TABLES | oversized.TOML).items()}
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        for name, make in (refused | WITHIN_THE_LIMITS).items():
            print(f"{name}: {fresh.apply(read, (make(), name in oversized.TOML))}")


def answer_seconds(port: int) -> float:
    start = time.perf_counter()
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        connection.request("GET", "/_panel/pulse")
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
    connections()
