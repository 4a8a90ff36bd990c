"""Keeps other websites, and tunnels, out of the panel's own port."""

import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from gamemaker_dashboard.server.network import is_loopback

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip", "tailscale-")


async def refuse(response: Response, scope: Scope, receive: Receive, send: Send) -> None:
    await (WebSocketClose(1008) if scope["type"] == "websocket" else response)(scope, receive, send)


def host_name(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None


class OwnOriginOnly:
    """Refuses a foreign Host or Origin."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        beyond = [] if is_loopback(host) else [machine, f"{machine.removesuffix('.local')}.local"]
        self._names = {*LOOPBACK_NAMES, host.lower(), *beyond}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._is_own(scope):
            await self._app(scope, receive, send)
        else:
            words = "Open the panel at the address that Gamemaker printed when it started."
            await refuse(PlainTextResponse(words, 403), scope, receive, send)

    def _is_own(self, scope: Scope) -> bool:
        headers, reached_at = Headers(scope=scope), (scope.get("server") or ("",))[0]
        host = headers.get("host", "")
        own = host_name(host) in {*self._names, reached_at}
        return own and headers.get("origin") in (None, f"http://{host}")


class NotForwarded:
    """A port that asks for no sign-in must never be the end of a tunnel."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if any(name.startswith(_FORWARDING) for name in Headers(scope=scope)):
            words = "This port is for this computer alone. Use Put it online, in Settings."
            await refuse(PlainTextResponse(words, 403), scope, receive, send)
        else:
            await self._app(scope, receive, send)
