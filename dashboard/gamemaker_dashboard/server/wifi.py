"""Letting phones on the Wi-Fi in while Gamemaker runs: each port also listens on that network."""

import asyncio
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack

import gamemaker as gm
from gamemaker_dashboard.server import network
from gamemaker_dashboard.server.player_port import PlayerPort

Answering = Callable[[socket.socket], AbstractAsyncContextManager[None]]


class WiFi:
    """It is off at every start, since the computer may have moved to a stranger's network."""

    def __init__(self, ports: Mapping[int, Answering], players: PlayerPort) -> None:
        self._ports, self._players = ports, players
        self._loop = asyncio.get_running_loop()
        self._turn, self._open = threading.Lock(), AsyncExitStack()
        self.address = ""
        """This computer's address on the network, while phones are let in."""

    def switch(self, on: bool) -> None:
        """Call this from any thread but the loop's own."""
        with self._turn:
            if on == bool(self.address):
                return
            asyncio.run_coroutine_threadsafe(
                self._listen() if on else self.aclose(), self._loop
            ).result()
            self._players.also_listen_on(self.address)

    async def _listen(self) -> None:
        if not (address := network.home_address()):
            raise gm.GamemakerError("This computer is on no network. Join the Wi-Fi first.")
        async with AsyncExitStack() as opened:
            for port, answering in self._ports.items():
                try:
                    listener = opened.enter_context(network.listen(address, port, ""))
                except gm.GamemakerError:
                    raise gm.GamemakerError(
                        f"Port {port} cannot be opened on this network. "
                        "Close any other Gamemaker, and try again."
                    ) from None
                await opened.enter_async_context(answering(listener))
            self._open, self.address = opened.pop_all(), address

    async def aclose(self) -> None:
        self.address = ""
        await self._open.aclose()
