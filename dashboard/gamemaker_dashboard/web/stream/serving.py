"""Running the stream port beside the panel, on the same event loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Generator
from contextlib import asynccontextmanager, contextmanager

import uvicorn

import gamemaker as gm
from gamemaker_dashboard.server.connections import port_settings
from gamemaker_dashboard.server.network import LONGEST_QUEUE
from gamemaker_dashboard.web.stream.audience import Audience
from gamemaker_dashboard.web.stream.feed import Feed
from gamemaker_dashboard.web.stream.routes import application

# Left alone, the system would queue megabytes of stale views for a stalled viewer.
_SEND_BUFFER = 32 * 1024


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Leave Ctrl-C to the panel's server."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Let a whole crowd queue, though it is accepted a few at a time."""
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(LONGEST_QUEUE)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hang up at once: streams never end by themselves, and viewers reconnect."""
        for listener in self.servers:
            listener.close()
        # Lets connections that were just accepted join the list.
        await asyncio.sleep(0.02)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


@asynccontextmanager
async def serving(games: gm.Games, sockets: list[socket.socket], limit: int) -> AsyncIterator[None]:
    for listener in sockets:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    feed = Feed(games)
    audience = Audience(feed, limit)
    config = uvicorn.Config(
        application(games, feed, audience),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=2,
        timeout_graceful_shutdown=1,
        **port_settings(most_waiting=limit),
    )
    server = _SecondServer(config)
    async with feed.following(audience.wake):
        running = asyncio.create_task(server.serve(sockets))
        keeping_alive = asyncio.create_task(audience.keep_alive())
        try:
            yield
        finally:
            keeping_alive.cancel()
            server.should_exit = True
            await running
