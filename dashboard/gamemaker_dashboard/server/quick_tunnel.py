"""A Cloudflare quick tunnel: no account, and a new address each time."""

import json
import os
import re
import shutil
import socket
import time
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

import gamemaker as gm
from gamemaker_dashboard.server.network import LOOPBACK
from gamemaker_dashboard.server.player_port import PlayerPort
from gamemaker_dashboard.server.tunnel_run import Run, Status, launched

PATIENCE_SECONDS = 40.0
DELETED_AFTER_SECONDS = 600.0
"""Cloudflare deletes a tunnel that stays away, and cloudflared then retries for ever."""
_DELETED = "Tunnel not found"
_ANSWER_SECONDS = 2.0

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
_ENDED = "The tunnel has ended for good. Put it online again, then send the new links."


def program() -> str | None:
    return shutil.which("cloudflared")


class QuickTunnel(Run):
    def __init__(self, port: PlayerPort) -> None:
        if not (found := program()):
            raise gm.GamemakerError("cloudflared is not installed. Install it first.")
        super().__init__(port)
        self._program, self._seen_at = found, time.monotonic()

    def run(self) -> None:
        fault = _ENDED
        try:
            self._follow(_free_port())
            fault = _ENDED if self.status.address else _NO_ADDRESS
        except OSError:
            fault = "cloudflared could not be started. Install it again."
        finally:
            self.status = Status("ended", fault=fault)

    def _follow(self, metrics: int) -> None:
        # The routes or settings of a tunnel of the host's own would take this one over.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
        command = [self._program, "tunnel", "--config", os.devnull, "--no-autoupdate"]
        # Left to itself it uses UDP alone, which many networks block.
        command += ["--protocol", "http2", "--metrics", f"{LOOPBACK}:{metrics}"]
        with launched([*command, "--url", self.origin], environment) as (runs, said):
            while runs() and self.wait():
                self.status = status = self._look(metrics)
                too_long = time.monotonic() - self._seen_at > DELETED_AFTER_SECONDS
                if status.fault == _DROPPED and (too_long or _DELETED in "".join(said.copy())):
                    return

    def _look(self, metrics: int) -> Status:
        known = self.status.address
        if _ask(metrics, "/ready") is not None and (address := known or _address(metrics)):
            self._seen_at = time.monotonic()
            return Status("up", address)
        if known:
            return Status("down", known, _DROPPED)
        late = time.monotonic() - self._seen_at > PATIENCE_SECONDS
        return Status("down", fault=_BLOCKED) if late else self.status


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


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
