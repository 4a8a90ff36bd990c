"""The passcode, checked in front of everything that the panel serves."""

import hashlib
import hmac
import re
import secrets
import time
from collections import deque
from urllib.parse import parse_qs

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

import gamemaker as gm
from gamemaker_dashboard.server.assets import STATIC
from gamemaker_dashboard.server.guard import refuse
from gamemaker_dashboard.server.network import is_loopback

ENTER = "/_panel/enter"
SHORTEST = 8
TRIES_EACH, TRIES_IN_ALL, TRIES_SECONDS = 5, 30, 60
_LONGEST_FORM = 2048
# Without the letters and digits that look alike.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_OWN_PAGE = re.compile(r"http://[^/]+((?:/[a-z]+)?/[a-z]*(?:\?[a-z0-9=&]+)?)")
_NO_STORE = {"Cache-Control": "no-store", "Referrer-Policy": "same-origin"}


def chosen(given: str | None, host: str) -> str:
    """Return the host's own passcode, or else a new one if other computers can reach the panel."""
    if not given:
        return "" if is_loopback(host) else generated()
    if len(given.strip()) < SHORTEST:
        raise gm.GamemakerError(
            f"A passcode needs {SHORTEST} characters. Lengthen it, or leave it out to be given one."
        )
    return given.strip()


def generated() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))


def _same(given: str, wanted: str) -> bool:
    """Compare digests, so that the time taken tells nothing, not even the length."""
    digests = [hashlib.sha256(each.encode(errors="replace")).digest() for each in (given, wanted)]
    return hmac.compare_digest(*digests)


class Tries:
    """The wrong passcodes of the last minute, by address."""

    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str]] = deque()

    def used_up(self, address: str) -> bool:
        while self._wrong and self._wrong[0][0] < time.monotonic() - TRIES_SECONDS:
            self._wrong.popleft()
        theirs = sum(each == address for _, each in self._wrong)
        return theirs >= TRIES_EACH or len(self._wrong) >= TRIES_IN_ALL

    def count(self, address: str) -> None:
        self._wrong.append((time.monotonic(), address))


class PasscodeOnly:
    def __init__(self, app: ASGIApp, passcode: str, port: int) -> None:
        self._app = app
        self._passcode = passcode
        self._cookie = f"gamemaker-{port}"
        # Unrelated to the passcode, so guessing cookies is no way round the limit on tries.
        self._ticket = secrets.token_urlsafe(32)
        self._tries = Tries()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"] == scope["root_path"] + ENTER:
            await (await self._enter(Request(scope, receive)))(scope, receive, send)
        elif self._has_entered(HTTPConnection(scope)):
            await self._app(scope, receive, send)
        elif "text/html" in HTTPConnection(scope).headers.get("accept", ""):
            await refuse(_form(scope, "", 401), scope, receive, send)
        else:
            words = "The passcode is needed. Enter it in a new tab, and keep this page open."
            await refuse(PlainTextResponse(words, 401), scope, receive, send)

    def _has_entered(self, connection: HTTPConnection) -> bool:
        return _same(connection.cookies.get(self._cookie, ""), self._ticket)

    async def _enter(self, request: Request) -> Response:
        given = (await _offered(request)).strip()
        address = request.client.host if request.client else ""
        if not given:
            return _form(request.scope, "", 401)
        if self._tries.used_up(address):
            response = _form(
                request.scope, "Too many wrong tries. Wait a minute, then try again.", 429
            )
            response.headers["Retry-After"] = str(TRIES_SECONDS)
            return response
        if not _same(given, self._passcode):
            self._tries.count(address)
            return _form(request.scope, "That is not the passcode. Ask the host for it.", 401)
        came_from = _OWN_PAGE.fullmatch(request.headers.get("referer", ""))
        welcome = RedirectResponse(
            came_from[1] if came_from else f"{request.scope['root_path']}/", 303, _NO_STORE
        )
        welcome.set_cookie(self._cookie, self._ticket, httponly=True, samesite="lax")
        return welcome


async def _offered(request: Request) -> str:
    """Return the passcode from the form, or from the link in the QR code."""
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _LONGEST_FORM:
            return ""
    form = parse_qs(body.decode(errors="replace"))
    return form.get("passcode", [request.query_params.get("passcode", "")])[0]


def _form(scope: Scope, problem: str, status: int) -> Response:
    page = (STATIC / "panel" / "passcode.html").read_text("utf-8")
    page = page.replace("$enter", scope["root_path"] + ENTER)
    return HTMLResponse(page.replace("$problem", problem), status, _NO_STORE)
