"""The panel as an application of our own server: Streamlit, mounted behind our guards."""

import os
import socket
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

import streamlit as st
from pydantic.alias_generators import to_snake
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount
from starlette.types import ASGIApp

from gamemaker.common.limits import LARGEST_EXPORT
from gamemaker_dashboard.panel import theme
from gamemaker_dashboard.panel.app import draw_page
from gamemaker_dashboard.panel.routes import ROUTES
from gamemaker_dashboard.panel.workarounds.rerun_queue import RequestsInTurn
from gamemaker_dashboard.server import faults
from gamemaker_dashboard.server.already_running import SIGNATURE
from gamemaker_dashboard.server.guard import OwnOriginOnly
from gamemaker_dashboard.server.passcode import PasscodeOnly
from gamemaker_dashboard.server.ports import answering

MOUNT = ""
"""Every address in the panel is relative to this."""
_PING_SECONDS = 30
_COMPRESSION = 4
"""Level 6 takes twice the time, to save a twentieth."""
_LARGEST_MESSAGE = 200 * 2**20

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
    "server.fileWatcherType": "none",
    "server.headless": True,
    # Streamlit refuses more than this whatever a field allows, so each field sets its own limit.
    "server.maxUploadSize": LARGEST_EXPORT // 2**20,
}


@asynccontextmanager
async def panel_application(host: str, port: int) -> AsyncIterator[ASGIApp]:
    _configure(SETTINGS | theme.STREAMLIT_THEME | {"server.address": host, "server.port": port})
    # Given a script instead, Streamlit would put its folder where it could hide a library.
    panel = st.App(draw_page, routes=ROUTES, on_script_error=faults.apologise)
    async with panel.lifespan()(panel):
        # Streamlit sends its own scripts uncompressed.
        yield GZipMiddleware(RequestsInTurn(panel), compresslevel=_COMPRESSION)


def serving_the_panel(
    panel: ASGIApp, passcode: str, most_waiting: int, listener: socket.socket, name: str = ""
) -> AbstractAsyncContextManager[None]:
    """It answers to the listener's address, or to the `name` that the host gave for it."""
    address, port = listener.getsockname()[:2]
    asks = [Middleware(PasscodeOnly, passcode, port)] if passcode else []
    return answering(
        OwnOriginOnly(Starlette(routes=[Mount(MOUNT, panel, middleware=asks)]), name or address),
        [listener],
        most_waiting,
        headers=[SIGNATURE],
        ws="auto",
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_max_size=_LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_keep_alive=5,
    )


def _configure(settings: dict[str, object]) -> None:
    for key, value in settings.items():
        name = "_".join(map(to_snake, ["streamlit", *key.split(".")])).upper()
        os.environ[name] = str(value).lower() if isinstance(value, bool) else str(value)
