"""How Discord is reached: which certificates are trusted, and through which proxy."""

import ssl
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
import discord

OUTSIDE = (discord.HTTPException, aiohttp.ClientError, OSError)


def trusted() -> ssl.SSLContext:
    """Python from python.org on a Mac has no certificates, so Mozilla's join the system's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def connector() -> aiohttp.TCPConnector:
    return aiohttp.TCPConnector(ssl=trusted(), limit=0)


def proxy() -> str | None:
    """Return this computer's web proxy, if it has one. That passes on only encrypted bytes."""
    address = getproxies().get("https")
    if not address or proxy_bypass("discord.com"):
        return None
    return address if "://" in address else f"http://{address}"
