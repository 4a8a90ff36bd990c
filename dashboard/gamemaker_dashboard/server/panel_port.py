"""The panel as an application of our own server: Streamlit, mounted behind our guards."""

import os
import socket
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

import streamlit as st
from pydantic.alias_generators import to_snake
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnected

from gamemaker.common.limits import LARGEST_PICTURE
from gamemaker.files.source import refuse_paths
from gamemaker_dashboard.panel import theme
from gamemaker_dashboard.panel.app import draw_page
from gamemaker_dashboard.panel.routes import ROUTES
from gamemaker_dashboard.panel.workarounds.rerun_queue import RequestsInTurn
from gamemaker_dashboard.server import faults, runtime
from gamemaker_dashboard.server.already_running import SIGNATURE
from gamemaker_dashboard.server.guard import NotForwarded, OwnOriginOnly
from gamemaker_dashboard.server.headers import for_the_panel, with_headers
from gamemaker_dashboard.server.passcode import PasscodeOnly
from gamemaker_dashboard.server.ports import WEBSOCKETS, answering
from gamemaker_dashboard.server.sign_in import SIGNED_IN

_COMPRESSION = 4
"""Level 6 takes twice the time, to save a twentieth."""

SETTINGS = {
    "browser.gatherUsageStats": False,
    # Streamlit's own CSV download would turn a name like =1+1 into a formula.
    "client.disableDataExport": True,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "global.developmentMode": False,
    # Printing the welcome message looks up this machine's public address.
    "logger.hideWelcomeMessage": True,
    "logger.enableRich": False,
    "logger.level": "error",
    # One run at a time for each tab, so that a click is never handled twice.
    "runner.fastReruns": False,
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,
    # Our guards check each request's Origin, so this would only add a cookie that scripts can read.
    "server.enableXsrfProtection": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
}


@asynccontextmanager
async def panel_application(host: str, port: int) -> AsyncIterator[ASGIApp]:
    """It has no guard of its own: whatever serves it must check who asks."""
    # Streamlit refuses more than this whatever a field allows, so each field sets its own limit.
    largest = max(LARGEST_PICTURE, runtime.current().largest_export) // 2**20
    own = {"server.address": host, "server.port": port, "server.maxUploadSize": largest}
    _configure(SETTINGS | theme.STREAMLIT_THEME | own)
    refuse_paths()
    # Given a script instead, Streamlit would put its folder where it could hide a library.
    panel = st.App(draw_page, routes=ROUTES, on_script_error=faults.apologise)
    async with panel.lifespan()(panel):
        faults.log_beside(runtime.current().games.path)
        # Streamlit sends its own scripts uncompressed.
        packed = GZipMiddleware(RequestsInTurn(panel), compresslevel=_COMPRESSION)
        yield with_headers(once_admitted(packed), for_the_panel)


def once_admitted(app: ASGIApp) -> ASGIApp:
    """Tell the panel who the guard found, whatever the request itself claims."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        headers[SIGNED_IN] = scope.get(SIGNED_IN, "")
        # Behind a proxy Streamlit can take our Origin for another's, and look its own address up.
        del headers["origin"]
        # Half a request, or a tab that is gone when Streamlit says goodbye, is no fault to log.
        with suppress(ClientDisconnect, WebSocketDisconnected):
            await app(scope, receive, send)

    return answer


def serving_the_panel(
    panel: ASGIApp, passcode: str, most_waiting: int, listener: socket.socket, name: str = ""
) -> AbstractAsyncContextManager[None]:
    """It answers to the listener's address, or to the `name` that the host gave for it."""
    address, port = listener.getsockname()[:2]
    sign_ins = runtime.current().games.store.sign_ins
    guarded = PasscodeOnly(panel, passcode, port, sign_ins) if passcode else NotForwarded(panel)
    app = OwnOriginOnly(guarded, name or address)
    return answering(app, [listener], most_waiting, headers=[SIGNATURE], **WEBSOCKETS)


def _configure(settings: dict[str, object]) -> None:
    for key, value in settings.items():
        name = "_".join(map(to_snake, ["streamlit", *key.split(".")])).upper()
        os.environ[name] = str(value).lower() if isinstance(value, bool) else str(value)
