"""Everything that the stream port answers. No route writes."""

from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

import gamemaker as gm
from gamemaker.host.objects import HostGames
from gamemaker_dashboard.server.assets import File, assets, respond, shipped
from gamemaker_dashboard.server.headers import for_the_public, with_headers
from gamemaker_dashboard.web.stream import review
from gamemaker_dashboard.web.stream.audience import Audience
from gamemaker_dashboard.web.stream.checker import checker_page
from gamemaker_dashboard.web.stream.feed import Feed
from gamemaker_dashboard.web.stream.obs import waiting_room

Endpoint = Callable[[Request], Awaitable[Response]]


def application(games: HostGames, feed: Feed, audience: Audience) -> Starlette:
    def receipt(part: str, code: str) -> bytes:
        found = games.on_air.receipt(code)
        return ((found and getattr(found, part)) or "").encode()

    routes = [
        Route("/", shipped("viewer/phone.html").respond),
        Route("/overlay", shipped("viewer/overlay.html").respond),
        Route("/obs", waiting_room),
        Route("/verify", File(checker_page().encode(), ".html").respond),
        Route("/state", audience.state),
        Route("/events", audience, methods=["GET"]),
        Route("/rules.txt", _stored(feed, lambda _: games.on_air.rules().encode(), ".txt")),
        Route("/review", review.page_of(lambda _: games.on_air.journal())),
        Route(review.SCRIPT, review.script),
        assets("stage/", "viewer/", "fonts/", "emblem.svg"),
        Route("/portraits/{key}.webp", _stored(feed, games.on_air.picture, ".webp")),
        Route("/receipts/{key}.txt", _stored(feed, partial(receipt, "text"), ".txt")),
        Route("/proofs/{key}.json", _stored(feed, partial(receipt, "proof"), ".json")),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(with_headers, for_the_public)],
        exception_handlers={gm.GamemakerError: _unavailable},
    )


def _stored(feed: Feed, fetch: Callable[[str], bytes | None], suffix: str) -> Endpoint:
    # A crowd asking for one portrait reads the games file once, until that file changes.
    @lru_cache(maxsize=256)
    def find(key: str, _reading: int) -> File | None:
        body = fetch(key)
        return File(body, suffix) if body else None

    async def endpoint(request: Request) -> Response:
        file = await run_in_threadpool(find, request.path_params.get("key", ""), feed.readings)
        return await respond(file, request)

    return endpoint


async def _unavailable(_: Request, __: Exception) -> Response:
    # The error's own words may hold the path of the games file.
    return PlainTextResponse("That cannot be read just now. Try again shortly.", 503)
