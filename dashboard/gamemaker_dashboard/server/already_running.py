"""Finding a panel that is already running on this computer."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from gamemaker_dashboard.server.network import LOOPBACK

SIGNATURE = ("server", "Gamemaker")
"""The header on each of the panel's answers, even one that asks for the passcode."""
# Windows takes two seconds to refuse a connection, and no time to accept one.
_KNOCK_SECONDS = 0.2
_ANSWER_SECONDS = 10.0


def panel_at(port: int) -> bool:
    with closing(HTTPConnection(LOOPBACK, port, _KNOCK_SECONDS)) as connection:
        try:
            connection.connect()
            connection.sock.settimeout(_ANSWER_SECONDS)
            connection.request("HEAD", "/")
            return connection.getresponse().getheader(SIGNATURE[0]) == SIGNATURE[1]
        except (OSError, HTTPException):
            return False
