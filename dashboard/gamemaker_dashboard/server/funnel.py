"""Tailscale's Funnel: a free account, and an address that never changes.

It runs in the foreground. With --bg it would outlive Gamemaker, and lead the internet to whatever
program took the port next.
"""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress

import gamemaker as gm
from gamemaker_dashboard.server.player_port import PlayerPort
from gamemaker_dashboard.server.tunnel_run import Run, Status, launched

CHECK_SECONDS = 5.0
_PLACES = (
    "tailscale",
    "/Applications/Tailscale.app/Contents/MacOS/Tailscale",
    r"C:\Program Files\Tailscale\tailscale.exe",
)
_OPEN = "Available on the internet"
_APPROVAL = re.compile(r"https://login\.tailscale\.com/\S+")

_SIGNED_OUT = (
    "Tailscale is not connected. Open it and sign in, or check this computer's internet "
    "connection. Gamemaker keeps trying, and the links stay the same."
)
_NOT_ALLOWED = "Tailscale asks you to allow Funnel, once. Gamemaker then goes online by itself."
_MOVED = "This computer has another name in Tailscale now. Put it online again, for new links."


def program() -> str | None:
    return next(filter(None, map(shutil.which, _PLACES)), None)


class Funnel(Run):
    """With a `known_address`, it opens no other: the games file may be a copy from elsewhere."""

    def __init__(
        self, port: PlayerPort, known_address: str, remember: Callable[[str], None]
    ) -> None:
        if not (found := program()):
            raise gm.GamemakerError("Tailscale is not installed. Install it first.")
        super().__init__(port, known_address)
        self._program, self._remember = found, remember
        # Without this, the Mac's app opens its window.
        self._environment = os.environ | {"TAILSCALE_BE_CLI": "1"}

    def run(self) -> None:
        pause = 0.0
        while self.wait(pause):
            pause, address = CHECK_SECONDS, self._connected_as()
            if not address:
                self._down(_SIGNED_OUT)
            elif self.status.address not in ("", address):
                self.status = Status("ended", fault=_MOVED)
                return
            else:
                self._follow(address)
        # The last link has been withdrawn, unless it is Gamemaker that is stopping.
        if self.port.released:
            self._remember("")

    def _follow(self, address: str) -> None:
        command = [self._program, "funnel", self.origin]
        connected, checked_at = True, time.monotonic()
        with launched(command, self._environment) as (runs, said):
            while runs() and self.wait():
                if time.monotonic() > checked_at + CHECK_SECONDS:
                    connected, checked_at = self._connected_as() == address, time.monotonic()
                words = "".join(said.copy())
                if not connected:
                    self._down(_SIGNED_OUT)
                elif _OPEN not in words:
                    self._ask_for_approval(words)
                elif self.status.state != "up" and not self.stopped.is_set():
                    self._remember(address)
                    self.status = Status("up", address)
        words = "".join(said)
        if _OPEN in words:
            self._down(_SIGNED_OUT)
        elif not self._ask_for_approval(words):
            self._down(
                f"Tailscale would not open its Funnel. It said: {' '.join(words.split())[:300]}"
            )

    def _ask_for_approval(self, words: str) -> bool:
        if page := _APPROVAL.search(words):
            self._down(_NOT_ALLOWED, page[0])
        return bool(page)

    def _down(self, fault: str, cure_at: str = "") -> None:
        self.status = Status("down", self.status.address, fault, cure_at)

    def _connected_as(self) -> str:
        faults = OSError, subprocess.SubprocessError, ValueError, LookupError, TypeError
        with suppress(*faults):
            asking = [self._program, "status", "--json"]
            told = json.loads(
                subprocess.check_output(
                    asking, stderr=subprocess.DEVNULL, env=self._environment, timeout=10
                )
            )
            name = told["Self"]["DNSName"].removesuffix(".")
            if told["BackendState"] == "Running" and told["Self"].get("Online", True):
                return f"https://{name}" if re.fullmatch(r"[a-z0-9.-]+", name) else ""
        return ""
