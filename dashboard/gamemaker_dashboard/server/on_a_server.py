"""`gamemaker serve`: the whole site on one port, behind a proxy that speaks HTTPS."""

import ctypes
import platform
from argparse import Namespace

from gamemaker.common.limits import LARGEST_EXPORT_ON_A_SERVER
from gamemaker.files import scarce_memory
from gamemaker.host.objects import HostGames
from gamemaker.host.sign_ins import LINK_DAYS, SignIns
from gamemaker_dashboard.server import loops, network, runtime
from gamemaker_dashboard.server.following import following_beside_the_loop
from gamemaker_dashboard.server.panel_port import panel_application
from gamemaker_dashboard.server.running import stop_signal, working
from gamemaker_dashboard.server.startup import STOPPED
from gamemaker_dashboard.web.site.serving import serving_the_site
from gamemaker_dashboard.web.stream.limits import claim_open_files, viewer_limit

_LOOK_SECONDS = 2.0
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


class FirstLink:
    """While there is no host, the log holds a link that works."""

    def __init__(self, sign_ins: SignIns, address: str) -> None:
        self._sign_ins, self._address, self._key = sign_ins, address, ""

    def look(self) -> None:
        if self._sign_ins.holding(self._key, "link") or self._sign_ins.has_a_host(self._address):
            return
        link = self._sign_ins.first_link(self._address)
        self._key = link.rpartition("/")[2]
        print(
            f"There is no host yet. This link signs one in, once, within {LINK_DAYS} days:\n{link}"
        )


def _spare_the_memory() -> None:
    scarce_memory.SCARCE.set()
    if platform.libc_ver()[0] == "glibc":
        # Left alone, it keeps a heap for each thread, and does not give a picture's memory back.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**20)


def run_server(games: HostGames, options: Namespace) -> None:
    _spare_the_memory()
    running = runtime.Runtime(
        games, [options.url], server_address=options.url, largest_export=LARGEST_EXPORT_ON_A_SERVER
    )
    runtime.start(running)
    first_link = FirstLink(games.store.sign_ins, options.url)
    # A sign-in file that cannot be used is said at once, since nobody could get in.
    games.store.sign_ins.all()

    async def serve() -> None:
        stopped, limit = stop_signal(), viewer_limit(claim_open_files())
        async with (
            panel_application(options.host, options.port) as panel,
            serving_the_site(games, panel, limit, [listener]),
            following_beside_the_loop("the hosts", first_link.look, _LOOK_SECONDS),
            working(running),
        ):
            print(f"Gamemaker is serving {options.url} on port {options.port}")
            print(f"Your games are in {games.path}\nPress Ctrl-C to stop.")
            await stopped.wait()

    with network.listen(options.host, options.port, "--port") as listener:
        loops.run(serve())
    print(STOPPED)
