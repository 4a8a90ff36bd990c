"""All of the site's routes, on one port."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from gamemaker.host.objects import HostGames
from gamemaker_dashboard.server.assets import assets
from gamemaker_dashboard.server.ports import WEBSOCKETS, answering
from gamemaker_dashboard.web.player.player_links import PlayerLinks
from gamemaker_dashboard.web.player.rate_limit import RateLimit
from gamemaker_dashboard.web.player.routes import HOLD_SECONDS, Links
from gamemaker_dashboard.web.site.hosts import Hosts
from gamemaker_dashboard.web.site.join import Joining
from gamemaker_dashboard.web.stream.review import page_of
from gamemaker_dashboard.web.stream.serving import viewers_routes


def application(holders: PlayerLinks, viewers: Starlette, panel: ASGIApp) -> Starlette:
    store, joining = holders.games.store, Joining(holders)

    def health(_: Request) -> Response:
        """An unreadable file raises, which the viewers' handler answers with 503."""
        store.seasons.all()
        return PlainTextResponse("ok", headers={"Cache-Control": "no-store"})

    app = Starlette(
        routes=[
            *Hosts(store.sign_ins, panel).routes(),
            *Links(holders, joining.own_page).routes(),
            *joining.routes(),
            Route("/review/{id}", page_of(lambda to: holders.journal_of(to.path_params["id"]))),
            Route("/healthz", health),
            assets("player/", "table/", "stage/", "posts/", "viewer/", "fonts/", "emblem.svg"),
            *viewers.routes,
        ],
        middleware=viewers.user_middleware,
        exception_handlers=viewers.exception_handlers,
    )
    # A redirect would repeat the key.
    app.router.redirect_slashes = False
    return app


def _paced(app: ASGIApp) -> ASGIApp:
    """Hold a flood back that needs no key. Nothing is refused, since players' pages are in it."""
    keyless = RateLimit(at_once=2000, a_second=200)

    async def paced(scope: Scope, receive: Receive, send: Send) -> None:
        with_a_key = scope["path"].startswith("/p/") and scope["path"].endswith(
            ("/state", "/orders", "/stage")
        )
        if not (with_a_key or keyless.take()):
            await asyncio.sleep(HOLD_SECONDS)
        await app(scope, receive, send)

    return paced


@asynccontextmanager
async def serving_the_site(
    games: HostGames,
    panel: ASGIApp,
    limit: int,
    sockets: list[socket.socket],
    through_a_quick_tunnel: Callable[[], bool] = bool,
) -> AsyncIterator[None]:
    # An order gives way to the disk many times, and a host's redraw would keep it 5 ms each time.
    sys.setswitchinterval(0.0005)
    holders = PlayerLinks(games)
    async with (
        viewers_routes(games, limit, through_a_quick_tunnel) as viewers,
        answering(_paced(application(holders, viewers, panel)), sockets, limit, **WEBSOCKETS),
    ):
        following = asyncio.create_task(holders.follow())
        try:
            yield
        finally:
            following.cancel()
            holders.hang_up()
