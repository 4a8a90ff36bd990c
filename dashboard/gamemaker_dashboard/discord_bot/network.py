"""How Discord is reached: which certificates are trusted, and through which proxy."""

from urllib.request import getproxies, proxy_bypass

import aiohttp
import discord

from gamemaker.common.certificates import trusted

OUTSIDE = (discord.HTTPException, aiohttp.ClientError, OSError)


def connector() -> aiohttp.TCPConnector:
    return aiohttp.TCPConnector(ssl=trusted(), limit=0)


def proxy() -> str | None:
    """Return this computer's web proxy, if it has one. That passes on only encrypted bytes."""
    address = getproxies().get("https")
    if not address or proxy_bypass("discord.com"):
        return None
    return address if "://" in address else f"http://{address}"
