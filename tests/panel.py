"""The real server, started as a host starts it."""

import os
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle

from gamemaker.host.games_file import open_as_host
from gamemaker_dashboard.server import loops
from tests import ctrl_c

# Below the ports that a system hands out by itself, and apart from those of other workers. So
# nothing takes one between its choice here and the server's start.
_FIRST_PORT = 20_000 + os.getpid() % 120 * 100
_OWN_PORTS = cycle(range(_FIRST_PORT, _FIRST_PORT + 100, 2))
WIFI = "127.0.0.2"
_READY = "Press Ctrl-C to stop."


def free_port():
    """The next one is free too, for a stream that takes it by default."""
    return next(port for port in _OWN_PORTS if not (is_open(port) or is_open(port + 1)))


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(holds, seconds=30):
    give_up_at = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < give_up_at
        time.sleep(0.01)
    return found


def on_a_loop_of_its_own(work):
    """The browser tests leave a loop running on this thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(loops.run, work).result()


def hung_up(connection):
    """Read to the end, and say whether that came before the connection's timeout."""
    try:
        while connection.recv(65536):
            pass
    except OSError as error:
        return isinstance(error, ConnectionError)
    return True


class Panel:
    program = ("-m", "gamemaker_dashboard")

    def __init__(self, path, *flags):
        self.games = open_as_host(path)
        self.port, self.stream_port, self.player_port = (free_port() for _ in range(3))
        self.url = f"http://127.0.0.1:{self.port}"
        self.stream_url = f"http://127.0.0.1:{self.stream_port}"
        ports = ["--port", str(self.port), "--stream-port", str(self.stream_port)]
        self.player_url = f"http://127.0.0.1:{self.player_port}"
        ports += ["--player-port", str(self.player_port)]
        self.flags = ["--db", str(path), *ports, "--no-browser", *flags]
        self.log = path.with_suffix(".output")

    def start(self):
        with self.log.open("ab") as log:
            starts = self.output.count(_READY)
            self.process = subprocess.Popen(
                [sys.executable, *self.program, *self.flags],
                stdout=log,
                stderr=log,
                cwd=self.log.parent,
                **ctrl_c.APART,
            )
        eventually(
            lambda: self.output.count(_READY) > starts or self.process.poll() is not None, 60
        )
        assert self.process.poll() is None, self.output

    def link(self, season, tribute):
        """Invite a player, and return their link once it is served."""
        key = season.invite(tribute)
        eventually(lambda: is_open(self.player_port))
        return f"{self.player_url}/p/{key}"

    def stop(self):
        ctrl_c.press(self.process)
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()

    @property
    def output(self):
        return self.log.read_text("utf-8", "replace")

    def empty(self):
        if self.process.poll() is not None:
            self.start()
        with closing(sqlite3.connect(self.games.path)) as file, file:
            for table in "entry", "profile", "applicant", "look", "game", "setting":
                file.execute(f"DELETE FROM {table}")
        for backup in self.games.backups:
            backup.path.unlink()
        eventually(lambda: not is_open(self.player_port))

    def require_no_fault(self):
        assert "Traceback" not in self.output
        faults = self.games.path.with_suffix(".log")
        assert not faults.exists(), faults.read_text("utf-8")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.games.close()
        self.require_no_fault()


class OnWiFi(Panel):
    """On a computer whose Wi-Fi is a second loopback address."""

    program = (
        "-c",
        "from gamemaker_dashboard.server import network\n"
        "from gamemaker_dashboard.__main__ import main\n"
        f"network.home_address = lambda: {WIFI!r}\n"
        "main()",
    )
