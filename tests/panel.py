"""The real server, started as a host starts it."""

import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import gamemaker as gm
from gamemaker_dashboard.server import loops
from tests import ctrl_c


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def two_free_ports():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1], free_port()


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
        self.games = gm.open(path)
        with socket.create_server(("127.0.0.1", 0)) as held:
            self.player_port = held.getsockname()[1]
            self.port, self.stream_port = two_free_ports()
        self.url = f"http://127.0.0.1:{self.port}"
        self.stream_url = f"http://127.0.0.1:{self.stream_port}"
        ports = ["--port", str(self.port), "--stream-port", str(self.stream_port)]
        self.player_url = f"http://127.0.0.1:{self.player_port}"
        ports += ["--player-port", str(self.player_port)]
        self.flags = ["--db", str(path), *ports, "--no-browser", *flags]
        self.log = path.with_suffix(".output")

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, *self.program, *self.flags],
                stdout=log,
                stderr=log,
                cwd=self.log.parent,
                **ctrl_c.APART,
            )
        while self.process.poll() is None:
            if is_open(self.port):
                return
            time.sleep(0.05)
        raise AssertionError(self.output)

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

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.games.close()
        assert "Traceback" not in self.output
        faults = self.games.path.with_suffix(".log")
        assert not faults.exists(), faults.read_text("utf-8")
