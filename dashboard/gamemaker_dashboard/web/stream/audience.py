"""Server-sent events: each viewer gets the latest view, at their own pace."""

import asyncio

from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from gamemaker_dashboard.server.connections import LASTING
from gamemaker_dashboard.web.stream.feed import Feed

KEEP_ALIVE_SECONDS = 10.0

_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    # Asks a proxy in front of this port not to hold events back.
    (b"x-accel-buffering", b"no"),
]


class Audience:
    """The `/events` route. Nothing is queued, so a stalled viewer only misses views."""

    def __init__(self, feed: Feed, limit: int) -> None:
        self._feed = feed
        self._limit = limit
        self._viewers: set[asyncio.Event] = set()

    def wake(self) -> None:
        for viewer in self._viewers:
            viewer.set()

    async def keep_alive(self) -> None:
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            self.wake()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self._viewers) >= self._limit:
            words = f"This stream is full, at {self._limit:,} viewers. Try again shortly."
            headers = {"Retry-After": "5", "Connection": "close"}
            await PlainTextResponse(words, 503, headers)(scope, receive, send)
            return
        scope[LASTING] = True
        woken = asyncio.Event()
        self._viewers.add(woken)
        left = asyncio.create_task(_departure(receive))
        left.add_done_callback(lambda _: woken.set())
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            if scope["method"] == "GET":
                await self._stream(send, woken, left)
            await send({"type": "http.response.body"})
        finally:
            self._viewers.discard(woken)
            left.cancel()

    async def _stream(self, send: Send, woken: asyncio.Event, left: asyncio.Task[None]) -> None:
        await _write(send, b"retry: 500\n\n")
        sent = b""
        while not left.done():
            woken.clear()
            if sent == self._feed.encoded:
                await _write(send, b": still here\n\n")
            else:
                sent = self._feed.encoded
                await _write(send, b"data: %b\n\n" % self._feed.stamped())
            await woken.wait()


async def _write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})


async def _departure(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
