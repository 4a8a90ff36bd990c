"""One life of a tunnel's program, which ends with Gamemaker or with the site's port."""

import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from gamemaker_dashboard.server.player_port import LOOK_SECONDS, PlayerPort

_WATCHDOG = Path(__file__).with_name("child_watchdog.py")
_LINES_KEPT = 30


class Status(NamedTuple):
    """While it is `down` it keeps trying. Once it has `ended` it must be started again."""

    state: Literal["off", "starting", "up", "down", "ended"] = "off"
    address: str = ""
    fault: str = ""
    cure_at: str = ""
    """A page on which the host can cure that fault."""

    @property
    def running(self) -> bool:
        return self.state not in ("off", "ended")


class Run(threading.Thread):
    def __init__(self, port: PlayerPort, address: str = "") -> None:
        super().__init__(name="tunnel", daemon=True)
        self.port, self.origin = port, port.addresses[0]
        self.status = Status("starting", address)
        self.stopped = threading.Event()

    @property
    def port_has_closed(self) -> bool:
        return self.port.addresses[:1] != [self.origin]

    def wait(self, seconds: float = LOOK_SECONDS) -> bool:
        """Say afterwards whether the tunnel is still wanted."""
        if not self.stopped.wait(seconds) and self.port_has_closed:
            self.stopped.set()
        return not self.stopped.is_set()


@contextmanager
def launched(
    command: list[str], environment: Mapping[str, str]
) -> Iterator[tuple[Callable[[], bool], deque[str]]]:
    """Give a way to ask whether it still runs, and its last lines.

    Those are never saved, since they name the requests that fail, keys and all.
    """
    said = deque[str](maxlen=_LINES_KEPT)
    with subprocess.Popen(
        [sys.executable, "-I", _WATCHDOG, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        encoding="utf-8",
        errors="replace",
    ) as process:
        assert process.stdin
        reader = threading.Thread(target=said.extend, args=[process.stdout], daemon=True)
        reader.start()
        try:
            yield reader.is_alive, said
        finally:
            process.stdin.close()
            reader.join()
