"""Running on a host's own computer: the panel, the stream and the site, each on its port."""

import asyncio
import os
import signal
import threading
import webbrowser
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from functools import partial

from starlette.applications import Starlette
from starlette.types import ASGIApp
from uvicorn.server import HANDLED_SIGNALS

import gamemaker as gm
from gamemaker.host.objects import HostGames
from gamemaker_dashboard.server import loops, network, passcode, runtime, schedule_timer
from gamemaker_dashboard.server.following import following_beside_the_loop
from gamemaker_dashboard.server.panel_port import panel_application, serving_the_panel
from gamemaker_dashboard.server.player_port import PlayerPort
from gamemaker_dashboard.server.startup import STOPPED
from gamemaker_dashboard.server.wifi import Answering, WiFi
from gamemaker_dashboard.web.site.serving import serving_the_site
from gamemaker_dashboard.web.stream.limits import claim_open_files, viewer_limit
from gamemaker_dashboard.web.stream.serving import serving, viewers_routes


def run_panel(games: HostGames, options: Namespace) -> None:
    host = network.LOOPBACK if options.host.lower() == "localhost" else options.host
    code = passcode.chosen(options.passcode or os.environ.get("GAMEMAKER_PASSCODE"), host)
    _require_a_port_each(options)
    if not all(map(network.is_loopback, (host, options.stream_host, options.player_host))):
        print(network.FIREWALL)
    with network.listen(host, options.port, "--port") as panel:
        stream = network.listen_with_loopback(
            options.stream_host, options.stream_port, "--stream-port"
        )
        limit = viewer_limit(claim_open_files())
        running = runtime.Runtime(
            games,
            network.addresses(stream[0].getsockname()[0], options.stream_port),
            network.panel_addresses(panel.getsockname()[0], options.port),
            code or passcode.generated(),
        )
        runtime.start(running)

        async def serve() -> None:
            stopped = stop_signal()
            async with (
                panel_application(host, options.port) as app,
                serving_the_panel(app, code, limit // 4, panel, host),
                viewers_routes(games, limit) as viewers,
                serving(viewers, limit, *stream),
                _the_site(options, running, app, limit // 4) as players,
                aclosing(_wifi(options, running, players, app, viewers, limit)) as running.wifi,
                working(running),
            ):
                _announce(running, code, limit)
                if not options.no_browser:
                    home = running.panel_addresses[0]
                    address = running.way_in(home) if code else home
                    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
                await stopped.wait()

        loops.run(serve())
    print(STOPPED)


@asynccontextmanager
async def working(running: runtime.Runtime) -> AsyncIterator[None]:
    """Run Discord and the schedules."""
    running.discord.start()
    timer = schedule_timer.ScheduleTimer()
    with closing(running.discord):
        async with following_beside_the_loop(
            "the schedules", timer.look, schedule_timer.LOOK_SECONDS
        ):
            yield


@asynccontextmanager
async def _the_site(
    options: Namespace, running: runtime.Runtime, panel: ASGIApp, limit: int
) -> AsyncIterator[PlayerPort]:
    games, tunnel = running.games, running.tunnel
    site = partial(serving_the_site, games, panel, limit, through_a_quick_tunnel=tunnel.is_quick)
    running.players = port = PlayerPort(
        games, options.player_host, options.player_port, options.stream_port, site
    )
    async with port.following():
        with closing(tunnel):
            await asyncio.to_thread(tunnel.resume, port)
            yield port


def _wifi(
    options: Namespace,
    running: runtime.Runtime,
    players: PlayerPort,
    panel: ASGIApp,
    viewers: Starlette,
    limit: int,
) -> WiFi:
    """A port that was given an address at the start is left as it is."""
    ports: dict[int, Answering] = {}
    if network.is_loopback(options.host):
        ports[options.port] = partial(serving_the_panel, panel, running.passcode, limit // 4)
    if network.is_loopback(options.stream_host):
        ports[options.stream_port] = partial(serving, viewers, limit)
    return WiFi(ports, players)


def stop_signal() -> asyncio.Event:
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop(number: int, _: object) -> None:
        # A second one ends it at once.
        signal.signal(number, signal.SIG_DFL)
        if not loop.is_closed():
            loop.call_soon_threadsafe(stopped.set)

    for number in HANDLED_SIGNALS:
        signal.signal(number, stop)
    return stopped


def _require_a_port_each(options: Namespace) -> None:
    if options.port == options.stream_port:
        raise gm.GamemakerError("The panel and the stream need a port each. Change --stream-port.")
    if options.player_port in (options.port, options.stream_port):
        raise gm.GamemakerError("The players need a port of their own. Change --player-port.")


def _announce(running: runtime.Runtime, code: str, most_viewers: int) -> None:
    print(f"Gamemaker is running at {running.panel_addresses[0]}")
    if code:
        print(f"The passcode is {code}")
    if running.shared_address:
        print(f"A co-host opens {running.shared_address}, or the QR code under Settings.")
    print(f"The overlay for OBS is at {running.stream_addresses[0]}/overlay")
    for outer in running.stream_addresses[1:]:
        print(f"Up to {most_viewers:,} viewers on your network can watch at {outer}")
    print(f"Your games are in {running.games.path}\nPress Ctrl-C to stop.")
