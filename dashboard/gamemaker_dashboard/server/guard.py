"""Keeps other websites out of the panel."""

import socket
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose, WebSocketDisconnected

from gamemaker_dashboard.server.network import is_loopback

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")


async def refuse(response: Response, scope: Scope, receive: Receive, send: Send) -> None:
    await (WebSocketClose(1008) if scope["type"] == "websocket" else response)(scope, receive, send)


class OwnOriginOnly:
    """Refuses a foreign Host or Origin before Streamlit, which would look its own address up."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        beyond = [] if is_loopback(host) else [machine, f"{machine.removesuffix('.local')}.local"]
        self._names = {*LOOPBACK_NAMES, host.lower(), *beyond}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._is_own(scope):
            # Half a request, or a tab that is gone when Streamlit says goodbye, is no fault to log.
            with suppress(ClientDisconnect, WebSocketDisconnected):
                await self._app(scope, receive, send)
        else:
            words = "Open the panel at the address that Gamemaker printed when it started."
            await refuse(PlainTextResponse(words, 403), scope, receive, send)

    def _is_own(self, scope: Scope) -> bool:
        headers, reached_at = Headers(scope=scope), (scope.get("server") or ("",))[0]
        host = headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        own = name in self._names or name == reached_at
        return own and headers.get("origin") in (None, f"http://{host}")
