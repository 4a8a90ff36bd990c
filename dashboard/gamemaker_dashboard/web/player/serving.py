"""The players' port, on an event loop of its own, so that the panel never queues behind it."""

import asyncio
import socket
import threading

from starlette.applications import Starlette
from starlette.types import ASGIApp, Receive, Scope, Send

from gamemaker.host.objects import HostGames
from gamemaker_dashboard.server.assets import assets
from gamemaker_dashboard.server.ports import answering
from gamemaker_dashboard.web.player.player_links import PlayerLinks
from gamemaker_dashboard.web.player.rate_limit import RateLimit
from gamemaker_dashboard.web.player.routes import HOLD_SECONDS, Links
from gamemaker_dashboard.web.stream.serving import viewers_routes

MOST_VIEWERS = 120
"""A quick tunnel carries 200 requests at a time, and the players must have room."""
_STOP_SECONDS = 0.05


def application(holders: PlayerLinks, viewers: Starlette) -> Starlette:
    own_files = assets("player/", "table/", "stage/", "viewer/", "fonts/", "emblem.svg")
    app = Starlette(
        routes=[*Links(holders).routes(), own_files, *viewers.routes],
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


async def serve(
    games: HostGames, sockets: list[socket.socket], most_waiting: int, stop: threading.Event
) -> None:
    holders = PlayerLinks(games)
    following = asyncio.create_task(holders.follow())
    async with (
        viewers_routes(games, min(MOST_VIEWERS, most_waiting)) as viewers,
        answering(_paced(application(holders, viewers)), sockets, most_waiting),
    ):
        while not stop.is_set():
            await asyncio.sleep(_STOP_SECONDS)
        following.cancel()
        holders.hang_up()
