"""Putting the site online from this computer, by Tailscale's Funnel or a quick tunnel."""

import threading
from contextlib import suppress
from typing import Literal

import gamemaker as gm
from gamemaker.host.objects import HostGames
from gamemaker_dashboard.server.funnel import Funnel
from gamemaker_dashboard.server.player_port import PlayerPort
from gamemaker_dashboard.server.quick_tunnel import QuickTunnel
from gamemaker_dashboard.server.tunnel_run import Run, Status

Way = Literal["funnel", "quick"]
_FUNNEL_ADDRESS = "funnel_address"
"""The setting that is there for as long as the host wants the Funnel on."""
_STOP_SECONDS = 5.0


class Tunnel:
    """Only `close` ever waits for a program."""

    def __init__(self, games: HostGames) -> None:
        self._settings = games.store.settings
        self._turn = threading.Lock()
        self._runs: list[Run] = []

    @property
    def status(self) -> Status:
        latest = self._runs[-1:]
        return latest[0].status if latest and not latest[0].stopped.is_set() else Status()

    def is_quick(self) -> bool:
        return self.status.running and isinstance(self._runs[-1], QuickTunnel)

    def start(self, port: PlayerPort | None, way: Way, known_address: str = "") -> None:
        with self._turn:
            if self.status.running:
                return
            if not (port and port.hold_open()):
                raise gm.GamemakerError((port and port.fault) or "There is nothing to put online.")
            try:
                funnel = way == "funnel"
                run = Funnel(port, known_address, self._remember) if funnel else QuickTunnel(port)
            except gm.GamemakerError:
                port.held = False
                raise
            run.start()
            self._runs = [*filter(Run.is_alive, self._runs), run]

    def resume(self, port: PlayerPort) -> None:
        """A Funnel that was on when Gamemaker stopped comes back. A quick tunnel never does."""
        with suppress(gm.GamemakerError):
            if address := self._settings.get(_FUNNEL_ADDRESS):
                self.start(port, "funnel", address)

    def stop(self) -> None:
        """Go offline, and stay so at the next start."""
        self._end()
        self._remember("")

    def close(self) -> None:
        self._end()
        for run in self._runs:
            run.join(_STOP_SECONDS)

    def _end(self) -> None:
        for run in self._runs:
            run.stopped.set()
            run.port.held = False

    def _remember(self, address: str) -> None:
        with suppress(gm.StorageError):  # The panel says what is wrong with the games file.
            if address != self._settings.get(_FUNNEL_ADDRESS, ""):
                self._settings.set(_FUNNEL_ADDRESS, address)
