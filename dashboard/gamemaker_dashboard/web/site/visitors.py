"""A rate limit for each network that visitors come from."""

from contextlib import suppress
from ipaddress import ip_address, ip_network

from starlette.requests import Request

from gamemaker_dashboard.web.player.rate_limit import RateLimit

_MOST_REMEMBERED = 5000


class Visitors:
    """It shares the room out fairly, and admits nobody. A false address only gets past this."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._limit = at_once, a_second
        self._networks: dict[str, RateLimit] = {}

    def take(self, request: Request) -> bool:
        if len(self._networks) > _MOST_REMEMBERED:
            del self._networks[next(iter(self._networks))]
        return self._networks.setdefault(_network(request), RateLimit(*self._limit)).take()


def _network(request: Request) -> str:
    """Each proxy adds whom it heard from, so the last public address is not the visitor's word."""
    peer = request.client.host if request.client else ""
    forwarded = ",".join(request.headers.getlist("x-forwarded-for")).split(",")
    for hop in reversed([*forwarded, peer]):
        with suppress(ValueError):
            if (address := ip_address(hop.strip())).is_global:
                # One home has a whole /64.
                return str(ip_network((address, 64), False) if address.version == 6 else address)
    return peer
