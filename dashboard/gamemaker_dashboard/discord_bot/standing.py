"""How things stand with Discord, for the panel."""

from typing import NamedTuple

from gamemaker.views.audience.bulletins import Bulletin
from gamemaker.views.panel.discord_keys import Channel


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


class Standing(NamedTuple):
    webhook_trouble: str = ""
    bot_trouble: str = ""
    connected: bool = False
    bot_name: str = ""
    invitation: str = ""
    channels: tuple[Channel, ...] = ()
    hidden_channels: int = 0
    left_out: tuple[LeftOut, ...] = ()
    reminded: Reminded | None = None
