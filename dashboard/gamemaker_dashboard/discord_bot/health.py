"""How things stand with Discord, for the panel."""

from typing import NamedTuple

from gamemaker.services.discord_settings import Channel
from gamemaker.views.audience.bulletins import Bulletin


class Reminded(NamedTuple):
    day: int
    done: bool
    sent: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    """Those who have no confirmed account, or take no direct messages."""


class LeftOut(NamedTuple):
    """A post that Discord refused, with its code for the reason."""

    title: str
    code: int
    told: Bulletin | None = None


class Health(NamedTuple):
    webhook_failure: str = ""
    bot_failure: str = ""
    connected: bool = False
    bot_name: str = ""
    invitation: str = ""
    channels: tuple[Channel, ...] = ()
    hidden_channels: int = 0
    left_out: tuple[LeftOut, ...] = ()
    reminded: Reminded | None = None
