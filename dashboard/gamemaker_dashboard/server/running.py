"""Starting the panel, and the stream port with it."""

import os
import threading
import webbrowser
from argparse import Namespace
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from streamlit.web.server.starlette import starlette_server

import gamemaker as gm
from gamemaker.common.limits import LARGEST_EXPORT
from gamemaker_dashboard.panel import theme
from gamemaker_dashboard.panel.routes import ROUTES
from gamemaker_dashboard.server import faults, loops, passcode, runtime, startup
from gamemaker_dashboard.server.already_running import SIGNATURE
from gamemaker_dashboard.server.connections import port_settings
from gamemaker_dashboard.server.guard import OwnOriginOnly
from gamemaker_dashboard.server.in_turn import RequestsInTurn
from gamemaker_dashboard.server.network import (
    FIREWALL,
    LOOPBACK,
    addresses,
    free_address,
    is_loopback,
    listen_with_loopback,
    panel_addresses,
)
from gamemaker_dashboard.server.player_port import PlayerPort
from gamemaker_dashboard.web.stream.limits import claim_open_files, viewer_limit
from gamemaker_dashboard.web.stream.serving import serving

Lifespan = Callable[[object], AbstractAsyncContextManager[None]]
SCRIPT = Path(__file__).parents[1] / "panel" / "app.py"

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


def run_panel(games: gm.Games, options: Namespace) -> None:
    host = LOOPBACK if options.host.lower() == "localhost" else options.host
    code = passcode.chosen(options.passcode or os.environ.get("GAMEMAKER_PASSCODE"), host)
    _require_a_port_each(options)
    if not all(map(is_loopback, (host, options.stream_host, options.player_host))):
        print(FIREWALL)
    panels = panel_addresses(free_address(host, options.port, "--port"), options.port)
    sockets = listen_with_loopback(options.stream_host, options.stream_port, "--stream-port")
    streams = addresses(sockets[0].getsockname()[0], options.stream_port)
    limit = viewer_limit(claim_open_files())
    players = PlayerPort(
        games, options.player_host, options.player_port, options.stream_port, limit // 4
    )
    running = runtime.Runtime(games, streams, panels, code, players)
    runtime.start(running)

    failures: list[Exception] = []

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        faults.log_beside(games.path)
        async with AsyncExitStack() as started:
            try:
                await started.enter_async_context(serving(games, sockets, limit))
                _announce(running, limit)
                if not options.no_browser:
                    _open_soon(running.way_in(panels[0]))
                running.warm_up.first_page()
                running.discord.start()
                started.enter_context(players.following())
                started.callback(running.tunnel.close)
                started.callback(running.discord.close)
            except Exception as error:
                failures.append(error)
                raise
            yield

    try:
        _run_streamlit(lifespan, host, options.port, code, most_waiting=limit // 4)
    except SystemExit:
        # The server tells only the log why it could not start.
        if failures:
            raise failures[0] from None
        raise


def _require_a_port_each(options: Namespace) -> None:
    if options.port == options.stream_port:
        raise gm.GamemakerError("The panel and the stream need a port each. Change --stream-port.")
    if options.player_port in (options.port, options.stream_port):
        raise gm.GamemakerError("The players need a port of their own. Change --player-port.")


def _announce(running: runtime.Runtime, most_viewers: int) -> None:
    print(f"Gamemaker is running at {running.panel_addresses[0]}")
    if running.passcode:
        print(f"The passcode is {running.passcode}")
    if running.shared_address:
        print(f"A co-host opens {running.shared_address}, or the QR code under Seasons.")
    print(f"The overlay for OBS is at {running.stream_addresses[0]}/overlay")
    for outer in running.stream_addresses[1:]:
        print(f"Up to {most_viewers:,} viewers on your network can watch at {outer}")
    print(f"Your games are in {running.games.path}\nPress Ctrl-C to stop.")


def _run_streamlit(lifespan: Lifespan, host: str, port: int, code: str, most_waiting: int) -> None:
    guards = [Middleware(OwnOriginOnly, host)]
    if code:
        guards.append(Middleware(passcode.PasscodeOnly, code, port))
    app = st.App(
        SCRIPT,
        lifespan=lifespan,
        routes=ROUTES,
        middleware=[*guards, Middleware(RequestsInTurn)],
        on_script_error=faults.apologise,
    )
    where = {"server.address": host, "server.port": port}
    startup.skip_streamlits_searches()
    startup.keep_our_folders_off_the_path()
    own = {"loop": f"{loops.__name__}:new_loop", "headers": [SIGNATURE]}
    _give_uvicorn(port_settings(most_waiting) | own)
    app.run(config=SETTINGS | theme.STREAMLIT_THEME | where)


def _give_uvicorn(settings: dict[str, Any]) -> None:
    """Streamlit starts uvicorn itself, and has no public way to pass it settings."""
    theirs = starlette_server._get_uvicorn_config_kwargs  # noqa: SLF001
    starlette_server._get_uvicorn_config_kwargs = lambda: theirs() | settings  # noqa: SLF001


def _open_soon(address: str) -> None:
    opener = threading.Timer(0.3, webbrowser.open, [address])
    opener.daemon = True
    opener.start()
