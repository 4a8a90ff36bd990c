"""Discord's refusals in the host's words. An error's own may hold a token, so they are dropped."""

from typing import NamedTuple

_CODES_OF_A_CHANNEL = {10003, 50001, 50013}


class Trouble(NamedTuple):
    words: str
    final: bool = False
    """Trying again cannot help, and Discord asks that nobody does."""
    left_out: bool = False
    """That one message will never be taken."""


UNREACHABLE = Trouble(
    "Discord cannot be reached. Check this computer's connection. Posts wait, and go out in order."
)
REVOKED = Trouble(
    "Discord does not accept the bot's token, so it has been reset or was copied wrongly. "
    "Press Reset Token on the application's Bot page, and paste the new one here.",
    final=True,
)
DELETED = Trouble(
    "The webhook has been deleted. Make a new one and paste its address. Its posts are waiting.",
    final=True,
)
FORBIDDEN = Trouble(
    "The bot may not post in its channel, or that is gone. Give the bot View Channel and "
    "Send Messages there, or choose another channel."
)
BUSY = Trouble("Discord asks Gamemaker to slow down. Posts wait, and go out in order.")


def trouble_of(error: Exception, way: str) -> Trouble:
    status, code = getattr(error, "status", 0), getattr(error, "code", 0)
    if way == "webhook" and status in (401, 404):
        return DELETED
    if status == 401:
        return REVOKED
    if way == "bot" and (status in (403, 404) or code in _CODES_OF_A_CHANNEL):
        return FORBIDDEN
    if status in (400, 403, 413):
        return Trouble(
            f"Discord refused a post (its code is {int(code)}), so that one was left out. "
            "Use an ordinary text channel, and check the server's AutoMod rules.",
            left_out=True,
        )
    return BUSY if status == 429 else UNREACHABLE
