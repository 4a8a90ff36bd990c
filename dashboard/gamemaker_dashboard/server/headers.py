"""The headers that tell a browser what a page may do."""

import base64
import hashlib
import re
from collections.abc import Callable
from typing import Literal

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_INLINE_SCRIPT = re.compile(r"<script(?![^>]* src=)[^>]*>(.+?)</script>", re.DOTALL)


def policy(page: str = "", forms: Literal["none", "self"] = "none") -> str:
    """Public pages share the panel's origin, so they run only our files and that page's scripts."""
    digests = (hashlib.sha256(each.encode()).digest() for each in _INLINE_SCRIPT.findall(page))
    own = "".join(f" 'sha256-{base64.b64encode(each).decode()}'" for each in digests)
    return (
        f"default-src 'self'; script-src 'self'{own}; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data: blob:; font-src 'self' data:; object-src 'none'; "
        f"base-uri 'none'; form-action '{forms}'"
    )


def for_the_public(headers: MutableHeaders) -> None:
    headers.setdefault("Content-Security-Policy", policy())
    headers.setdefault("Referrer-Policy", "no-referrer")
    headers.setdefault("X-Content-Type-Options", "nosniff")


def for_the_panel(headers: MutableHeaders) -> None:
    headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    headers["X-Frame-Options"] = "DENY"
    headers["Cross-Origin-Resource-Policy"] = "same-origin"
    headers["Referrer-Policy"] = "same-origin"
    # A proxy's cache would hand a download on to someone who has not signed in.
    kept = headers.get("Cache-Control", "no-cache").replace("public, ", "")
    headers["Cache-Control"] = f"private, {kept}"


def with_headers(app: ASGIApp, add: Callable[[MutableHeaders], None]) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                add(MutableHeaders(scope=message))
            await send(message)

        await app(scope, receive, sending)

    return answer
