"""What every browser tab of one running panel shares."""

from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote, urlsplit

from gamemaker.common.limits import LARGEST_EXPORT
from gamemaker.host.games_file import season_names
from gamemaker.host.objects import HostGames, HostSeason
from gamemaker_dashboard.discord_bot.door import Discord
from gamemaker_dashboard.server.network import is_loopback
from gamemaker_dashboard.server.passcode import ENTER
from gamemaker_dashboard.server.player_port import PlayerPort
from gamemaker_dashboard.server.tunnel import Tunnel
from gamemaker_dashboard.server.warm_up import WarmUp
from gamemaker_dashboard.server.wifi import WiFi


@dataclass
class Runtime:
    games: HostGames
    stream_addresses: list[str] = field(default_factory=list)
    panel_addresses: list[str] = field(default_factory=list)
    passcode: str = ""
    """What another device must enter."""
    players: PlayerPort | None = None
    wifi: WiFi | None = None
    server_address: str = ""
    """The site's address, when this is `gamemaker serve`."""
    largest_export: int = LARGEST_EXPORT
    warm_up: WarmUp = field(default_factory=WarmUp)
    last_season: str = ""
    """The id of the season that a new tab opens on."""

    @cached_property
    def tunnel(self) -> Tunnel:
        return Tunnel(self.games)

    @cached_property
    def discord(self) -> Discord:
        return Discord(self.games)

    @property
    def shared_address(self) -> str | None:
        """Where another device can reach the panel, if it can."""
        return self._for_phones(self.panel_addresses)

    @property
    def viewers_address(self) -> str | None:
        """Where another device can watch, if it can."""
        return self._for_phones(self.stream_addresses)

    def _for_phones(self, addresses: list[str]) -> str | None:
        for each in addresses:
            if not is_loopback(urlsplit(each).hostname or ""):
                return each
        wifi = self.wifi and self.wifi.address
        return f"http://{wifi}:{urlsplit(addresses[0]).port}" if wifi else None

    def version(self) -> str:
        """Return a value that changes with the file, the ports, the hosts and each door."""
        port = self.players and (self.players.addresses, self.players.fault)
        wifi, hosts = self.wifi and self.wifi.address, self.games.store.sign_ins.version()
        doors = port, wifi, hosts, self.tunnel.status, self.discord.version()
        return f"{self.games.store.database.file_version()} {hash(repr(doors))}"

    def season(self, id_: str, author: str) -> HostSeason | None:
        """Open a season for the panel, where its draws are animated even off air."""
        name = season_names(self.games.store).get(id_)
        return None if name is None else self.games.season(name, author=author, paced=True)

    def author(self, sign_in: str, claimed: str) -> str:
        """History credits a sign-in's own name. Only a tab that needs none may claim another."""
        host = self.games.store.sign_ins.by_id(sign_in) if sign_in else None
        return host.name if host else claimed

    def way_in(self, address: str) -> str:
        """Return a link to the panel that carries the passcode."""
        return f"{address}{ENTER}?passcode={quote(self.passcode)}"


_running: list[Runtime] = []


def start(runtime: Runtime) -> None:
    _running[:] = [runtime]


def current() -> Runtime:
    return _running[0]
