"""Everything that a player's link answers. Only a `POST` changes anything."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

import gamemaker as gm
from gamemaker.errors import GoneError, NotYetError
from gamemaker.host.posts import own_card
from gamemaker.host.review import finished
from gamemaker.services import schedule
from gamemaker.services.links import KEY_LENGTH
from gamemaker.services.players import mark_of
from gamemaker_dashboard.server.assets import STATIC, shipped
from gamemaker_dashboard.server.bodies import TooLargeError, body_within
from gamemaker_dashboard.server.connections import LASTING
from gamemaker_dashboard.server.headers import policy
from gamemaker_dashboard.web.player.group_commit import on_a_senders_thread
from gamemaker_dashboard.web.player.photos import Photos
from gamemaker_dashboard.web.player.player_links import Latest, LinkHolder, OwnView, PlayerLinks
from gamemaker_dashboard.web.player.rate_limit import TooOftenError
from gamemaker_dashboard.web.player.rush import RUSH
from gamemaker_dashboard.web.stream.feed import Encoded

LARGEST_BODY = 16 * 1024
LONGEST_WAIT = 20.0
MOST_WAITS = 8
HOLD_SECONDS = 0.1
"""A refusal is held this long, so that a flood of them costs little."""

V = TypeVar("V", OwnView, Encoded)
Endpoint = Callable[[Request, LinkHolder], Awaitable[Response]]
OtherPage = Callable[[str], Awaitable[Response | None]]
_UNKNOWN = "This link does not work any more. Ask the host for a new one."
_TOO_LARGE = f"That is over {LARGEST_BODY // 1024} KB. Send less."
_BUSY = "The site is busy. Try again shortly."
# A chat app may take the text that follows a link for a part of it.
_KEY_AND_MORE = re.compile(rf"([0-9a-f]{{{KEY_LENGTH}}})(?![\w-])")
_PRIVATE = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": f"{policy()}; frame-ancestors 'none'",
    "X-Robots-Tag": "noindex",
}
_APP = {
    "name": "The Games",
    # It is relative to the manifest, and so is that player's own page.
    "start_url": "./",
    "scope": "/p/",
    "display": "standalone",
    "background_color": "#0b0c10",
    "theme_color": "#0b0c10",
    "icons": [
        {"src": f"/assets/player/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in (192, 512)
    ],
}


class Sending(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
    id: str
    day: int
    orders: list[Any]
    terms: dict[str, str] | None = None


_STATUSES = {
    TooOftenError: 429,
    TooLargeError: 413,
    GoneError: 404,
    gm.InputError: 400,
    gm.StorageError: 503,
}


def _refusal(error: gm.GamemakerError) -> Response:
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 409)
    # A storage error's own words may hold the path of the games file.
    words = {404: _UNKNOWN, 503: _BUSY}.get(status) or str(error)
    if isinstance(error, NotYetError | gm.StorageError):
        # The very same request may succeed in a moment.
        return JSONResponse({"error": words, "retry": True}, status, {"Retry-After": "1"})
    return JSONResponse({"error": words}, status)


class Links:
    def __init__(self, holders: PlayerLinks, applicants_page: OtherPage | None = None) -> None:
        self._holders, self._applicants_page = holders, applicants_page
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
            Route("/p/{key}/portrait", self._keyed(Photos().answer), methods=["GET", "POST"]),
            Route("/p/{key}/app.webmanifest", self._keyed(self._manifest)),
            Route("/p/{key}/deadlines.ics", self._keyed(self._calendar)),
            Route("/p/{key}/card", self._keyed(self._card)),
            Route("/p/{key}/review", self._keyed(self._review)),
            # A worker can look after only the pages beside it.
            Route("/p/worker.js", shipped("player/worker.js").respond),
            Route("/p/{key}", self._page),
            Route("/p/{key}/", self._page),
        ]

    async def _page(self, request: Request) -> Response:
        found = _KEY_AND_MORE.match(request.path_params["key"])
        if found and self._applicants_page and (page := await self._applicants_page(found[1])):
            return page
        status = 200
        try:
            await self._admit(found[1] if found else "", "GET")
        except gm.GamemakerError as error:
            await asyncio.sleep(HOLD_SECONDS)
            # After any other refusal, the page itself keeps trying.
            status = 404 if isinstance(error, GoneError) else 200
        return HTMLResponse(self._pages[status], status, _PRIVATE)

    def _keyed(self, endpoint: Endpoint) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            try:
                holder = await self._admit(request.path_params["key"], request.method)
                response = await endpoint(request, holder)
            except gm.GamemakerError as error:
                await asyncio.sleep(HOLD_SECONDS)
                response = _refusal(error)
            response.headers.update(_PRIVATE)
            return response

        return answer

    async def _holder(self, key: str) -> LinkHolder:
        if holder := await self._holders.holding(key):
            return holder
        raise GoneError

    async def _admit(self, key: str, method: str) -> LinkHolder:
        holder = await self._holder(key)
        if not (holder.sendings if method == "POST" else holder.looks).take():
            raise TooOftenError("That is too much at once. Wait a moment.")
        return holder

    async def _state(self, request: Request, holder: LinkHolder) -> Response:
        """After both versions, it waits for the stage too, so that a page needs one request."""
        after = request.query_params.get("after", "")
        stage = [holder.shared.stage] if "." in after else []
        await self._wait(request, holder, holder.view, *stage)
        view, staged = await self._now(holder.view), await self._now(holder.shared.stage)
        # The link may have ended meanwhile, and the view be its successor's.
        await self._holder(holder.key)
        # The Date header is as old as the request, which may have waited.
        headers = {"Sent-At": str(time.time()), "View-Version": f"{view.version}.{staged.version}"}
        return Response(view.json, media_type="application/json", headers=headers)

    async def _stage(self, request: Request, holder: LinkHolder) -> Response:
        await self._wait(request, holder, holder.shared.stage)
        return (await self._now(holder.shared.stage)).response()

    async def _now(self, latest: Latest[V]) -> V:
        return await latest.at(self._holders.file_version)

    async def _wait(self, request: Request, holder: LinkHolder, *views: Latest[Any]) -> None:
        """Wait a while for versions other than `?after=`. One wait too many ends the oldest."""
        request.scope[LASTING] = True
        woken, give_up_at = asyncio.Event(), time.monotonic() + LONGEST_WAIT
        holder.waits.append(woken)
        if len(holder.waits) > MOST_WAITS:
            holder.waits.pop(0).set()
        try:
            while True:
                woken.clear()
                versions = ".".join([(await self._now(each)).version for each in views])
                left = give_up_at - time.monotonic()
                over = left <= 0 or woken not in holder.waits or self._holders.hung_up
                if over or versions != request.query_params.get("after"):
                    return
                due_in = min(each.until for each in views) - time.time()
                with suppress(TimeoutError):
                    await asyncio.wait_for(woken.wait(), min(left, due_in))
                await self._holder(holder.key)
        finally:
            del request.scope[LASTING]
            with suppress(ValueError):
                holder.waits.remove(woken)

    async def _orders(self, request: Request, holder: LinkHolder) -> Response:
        try:
            sent = Sending.model_validate_json(await body_within(request, LARGEST_BODY, _TOO_LARGE))
        except ValidationError:
            words = "That cannot be read. Send JSON with an “id”, a “day” and a list of “orders”."
            raise gm.InputError(words) from None
        # A body can be held back until after its link has ended.
        await self._holder(holder.key)
        send = partial(holder.player.send, sent.orders, day=sent.day, id=sent.id, terms=sent.terms)
        if sent.day:
            with RUSH.an_order():
                await holder.shared.group_commit.post(send)
        else:
            # Bots may think after a move, and must not hold the file meanwhile.
            async with holder.moving:
                await on_a_senders_thread(send)
        marked = {"Order-Mark": mark_of(sent.id)} if sent.day else None
        return JSONResponse({"recorded": True}, headers=marked)

    async def _card(self, _: Request, holder: LinkHolder) -> Response:
        async with holder.shared.ending:
            card = await asyncio.to_thread(own_card, holder.shared.season.journal, holder.tribute)
        return JSONResponse(card)

    async def _review(self, _: Request, holder: LinkHolder) -> Response:
        """The review is passed around, so its address must hold no key."""
        async with holder.shared.ending:
            if not await asyncio.to_thread(finished, holder.shared.season.journal):
                raise gm.RuleError("There is no review yet. It comes once the Games are over.")
        return RedirectResponse(f"/review/{holder.shared.season.id}", 303)

    async def _manifest(self, *_: object) -> Response:
        return JSONResponse(_APP, media_type="application/manifest+json")

    async def _calendar(self, _: Request, holder: LinkHolder) -> Response:
        file = await asyncio.to_thread(schedule.calendar, holder.shared.season.journal)
        named = {"Content-Disposition": 'inline; filename="deadlines.ics"'}
        return Response(file, headers=named, media_type="text/calendar")

    async def _portrait(self, request: Request, holder: LinkHolder) -> Response:
        asked = request.path_params["id"], holder.shared.season.id
        if image := await asyncio.to_thread(self._holders.games.store.picture, *asked):
            return Response(image, media_type="image/webp")
        return JSONResponse({"error": "There is no such portrait."}, 404)
