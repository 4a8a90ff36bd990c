"""Opening the players' port while anyone is invited, and at no other time."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import gamemaker as gm
from gamemaker.host.objects import HostGames
from gamemaker_dashboard.server import loops
from gamemaker_dashboard.server.following import following
from gamemaker_dashboard.server.network import (
    HIGHEST_PORT,
    addresses,
    is_loopback,
    listen_with_loopback,
)

LOOK_SECONDS = 0.2
_PORTS_TRIED = 10
_STOP_SECONDS = 3.0


class PlayerPort:
    """With no `port` named, the first free one after `beside` is taken."""

    def __init__(
        self, games: HostGames, host: str, port: int | None, beside: int, most_waiting: int
    ) -> None:
        self._games, self._host, self._most_waiting = games, host, most_waiting
        after = [(beside + n) % HIGHEST_PORT + 1 for n in range(_PORTS_TRIED)]
        self._ports = [port] if port else after
        self._port = 0
        self._turn = threading.Lock()
        self._file_version = self._wifi = ""
        self._open: tuple[threading.Thread, threading.Event] | None = None
        self.addresses: list[str] = []
        """Loopback, then any that a phone on this network can use. Empty while it is closed."""
        self.fault = ""
        """Why it is closed, though someone is invited."""

    def look(self) -> None:
        """Open or close the port, to match the file as it is now."""
        # A file that cannot be read for the moment leaves the port as it is.
        with self._turn, suppress(gm.StorageError):
            version = self._games.store.database.file_version()
            if version == self._file_version and not self.fault:
                return
            if not self._games.store.profiles.all_links():
                self._close()
            elif not self._open:
                self._listen()
            self._file_version = version

    def also_listen_on(self, wifi: str) -> None:
        """Take in this computer's address on the Wi-Fi, or with "" leave it. The port stays."""
        if not is_loopback(self._host):
            return
        with self._turn:
            self._wifi = wifi
            if self._open:
                self._ports.insert(0, self._port)
                self._stop()
                self._listen()

    @contextmanager
    def following(self) -> Iterator[None]:
        try:
            with following("the invitations", self.look, LOOK_SECONDS):
                yield
        finally:
            self._close()

    def _listen(self) -> None:
        for port in self._ports:
            try:
                sockets = listen_with_loopback(self._wifi or self._host, port, "--player-port")
            except gm.GamemakerError as error:
                fault = f"The players' links do not work yet. {error}"
            else:
                self._serve(sockets, port)
                return
        if fault != self.fault:
            print(fault)
        self.addresses, self.fault = [], fault

    def _serve(self, sockets: list[socket.socket], port: int) -> None:
        from gamemaker_dashboard.web.player.serving import serve

        stop = threading.Event()
        self._port, self.fault = port, ""
        self.addresses = addresses(sockets[0].getsockname()[0], port)
        serving = serve(self._games, sockets, self._most_waiting, stop)
        thread = threading.Thread(target=loops.run, args=[serving], name="players", daemon=True)
        self._open = thread, stop
        thread.start()
        print(f"Invited players are served at {self.addresses[-1]}")

    def _stop(self) -> None:
        if self._open:
            thread, stop = self._open
            stop.set()
            thread.join(_STOP_SECONDS)
        self._open = None

    def _close(self) -> None:
        self._stop()
        self.addresses, self.fault = [], ""
