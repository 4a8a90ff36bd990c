"""Starting the panel."""

import threading
import webbrowser
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

import gamemaker as gm
from gamemaker_dashboard import faults, runtime, theme
from gamemaker_dashboard.guard import OwnOriginOnly
from gamemaker_dashboard.network import LOOPBACK, listen
from gamemaker_dashboard.routes import ROUTES

SCRIPT = Path(__file__).with_name("app.py")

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
    "server.maxUploadSize": 10,
}


def run_panel(games: gm.Games, options: Namespace) -> None:
    listen(LOOPBACK, options.port, "--port").close()
    runtime.start(runtime.Runtime(games))
    address = f"http://{LOOPBACK}:{options.port}"

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        faults.log_beside(games.path)
        print(f"Gamemaker is running at {address}\nYour games are in {games.path}")
        print("Press Ctrl-C to stop.")
        if not options.no_browser:
            opener = threading.Timer(0.3, webbrowser.open, [address])
            opener.daemon = True
            opener.start()
        yield

    app = st.App(
        SCRIPT,
        lifespan=lifespan,
        routes=ROUTES,
        middleware=[Middleware(OwnOriginOnly)],
        on_script_error=faults.apologise,
    )
    where = {"server.address": LOOPBACK, "server.port": options.port}
    app.run(config=SETTINGS | theme.STREAMLIT_THEME | where)
