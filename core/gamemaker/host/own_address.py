"""A fixed address of the host's own, which leads to the players' port."""

import re

from gamemaker.errors import InputError
from gamemaker.store.store import Store

_SETTING = "players_address"
_ORIGIN = re.compile(
    r"(https?://)?(?P<host>([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z0-9-]+|localhost|\[[0-9a-f:]+\])"
    r"(:(?P<port>[0-9]{1,5}))?"
)
_THIS_COMPUTER = re.compile(r"(.+\.)?localhost|127(\.\d+)+|0\.0\.0\.0|\[[0:]+1?\]")
_PORTS = range(1, 2**16)


def own_address(store: Store) -> str:
    return str(store.settings.get(_SETTING, ""))


def set_own_address(store: Store, typed: str) -> None:
    address, is_local = _address(typed)
    if is_local:
        raise InputError("That address works only on this computer. Type the one that players use.")
    store.settings.set(_SETTING, address)


def site_address(typed: str) -> str:
    """Return an address at which hosts may sign in, as a browser writes it."""
    address, is_local = _address(typed)
    if not (is_local or address.startswith("https:")):
        raise InputError("Hosts sign in only over HTTPS. Give an address that begins https://.")
    return address


def _address(typed: str) -> tuple[str, bool]:
    """Return it, and whether it is on this computer."""
    origin = typed.strip().lower().removesuffix("/")
    found = _ORIGIN.fullmatch(origin)
    if not found or int(found["port"] or 1) not in _PORTS:
        raise InputError(
            "That is not an address. Type one like https://games.example.org, "
            "with nothing after the name or its port."
        )
    origin = origin if found[1] else f"https://{origin}"
    usual_port = ":443" if origin.startswith("https:") else ":80"
    return origin.removesuffix(usual_port), bool(_THIS_COMPUTER.fullmatch(found["host"]))


def forget_own_address(store: Store) -> None:
    store.settings.set(_SETTING, "")
