"""Everything that a player's link answers. Only `POST /orders` changes anything."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

import gamemaker as gm
from gamemaker.errors import GoneError, NotYetError
from gamemaker.views.panel.links import KEY_LENGTH, portrait_in
from gamemaker_dashboard.server.assets import STATIC
from gamemaker_dashboard.server.connections import LASTING
from gamemaker_dashboard.web.player.guests import Guest, Guests, Latest, OwnView
from gamemaker_dashboard.web.player.postbox import on_a_senders_thread
from gamemaker_dashboard.web.stream.feed import Encoded

LARGEST_BODY = 16 * 1024
LONGEST_WAIT = 20.0
MOST_WAITS = 8
HOLD_SECONDS = 0.1
"""A refusal is held this long, so that a flood of them costs little."""

V = TypeVar("V", OwnView, Encoded)
Endpoint = Callable[[Request, Guest], Awaitable[Response]]
_UNKNOWN = "This link does not work any more. Ask the host for a new one."
# A chat app may take the text that follows a link for a part of it.
_KEY_AND_MORE = re.compile(rf"([0-9a-f]{{{KEY_LENGTH}}})(?![\w-])")
_PRIVATE = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self' data: blob:; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Sending(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
    id: str
    day: int
    orders: list[Any]
    terms: dict[str, str] | None = None


class _RefusedError(Exception):
    """With `retry`, the very same request may succeed in a moment."""

    def __init__(self, status: int, words: str, *, retry: bool = False) -> None:
        self.response = JSONResponse(
            {"error": words} | ({"retry": True} if retry else {}),
            status,
            {"Retry-After": "1"} if retry else None,
        )


def _refusal(error: gm.GamemakerError) -> _RefusedError:
    if isinstance(error, gm.StorageError):
        # Its own words may hold the path of the games file.
        return _RefusedError(503, "The host's computer is busy. Try again shortly.", retry=True)
    if isinstance(error, GoneError):
        return _RefusedError(404, _UNKNOWN)
    status = 400 if isinstance(error, gm.InputError) else 409
    return _RefusedError(status, str(error), retry=isinstance(error, NotYetError))


class Links:
    def __init__(self, guests: Guests) -> None:
        self._guests = guests
        # The same for everyone, so a link's preview shows nothing.
        self._pages = {
            status: (STATIC / "player" / name).read_bytes()
            for status, name in {200: "page.html", 404: "unknown.html"}.items()
        }

    def routes(self) -> list[Route]:
        return [
            Route("/p/{key}/state", self._keyed(self._state)),
            Route("/p/{key}/orders", self._keyed(self._orders), methods=["POST"]),
            Route("/p/{key}/stage", self._keyed(self._stage)),
            Route("/p/{key}/portraits/{id}.webp", self._keyed(self._portrait)),
            Route("/p/{key}", self._page),
            Route("/p/{key}/", self._page),
        ]

    async def _page(self, request: Request) -> Response:
        found = _KEY_AND_MORE.match(request.path_params["key"])
        try:
            await self._admit(found[1] if found else "", "GET")
        except _RefusedError as refused:
            await asyncio.sleep(HOLD_SECONDS)
            # After any other refusal, the page itself keeps trying.
            status = 404 if refused.response.status_code == 404 else 200
            return HTMLResponse(self._pages[status], status, _PRIVATE)
        return HTMLResponse(self._pages[200], 200, _PRIVATE)

    def _keyed(self, endpoint: Endpoint) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            try:
                guest = await self._admit(request.path_params["key"], request.method)
                response = await endpoint(request, guest)
            except (_RefusedError, gm.GamemakerError) as error:
                await asyncio.sleep(HOLD_SECONDS)
                refused = error if isinstance(error, _RefusedError) else _refusal(error)
                response = refused.response
            response.headers.update(_PRIVATE)
            return response

        return answer

    async def _holder(self, key: str) -> Guest:
        try:
            guest = await self._guests.holding(key)
        except gm.GamemakerError as error:
            raise _refusal(error) from None
        if guest is None:
            raise _RefusedError(404, _UNKNOWN)
        return guest

    async def _admit(self, key: str, method: str) -> Guest:
        guest = await self._holder(key)
        if not (guest.sendings if method == "POST" else guest.looks).take():
            raise _RefusedError(429, "That is too much at once. Wait a moment.", retry=True)
        return guest

    async def _state(self, request: Request, guest: Guest) -> Response:
        view = await self._changed(request, guest, guest.view)
        return Response(view.json, media_type="application/json")

    async def _stage(self, request: Request, guest: Guest) -> Response:
        return (await self._changed(request, guest, guest.arena.stage)).response()

    async def _changed(self, request: Request, guest: Guest, latest: Latest[V]) -> V:
        """Wait a while for a version other than `?after=`. One wait too many ends the oldest."""
        request.scope[LASTING] = True
        woken, give_up_at = asyncio.Event(), time.monotonic() + LONGEST_WAIT
        guest.waits.append(woken)
        if len(guest.waits) > MOST_WAITS:
            guest.waits.pop(0).set()
        try:
            while True:
                woken.clear()
                view, left = await latest.at(self._guests.pulse), give_up_at - time.monotonic()
                over = left <= 0 or woken not in guest.waits or self._guests.hung_up
                if over or view.version != request.query_params.get("after"):
                    # The link may have ended during the wait, and the view be its successor's.
                    await self._holder(guest.key)
                    return view
                with suppress(TimeoutError):
                    await asyncio.wait_for(woken.wait(), min(left, latest.until - time.time()))
                await self._holder(guest.key)
        finally:
            del request.scope[LASTING]
            with suppress(ValueError):
                guest.waits.remove(woken)

    async def _orders(self, request: Request, guest: Guest) -> Response:
        try:
            sent = Sending.model_validate_json(await _body(request))
        except ValidationError:
            words = "That cannot be read. Send JSON with an “id”, a “day” and a list of “orders”."
            raise _RefusedError(400, words) from None
        # A body can be held back until after its link has ended.
        await self._holder(guest.key)
        send = partial(guest.player.send, sent.orders, day=sent.day, id=sent.id, terms=sent.terms)
        if sent.day:
            await guest.arena.postbox.post(send)
        else:
            # Bots may think after a move, and must not hold the file meanwhile.
            async with guest.moving:
                await on_a_senders_thread(send)
        return JSONResponse({"recorded": True})

    async def _portrait(self, request: Request, guest: Guest) -> Response:
        asked = self._guests.games, guest.arena.season, request.path_params["id"]
        if image := await asyncio.to_thread(portrait_in, *asked):
            return Response(image, media_type="image/webp")
        return JSONResponse({"error": "There is no such portrait."}, 404)


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_BODY:
                raise _RefusedError(413, f"That is over {LARGEST_BODY // 1024} KB. Send less.")
    except ClientDisconnect:
        raise _RefusedError(400, "That arrived only in part. Send it again.") from None
    return body
