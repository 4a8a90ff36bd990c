"""Streamlit drops a tab's request if the next one arrives before its callbacks have begun."""

import asyncio
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

_LONGEST_WAIT_SECONDS = 2
_DRAWING = ("delta", "ref_hash", "script_finished")


class RequestsInTurn:
    """Hands on a request to run the page only once the one before has begun to draw it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        drawing, started = asyncio.Event(), False
        drawing.set()

        async def in_turn() -> Message:
            nonlocal started
            message = await receive()
            if BackMsg.FromString(message.get("bytes") or b"").HasField("rerun_script"):
                with suppress(TimeoutError):
                    await asyncio.wait_for(drawing.wait(), _LONGEST_WAIT_SECONDS)
                drawing.clear()
                started = False
            return message

        async def watching(message: Message) -> None:
            nonlocal started
            if not drawing.is_set():
                kind = ForwardMsg.FromString(message.get("bytes") or b"").WhichOneof("type")
                started |= kind == "new_session"
                if started and kind in _DRAWING:
                    drawing.set()
            await send(message)

        await self._app(
            scope, *((in_turn, watching) if scope["type"] == "websocket" else (receive, send))
        )
