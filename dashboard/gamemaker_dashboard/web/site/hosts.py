"""The only way from the site into the panel: a host's link, and the sign-in that it gives.

The cookie alone admits anyone. Where a request comes from proves nothing behind a proxy.
"""

import asyncio
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from gamemaker.common.markup import Markup, tag
from gamemaker.host.sign_ins import KEY_LENGTH, LINK_DAYS, SIGN_IN_DAYS, Admission, SignIns
from gamemaker_dashboard.server import sign_in
from gamemaker_dashboard.server.guard import LOOPBACK_NAMES, host_name, refuse
from gamemaker_dashboard.web.player.routes import HOLD_SECONDS

PANEL = "/host/"
COOKIE = "gamemaker-host"
# A chat app may take the text that follows a link for a part of it.
_KEY_AND_MORE = re.compile(rf"[0-9a-f]{{{KEY_LENGTH}}}(?![\w-])")
_OWN_BROWSER = (
    "Did this open inside Instagram, Discord or another chat app? Its browser forgets sign-ins, "
    "and this link works only once. Open its menu, and choose Open in browser first."
)


def is_at(address: str, headers: Headers, *other_origins: str) -> bool:
    """Whether it was sent to that site, by none of another site's pages.

    Some proxies put our own loopback address in Host. That admits nobody: it only is not refused.
    """
    sent_to = headers.get("host", "").lower()
    here = sent_to == urlsplit(address).netloc or host_name(sent_to) in LOOPBACK_NAMES
    return here and headers.get("origin") in (None, address, *other_origins)


class Hosts:
    def __init__(self, sign_ins: SignIns, panel: ASGIApp) -> None:
        self._sign_ins, self._panel = sign_ins, panel

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/h/{key}", self._link, methods=["GET", "POST"]),
            Route("/host", lambda _: sign_in.redirect(PANEL)),
            Mount("/host", self._guard),
        ]

    def _host(self, scope: Scope) -> Admission | None:
        """A sign-in by passcode has no address, and so never counts here."""
        host = sign_in.signed_in(self._sign_ins, scope, COOKIE)
        return host if host and host.address else None

    async def _guard(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Every request under /host/ passes here, whatever its route, its method or its kind."""
        if not (host := self._host(scope)):
            await refuse(_signed_out(), scope, receive, send)
        elif not is_at(host.address, Headers(scope=scope)):
            await refuse(_elsewhere(host), scope, receive, send)
        else:
            await sign_in.serve_as(host, self._sign_ins, self._panel, scope, receive, send)

    async def _link(self, request: Request) -> Response:
        found = _KEY_AND_MORE.match(request.path_params["key"])
        key, already = found[0] if found else "", self._host(request.scope)
        if not (link := self._sign_ins.holding(key, "link")):
            await asyncio.sleep(HOLD_SECONDS)
            return sign_in.redirect(PANEL) if already and request.method == "GET" else _spent()
        # A page that sends no referrer posts from the origin "null".
        if not is_at(link.address, request.headers, "null"):
            return _elsewhere(link)
        if request.method != "POST":
            return _invitation(key, link, already)
        cookie = await asyncio.to_thread(self._sign_ins.use_link, key, sign_in.device_of(request))
        if not cookie:
            return _spent()
        if already:
            await asyncio.to_thread(self._sign_ins.revoke, already.id)
        return sign_in.welcome(PANEL, COOKIE, cookie, secure=link.address.startswith("https:"))


def _invitation(key: str, link: Admission, already: Admission | None) -> Response:
    who = ("as ", tag("b", link.name)) if link.name else ("as the first host",)
    twice = "This browser is signed in already. If the link is for another, do not use it here."
    return sign_in.page(
        200,
        tag("p", "This link signs you in ", *who, f", on this browser, for {SIGN_IN_DAYS} days."),
        tag("p", twice if already else _OWN_BROWSER, css="warning"),
        tag("form", tag("button", "Enter the control room"), method="post", action=f"/h/{key}"),
    )


def _spent() -> Response:
    why = f"A host's link works once, within {LINK_DAYS} days."
    return sign_in.page(404, tag("h2", "This link does not work"), tag("p", why), _the_cure())


def _signed_out() -> Response:
    why = f"A sign-in lasts {SIGN_IN_DAYS} days, on one browser, unless it is revoked."
    return sign_in.page(401, tag("h2", "You are not signed in"), tag("p", why), _the_cure())


def _the_cure() -> Markup:
    return tag(
        "p",
        "Ask a host for a new link, from Settings. A server with no host has one in its log.",
    )


def _elsewhere(admission: Admission) -> Response:
    words = f"Open this at {admission.address}. A proxy must pass the Host header on unchanged."
    return sign_in.page(403, tag("p", words))
