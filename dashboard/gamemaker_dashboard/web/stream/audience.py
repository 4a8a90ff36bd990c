"""Server-sent events, or a long poll: each viewer gets the latest view, at their own pace."""

import asyncio
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from gamemaker_dashboard.server.connections import LASTING
from gamemaker_dashboard.web.stream.feed import Feed

KEEP_ALIVE_SECONDS = 10.0
POLL_SECONDS = 10.0, 20.0
"""Each poll waits for its own time, so that a crowd does not come back all at once."""
MOST_IN_A_QUICK_TUNNEL = 120
"""It carries 200 requests at a time, and the players and the hosts must have room."""

_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    # Asks a proxy in front of this port not to hold events back.
    (b"x-accel-buffering", b"no"),
]


class Audience:
    """The `/events` route. Nothing is queued, so a stalled viewer only misses views."""

    def __init__(
        self, feed: Feed, limit: int, through_a_quick_tunnel: Callable[[], bool] = bool
    ) -> None:
        self._feed = feed
        self._most, self._through_a_quick_tunnel = limit, through_a_quick_tunnel
        self._viewers: set[asyncio.Event] = set()

    @property
    def _limit(self) -> int:
        narrow = self._through_a_quick_tunnel()
        return min(self._most, MOST_IN_A_QUICK_TUNNEL) if narrow else self._most

    def wake(self) -> None:
        for viewer in self._viewers:
            viewer.set()

    async def keep_alive(self) -> None:
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            self.wake()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self._viewers) >= self._limit:
            await self._full()(scope, receive, send)
            return
        with self._seated(scope, receive) as (woken, left):
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            if scope["method"] == "GET":
                await self._stream(send, woken, left)
            await send({"type": "http.response.body"})

    async def state(self, request: Request) -> Response:
        """With `?after=`, wait a while for another version. That works behind any tunnel."""
        if (after := request.query_params.get("after")) == self._feed.view.version:
            if len(self._viewers) >= self._limit:
                return self._full()
            with (
                self._seated(request.scope, request.receive) as (woken, left),
                suppress(TimeoutError),
            ):
                async with asyncio.timeout(random.uniform(*POLL_SECONDS)):
                    while after == self._feed.view.version and not left.done():
                        woken.clear()
                        await woken.wait()
        return self._feed.view.response()

    def _full(self) -> Response:
        words = f"This stream is full, at {self._limit:,} viewers. Try again shortly."
        return PlainTextResponse(words, 503, {"Retry-After": "5", "Connection": "close"})

    @contextmanager
    def _seated(
        self, scope: Scope, receive: Receive
    ) -> Iterator[tuple[asyncio.Event, asyncio.Task[None]]]:
        scope[LASTING] = True
        woken = asyncio.Event()
        self._viewers.add(woken)
        left = asyncio.create_task(_departure(receive))
        left.add_done_callback(lambda _: woken.set())
        try:
            yield woken, left
        finally:
            self._viewers.discard(woken)
            left.cancel()

    async def _stream(self, send: Send, woken: asyncio.Event, left: asyncio.Task[None]) -> None:
        await _write(send, b"retry: 500\n\n")
        sent = ""
        while not left.done():
            woken.clear()
            if sent == self._feed.view.version:
                await _write(send, b": still here\n\n")
            else:
                sent = self._feed.view.version
                await _write(send, b"data: %b\n\n" % self._feed.view.stamped())
            await woken.wait()


async def _write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})


async def _departure(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
