"""Measure the players' port on loopback, with the test extra: `python -m benchmarks.players`.

Each player has a page open, and all send one order several times over at the same moment.
"""

import asyncio
import json
import statistics
import tempfile
import time
from multiprocessing import Process
from pathlib import Path

from benchmarks.timing import roster
from tests.panel import Panel

PLAYERS, TIMES, ROUNDS = 24, 3, 10
FLOODERS, IDLERS = 50, 300


async def ask(port: int, path: str, body: object = None) -> tuple[float, int, bytes]:
    start, sent = time.perf_counter(), b"" if body is None else json.dumps(body).encode()
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"{'POST' if sent else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close"
    writer.write(f"{head}\r\nContent-Length: {len(sent)}\r\n\r\n".encode() + sent)
    answer = await reader.read()
    writer.close()
    return time.perf_counter() - start, int(answer[9:12]), answer.partition(b"\r\n\r\n")[2]


async def keep_a_page_open(port: int, key: str) -> None:
    version = ""
    while True:
        version = json.loads((await ask(port, f"/p/{key}/state?after={version}"))[2])["version"]


async def rounds(panel: Panel, keys: list[str], label: str) -> None:
    season, port, taken = panel.games.season("Bench"), panel.player_port, []
    pages = [asyncio.create_task(keep_a_page_open(port, key)) for key in keys]
    for number in range(ROUNDS):
        await asyncio.sleep(0.7)
        before = season.revision
        order = {"do": "report", "answer": "AB"[number % 2], "ate": True, "drank": True}
        body = {"id": f"{label} {number}", "day": 1, "orders": [order]}
        answers = await asyncio.gather(
            *(ask(port, f"/p/{key}/orders", body) for _ in range(TIMES) for key in keys)
        )
        assert {status for _, status, _ in answers} == {200}
        assert season.revision - before == len(keys)
        taken += [seconds for seconds, _, _ in answers]
    checks = [(await ask(panel.port, "/_panel/version"))[0] for _ in range(100)]
    for page in pages:
        page.cancel()
    print(
        f"{label}: median {statistics.median(taken) * 1000:.0f} ms, 95th percentile "
        f"{statistics.quantiles(taken, n=20)[-1] * 1000:.0f} ms, each recorded once; "
        f"the panel answers in {statistics.median(checks) * 1000:.0f} ms"
    )


def flood(port: int) -> None:
    async def guess() -> None:
        while True:
            await ask(port, f"/p/{'0' * 32}/state")

    async def crowd() -> None:
        idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(IDLERS)]
        for _, writer in idle:
            writer.write(b"POST /p/")
        await asyncio.wait([asyncio.create_task(guess()) for _ in range(FLOODERS)], timeout=60)

    asyncio.run(crowd())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Panel(Path(folder, "games.db")) as panel:
        season = panel.games.new_season("Bench", roster(PLAYERS))
        season.start_day()
        season.ask("Which way?", ["Up", "Down"], "A")
        keys = [panel.link(season, name).rpartition("/")[2] for name in season.living]
        asyncio.run(rounds(panel, keys, f"{PLAYERS} players, {TIMES} times each"))
        flooding = Process(target=flood, args=[panel.player_port])
        flooding.start()
        try:
            beside = f"Beside {FLOODERS} guessers and {IDLERS} idle connections"
            asyncio.run(rounds(panel, keys, beside))
        finally:
            flooding.terminate()
            flooding.join()


if __name__ == "__main__":
    main()
