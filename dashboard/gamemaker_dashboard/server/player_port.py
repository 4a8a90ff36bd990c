"""On a host's own computer, the site's port is open only while someone has a use for it."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from typing import Any

import gamemaker as gm
from gamemaker.errors import DamagedError
from gamemaker.host.objects import HostGames
from gamemaker.services.joining import OpenForm
from gamemaker_dashboard.server.following import following_beside_the_loop
from gamemaker_dashboard.server.network import (
    HIGHEST_PORT,
    addresses,
    is_loopback,
    listen_with_loopback,
)

LOOK_SECONDS = 0.2
_PORTS_TRIED = 10

Serving = Callable[[list[socket.socket]], AbstractAsyncContextManager[None]]


class PlayerPort:
    """With no `port` named, the first free one after `beside` is taken.

    Its methods wait for the event loop, so they are for any thread but the loop's own.
    """

    def __init__(
        self, games: HostGames, host: str, port: int | None, beside: int, serving: Serving
    ) -> None:
        self._store, self._host, self._serving = games.store, host, serving
        after = [(beside + n) % HIGHEST_PORT + 1 for n in range(_PORTS_TRIED)]
        self._ports = [port] if port else after
        self._loop, self._turn = asyncio.get_running_loop(), threading.Lock()
        self._open, self._sign_ups = AsyncExitStack(), OpenForm(games.store)
        self._wifi, self._had_links, self._ended = "", False, False
        self.held = False
        """A tunnel keeps it open before the first link is made, and not after the last has gone."""
        self.released = False
        """Whether it closed because that last link went."""
        self.addresses: list[str] = []
        """Loopback, then any that a phone on this network can use. Empty while it is closed."""
        self.fault = ""
        """Why it is closed, though it is needed."""

    def look(self) -> None:
        """Open or close the port, to match everyone's links and the sign-ups as they are now."""
        # A file that cannot be read for the moment leaves the port as it is.
        with self._turn, suppress(gm.StorageError):
            has_links = self._has_hosts() or self._has_players() or self._takes_sign_ups()
            if self._had_links and not has_links:
                self.held, self.released = False, True
            self._had_links = has_links
            if self._ended:
                return
            if has_links or self.held:
                if not self.addresses:
                    self._listen()
            elif self.addresses or self.fault:
                self._on_the_loop(self._close())

    def hold_open(self) -> bool:
        self.held, self.released = True, False
        self.look()
        self.held = bool(self.addresses)
        return self.held

    def also_listen_on(self, wifi: str) -> None:
        """Take in this computer's address on the Wi-Fi, or with "" leave it. The port stays."""
        if not is_loopback(self._host):
            return
        with self._turn:
            self._wifi = wifi
            if self.addresses:
                self._on_the_loop(self._open.aclose())
                self._listen()

    @asynccontextmanager
    async def following(self) -> AsyncIterator[None]:
        try:
            async with following_beside_the_loop("the invitations", self.look, LOOK_SECONDS):
                yield
        finally:
            self._ended = True
            await self._close()

    def _has_hosts(self) -> bool:
        with suppress(gm.StorageError):
            return any(each.address for each in self._store.sign_ins.all())
        return False

    def _has_players(self) -> bool:
        return bool(self._store.profiles.all_links() or self._store.applicants.all_links())

    def _takes_sign_ups(self) -> bool:
        with suppress(DamagedError):
            return bool(self._sign_ups.journal())
        return False

    def _listen(self) -> None:
        for port in self._ports:
            try:
                sockets = listen_with_loopback(self._wifi or self._host, port, "--player-port")
            except gm.GamemakerError as error:
                fault = f"The players' links do not work yet. {error}"
            else:
                self._on_the_loop(self._serve(sockets))
                self._ports = [port, *(each for each in self._ports if each != port)]
                self.addresses, self.fault = addresses(sockets[0].getsockname()[0], port), ""
                print(f"Invited players are served at {self.addresses[-1]}")
                return
        if fault != self.fault:
            print(fault)
        self.addresses, self.fault = [], fault

    async def _serve(self, sockets: list[socket.socket]) -> None:
        async with AsyncExitStack() as opened:
            for each in sockets:
                opened.enter_context(each)
            await opened.enter_async_context(self._serving(sockets))
            self._open = opened.pop_all()

    async def _close(self) -> None:
        self.addresses, self.fault = [], ""
        await self._open.aclose()

    def _on_the_loop(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()
