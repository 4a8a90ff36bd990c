"""Putting the players' port online, through a Cloudflare quick tunnel."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Literal, NamedTuple

import gamemaker as gm
from gamemaker_dashboard.server.network import LOOPBACK
from gamemaker_dashboard.server.player_port import LOOK_SECONDS, PlayerPort

PATIENCE_SECONDS = 40.0
_ANSWER_SECONDS, _STOP_SECONDS = 2.0, 5.0
_WATCHDOG = Path(__file__).with_name("child_watchdog.py")

_NO_ADDRESS = (
    "Cloudflare gave no address. Check this computer's internet connection. If that works, "
    "Cloudflare may be busy or cloudflared out of date: try again in a few minutes, or update it."
)
_BLOCKED = (
    "Cloudflare cannot be reached. A firewall, a VPN or a school or work network may block it. "
    "It keeps trying: switch the VPN off, or use another network."
)
_DROPPED = (
    "The connection to Cloudflare has dropped. Check this computer's internet connection. "
    "It keeps trying, and the links stay the same."
)
_ENDED = "cloudflared has stopped. Put it online again, then send the new links."


class Status(NamedTuple):
    """While it is `down` it keeps trying. Once it has `ended` it must be started again."""

    state: Literal["off", "starting", "up", "down", "ended"] = "off"
    address: str = ""
    fault: str = ""

    @property
    def running(self) -> bool:
        return self.state not in ("off", "ended")


def program() -> str | None:
    return shutil.which("cloudflared")


class Tunnel:
    """Only `close` ever waits."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._runs: list[_Run] = []

    @property
    def status(self) -> Status:
        latest = self._runs[-1:]
        return latest[0].status if latest and not latest[0].stopped.is_set() else Status()

    def start(self, port: PlayerPort | None) -> None:
        with self._turn:
            if self.status.running:
                return
            if not (found := program()):
                raise gm.GamemakerError("cloudflared is not installed. Install it first.")
            if not (port and port.addresses):
                raise gm.GamemakerError("No link works yet, so there is nothing to put online.")
            run = _Run(found, port)
            run.start()
            self._runs = [*filter(_Run.is_alive, self._runs), run]

    def stop(self) -> None:
        for run in self._runs:
            run.stopped.set()

    def close(self) -> None:
        self.stop()
        for run in self._runs:
            run.join(_STOP_SECONDS)


class _Run(threading.Thread):
    """One life of cloudflared, which ends with the players' port."""

    def __init__(self, found: str, port: PlayerPort) -> None:
        super().__init__(name="tunnel", daemon=True)
        self._program, self._port, self._addresses = found, port, port.addresses
        self._late_at = time.monotonic() + PATIENCE_SECONDS
        self.status = Status("starting")
        self.stopped = threading.Event()

    def run(self) -> None:
        fault = _ENDED
        try:
            metrics = _free_port()
            with _launch(self._program, self._addresses[0], metrics) as process:
                while process.poll() is None and not self.stopped.wait(LOOK_SECONDS):
                    if self._port.addresses[:1] != self._addresses[:1]:
                        self.stopped.set()
                    self.status = self._look(metrics)
            fault = _ENDED if self.status.address else _NO_ADDRESS
        except OSError:
            fault = "cloudflared could not be started. Install it again."
        finally:
            self.status = Status("ended", fault=fault)

    def _look(self, metrics: int) -> Status:
        known = self.status.address
        if _ask(metrics, "/ready") is not None and (address := known or _address(metrics)):
            return Status("up", address)
        if known:
            return Status("down", known, _DROPPED)
        return Status("down", fault=_BLOCKED) if time.monotonic() > self._late_at else self.status


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def _launch(found: str, origin: str, metrics: int) -> "subprocess.Popen[bytes]":
    # The routes or settings of a tunnel of the host's own would take this one over.
    flags = ["--config", os.devnull, "--no-autoupdate", "--metrics", f"{LOOPBACK}:{metrics}"]
    environment = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
    # Its log is dropped, since it names the requests that fail, keys and all.
    return subprocess.Popen(
        [sys.executable, "-I", _WATCHDOG, found, "tunnel", *flags, "--url", origin],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
    )


def _ask(metrics: int, path: str) -> bytes | None:
    try:
        with closing(HTTPConnection(LOOPBACK, metrics, timeout=_ANSWER_SECONDS)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.read() if answer.status == HTTPStatus.OK else None
    except (OSError, HTTPException):
        return None


def _address(metrics: int) -> str:
    try:
        name = json.loads(_ask(metrics, "/quicktunnel") or "")["hostname"].removeprefix("https://")
    except (ValueError, LookupError, TypeError, AttributeError):
        return ""
    return f"https://{name}" if re.fullmatch(r"[a-z0-9.-]+", name) else ""
