"""The passcode: the way to a sign-in on the panel's own port, for phones on the Wi-Fi."""

import asyncio
import hashlib
import hmac
import re
import secrets
import time
from collections import deque
from urllib.parse import parse_qs

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

import gamemaker as gm
from gamemaker.common.markup import Markup, tag
from gamemaker.host.sign_ins import Admission, SignIns
from gamemaker_dashboard.server import sign_in
from gamemaker_dashboard.server.guard import refuse
from gamemaker_dashboard.server.network import is_loopback

ENTER = "/_panel/enter"
SHORTEST = 8
TRIES_EACH, TRIES_IN_ALL, TRIES_SECONDS = 5, 30, 60
_LONGEST_FORM = 2048
# Without the letters and digits that look alike.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_OWN_PAGE = re.compile(r"http://[^/]+(/[a-z]*(?:\?[a-z0-9=&]+)?)")
_FIELD = Markup(
    '<input id="passcode" name="passcode" type="password" autocapitalize="none" required>'
)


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
    def __init__(self, app: ASGIApp, passcode: str, port: int, sign_ins: SignIns) -> None:
        self._app, self._passcode, self._sign_ins = app, passcode, sign_ins
        self._cookie = f"gamemaker-{port}"
        self._tries = Tries()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            host = sign_in.signed_in(self._sign_ins, scope, self._cookie)
            if host and scope["path"] != ENTER:
                await sign_in.serve_as(host, self._sign_ins, self._app, scope, receive, send)
                return
            answer = await self._answer(scope, receive, host)
        except gm.StorageError as error:
            answer = PlainTextResponse(str(error), 503)
        await refuse(answer, scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, host: Admission | None) -> Response:
        if scope["type"] == "http" and scope["path"] == ENTER:
            return sign_in.redirect("/") if host else await self._enter(Request(scope, receive))
        if "text/html" in HTTPConnection(scope).headers.get("accept", ""):
            return _form("", 401)
        words = "The passcode is needed. Enter it in a new tab, and keep this page open."
        return PlainTextResponse(words, 401)

    async def _enter(self, request: Request) -> Response:
        given = (await _offered(request)).strip()
        address = request.client.host if request.client else ""
        if not given:
            return _form("", 401)
        if self._tries.used_up(address):
            response = _form("Too many wrong tries. Wait a minute, then try again.", 429)
            response.headers["Retry-After"] = str(TRIES_SECONDS)
            return response
        if not _same(given, self._passcode):
            self._tries.count(address)
            return _form("That is not the passcode. Ask the host for it.", 401)
        key = await asyncio.to_thread(self._sign_ins.use_passcode, sign_in.device_of(request))
        came_from = _OWN_PAGE.fullmatch(request.headers.get("referer", ""))
        return sign_in.welcome(came_from[1] if came_from else "/", self._cookie, key, secure=False)


async def _offered(request: Request) -> str:
    """Return the passcode from the form, or from the link in the QR code."""
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > _LONGEST_FORM:
                return ""
    except ClientDisconnect:
        return ""
    form = parse_qs(body.decode(errors="replace"))
    return form.get("passcode", [request.query_params.get("passcode", "")])[0]


def _form(problem: str, status: int) -> Response:
    label = tag("label", "The host's passcode", **{"for": "passcode"})
    fields = label, _FIELD, tag("button", "Enter the control room"), tag("p", problem, role="alert")
    form = tag("form", *fields, method="post", action=ENTER)
    # The referrer leads back to the page that was wanted.
    return sign_in.page(status, form, referrer="same-origin")
