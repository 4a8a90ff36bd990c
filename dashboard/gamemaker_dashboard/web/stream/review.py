"""The players' review of a finished season, worked out once for each state of it."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable
from functools import cache
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from gamemaker.common.markup import tag
from gamemaker.host.review import Finished, finished, page_for_the_site
from gamemaker.services.journal import Journal
from gamemaker_dashboard.server.assets import File
from gamemaker_dashboard.server.headers import policy
from gamemaker_dashboard.server.warm_up import load_charts

SCRIPT = "/review.js"
_FONTS = "/assets/fonts/fonts.css"
_HEADERS = {
    # It names no script of the page's own, so nothing that a name might smuggle in can run.
    "Content-Security-Policy": f"{policy()}; frame-ancestors 'none'",
    "X-Robots-Tag": "noindex",
}
_NOT_YET = "There is no review yet", "It is here once the Games are over."
_PREPARING = "The review is being prepared", "It opens here by itself. Keep this page open."
_FAILED = "The review could not be made", "Tell the host."


class _Made(NamedTuple):
    of: object
    page: File | None
    """None after a fault, so that a crowd does not bring the fault about again and again."""


class Reviews:
    """One is worked out at a time, and nothing queues: a page that is waiting asks again."""

    def __init__(self) -> None:
        self._made: dict[str, _Made] = {}
        self._working = threading.Lock()

    def ready(self, season: Finished) -> _Made | None:
        """Return its review, or else begin on it if nothing else is under way."""
        if not self._is_made(season) and self._working.acquire(blocking=False):
            # A daemon, so that Ctrl-C does not wait for a large season.
            threading.Thread(target=self._make, args=[season], name="review", daemon=True).start()
        return self._made[season.id] if self._is_made(season) else None

    def _is_made(self, season: Finished) -> bool:
        return season.id in self._made and self._made[season.id].of == season.version

    def _make(self, season: Finished) -> None:
        try:
            if not self._is_made(season):
                self._made[season.id] = _Made(season.version, _page(season))
        finally:
            self._working.release()


def _page(season: Finished) -> File | None:
    try:
        load_charts()
        _script()
        return File(page_for_the_site(season, SCRIPT, _FONTS).encode(), ".html")
    except Exception:
        logging.getLogger("gamemaker").exception("Gamemaker could not make the review.")
        return None


@cache
def _script() -> File:
    from gamemaker.stats.review import page

    return File(page.script().encode(), ".js")


_REVIEWS = Reviews()
"""Every port shares it."""


def page_of(find: Callable[[Request], Journal | None]) -> Callable[[Request], Awaitable[Response]]:
    # A crowd takes up one thread, and leaves the rest to the players.
    looking = asyncio.Lock()

    def look(request: Request) -> Finished | None:
        journal = find(request)
        return finished(journal) if journal else None

    async def page(request: Request) -> Response:
        async with looking:
            season = await asyncio.to_thread(look, request)
        if season is None:
            response = _plain(404, *_NOT_YET)
        elif (made := _REVIEWS.ready(season)) is None:
            response = _plain(202, *_PREPARING)
            response.headers["Refresh"] = "3"
        else:
            response = await made.page.respond(request) if made.page else _plain(500, *_FAILED)
        response.headers.update(_HEADERS)
        return response

    return page


async def script(request: Request) -> Response:
    """No page needs it before the first review has been made, which also compresses it."""
    if not _script.cache_info().currsize:
        return _plain(404, *_NOT_YET)
    return await _script().respond(request)


def _plain(status: int, title: str, words: str) -> Response:
    style = "max-width: 28rem; margin: 30vh auto; padding: 1rem; font: 18px/1.5 var(--plain)"
    said = tag("main", tag("h1", title, style="font: 1.3em var(--titles)"), words, style=style)
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="icon" href="/assets/emblem.svg">'
        f'<link rel="stylesheet" href="/assets/viewer/base.css">{tag("title", title)}{said}',
        status,
        {"Cache-Control": "no-store"},
    )
