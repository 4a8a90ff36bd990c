"""Running the stream port beside the panel, on the same event loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from starlette.applications import Starlette

from gamemaker.host.objects import HostGames
from gamemaker_dashboard.server.ports import answering
from gamemaker_dashboard.web.stream.audience import Audience
from gamemaker_dashboard.web.stream.feed import Feed
from gamemaker_dashboard.web.stream.routes import application

# Left alone, the system would queue megabytes of stale views for a stalled viewer.
_SEND_BUFFER = 32 * 1024


@asynccontextmanager
async def viewers_routes(
    games: HostGames, limit: int, through_a_quick_tunnel: Callable[[], bool] = bool
) -> AsyncIterator[Starlette]:
    feed = Feed(games)
    audience = Audience(feed, limit, through_a_quick_tunnel)
    with feed.following(audience.wake):
        keeping_alive = asyncio.create_task(audience.keep_alive())
        try:
            yield application(games, feed, audience)
        finally:
            keeping_alive.cancel()


def serving(
    viewers: Starlette, limit: int, *sockets: socket.socket
) -> AbstractAsyncContextManager[None]:
    for listener in sockets:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    return answering(viewers, list(sockets), limit)
