"""What a host's link and the passcode share: a cookie, a page, and serving a signed-in tab."""

import asyncio
from contextlib import suppress
from string import Template

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import gamemaker as gm
from gamemaker.common.markup import Markup, tag
from gamemaker.host.sign_ins import SIGN_IN_DAYS, Admission, SignIns
from gamemaker_dashboard.server.assets import STATIC

SIGNED_IN = "gamemaker-sign-in"
"""Names the sign-in's id: in a request's scope, and for the panel in a header."""
CHECK_SECONDS = 1.0
_NO_STORE = {"Cache-Control": "no-store"}
_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# The first that a browser's description holds. An Android's also says Linux, and an iPhone's Mac.
_DEVICES = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def signed_in(sign_ins: SignIns, scope: Scope, cookie: str) -> Admission | None:
    key = HTTPConnection(scope).cookies.get(cookie)
    return sign_ins.holding(key, "sign-in") if key else None


def device_of(connection: HTTPConnection) -> str:
    described = connection.headers.get("user-agent", "")
    return next((each for each in _DEVICES if each in described), "")


def redirect(to: str) -> Response:
    """The address is relative, since behind a proxy ours is not the one that the browser used."""
    return RedirectResponse(to, 303, _NO_STORE)


def welcome(to: str, cookie: str, key: str, *, secure: bool) -> Response:
    response = redirect(to)
    response.set_cookie(
        cookie, key, SIGN_IN_DAYS * 24 * 3600, secure=secure, httponly=True, samesite="lax"
    )
    return response


def page(status: int, *content: Markup, referrer: str = "no-referrer") -> Response:
    whole = Template((STATIC / "panel" / "sign-in.html").read_text("utf-8"))
    headers = {"Content-Security-Policy": _POLICY, "Referrer-Policy": referrer}
    return HTMLResponse(
        whole.substitute(content=tag("main", tag("h1", "Gamemaker"), *content)),
        status,
        _NO_STORE | headers | {"X-Robots-Tag": "noindex"},
    )


async def serve_as(
    host: Admission, sign_ins: SignIns, app: ASGIApp, scope: Scope, receive: Receive, send: Send
) -> None:
    """A tab's websocket ends with its sign-in, and nothing that it sends afterwards is read."""

    def holds() -> bool:
        with suppress(gm.StorageError):
            return sign_ins.by_id(host.id) is not None
        return False

    async def while_signed_in() -> Message:
        message = asyncio.ensure_future(receive())
        try:
            while True:
                arrived, _ = await asyncio.wait([message], timeout=CHECK_SECONDS)
                if not holds():
                    break
                if arrived:
                    return message.result()
        finally:
            message.cancel()
        with suppress(OSError, RuntimeError):  # The tab has gone already.
            await send({"type": "websocket.close", "code": 1008})
        return {"type": "websocket.disconnect", "code": 1008}

    scope[SIGNED_IN] = host.id
    await app(scope, while_signed_in if scope["type"] == "websocket" else receive, send)
