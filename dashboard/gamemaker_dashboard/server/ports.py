"""Answering on a port. Several share an event loop, which none of them owns."""

import asyncio
import socket
from collections.abc import AsyncIterator, Generator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from gamemaker_dashboard.server.connections import connections_of_one_port
from gamemaker_dashboard.server.network import LONGEST_QUEUE

# Connections are accepted this many at a time, before any of them can be counted.
_ACCEPTED_AT_ONCE = 128
WEBSOCKETS: dict[str, Any] = {
    "ws": "auto",
    "ws_ping_interval": 30,
    "ws_ping_timeout": 30,
    "ws_max_size": 25 * 2**20,
    "ws_per_message_deflate": False,
    "timeout_keep_alive": 5,
}
"""For a port that serves the panel."""


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Leave Ctrl-C to whoever runs the loop."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Let a whole crowd queue, though it is accepted a few at a time."""
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(LONGEST_QUEUE)


@asynccontextmanager
async def answering(
    app: ASGIApp, sockets: list[socket.socket], most_waiting: int, **more: Any
) -> AsyncIterator[None]:
    connections = connections_of_one_port(most_waiting)
    settings: dict[str, Any] = {"ws": "none", "timeout_keep_alive": 2} | more
    config = uvicorn.Config(
        app,
        http=connections,
        backlog=_ACCEPTED_AT_ONCE,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        # X-Forwarded-For would let a visitor choose the address that their tries count against.
        proxy_headers=False,
        timeout_graceful_shutdown=1,
        **settings,
    )
    server = _Server(config)
    running = asyncio.create_task(server.serve(sockets))
    try:
        yield
    finally:
        # Hang up at once: streams never end by themselves, and pages reconnect.
        connections.closing = server.should_exit = True
        for connection in list(server.server_state.connections):
            connection.transport.abort()
        await running
