"""Keeps other websites out of the panel."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

OWN_NAMES = {"127.0.0.1", "localhost", "::1"}


async def refuse(response: Response, scope: Scope, receive: Receive, send: Send) -> None:
    await (WebSocketClose(1008) if scope["type"] == "websocket" else response)(scope, receive, send)


class OwnOriginOnly:
    """Refuses a foreign Host or Origin before Streamlit, which would look its own address up."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or self._is_own(Headers(scope=scope)):
            await self._app(scope, receive, send)
        else:
            words = "Open the panel at the address that Gamemaker printed when it started."
            await refuse(PlainTextResponse(words, 403), scope, receive, send)

    def _is_own(self, headers: Headers) -> bool:
        host = headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        return name in OWN_NAMES and headers.get("origin") in (None, f"http://{host}")
