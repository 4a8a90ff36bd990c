"""Discord's refusals in the host's words. An error's own may hold a token, so they are dropped."""

import logging
import ssl
from typing import NamedTuple

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, THREAD_LOCKED, FORUM = 10003, 10008, 160005, 220001
_CODES_OF_A_CHANNEL = {UNKNOWN_CHANNEL, 50001, 50013}


class Failure(NamedTuple):
    cause: str
    final: bool = False
    """Trying again cannot help, and Discord asks that nobody does."""

    @property
    def words(self) -> str:
        return f"{self.cause} Posts wait, and go out in order."


UNREACHABLE = Failure("Discord cannot be reached. Check this computer's connection.")
UNTRUSTED = Failure(
    "Discord's certificate cannot be trusted, so nothing was sent. Check this computer's date. "
    "A school or work network may be in the way: try another."
)
REVOKED = Failure(
    "Discord does not accept the bot's token, so it has been reset or was copied wrongly. "
    "Press Reset Token on the application's Bot page, and paste the new one here.",
    final=True,
)
DELETED = Failure(
    "Discord knows no such webhook, so it has been deleted or was copied wrongly. "
    "Press Copy Webhook URL on one that is there, and paste it here.",
    final=True,
)
NO_THREAD = Failure(
    "The webhook's thread has been deleted, or is in another channel. "
    "Paste its address again, with another thread_id or with none.",
    final=True,
)
LOCKED = Failure("The webhook's thread is locked. Unlock it in Discord.")
FORBIDDEN = Failure(
    "The bot may not post in its channel, or that is gone. Give the bot View Channel and "
    "Send Messages there, or choose another channel."
)
BUSY = Failure("Discord asks Gamemaker to slow down.")
REFUSED = Failure("Discord refused the message. Check the server's AutoMod rules.")
"""That one message will never be taken."""
FAULTY = Failure(
    "Gamemaker's link to Discord ran into a fault. All else works. "
    "The details are in a .log file beside your games file."
)
BOT_IS_OFF = "The bot is off. Set it up in Settings."
_CODES_OF_A_WEBHOOK = {UNKNOWN_CHANNEL: NO_THREAD, FORUM: NO_THREAD, THREAD_LOCKED: LOCKED}


def failure_of(error: Exception, way: str) -> Failure:
    if isinstance(error, ssl.SSLCertVerificationError):
        return UNTRUSTED
    if not hasattr(error, "response"):
        return UNREACHABLE  # Any status is a proxy's, and not Discord's.
    status, code = getattr(error, "status", 0), getattr(error, "code", 0)
    if code == UNKNOWN_MESSAGE:
        return REFUSED
    if way == "webhook" and (code in _CODES_OF_A_WEBHOOK or status in (401, 404)):
        return _CODES_OF_A_WEBHOOK.get(code, DELETED)
    if status == 401:
        return REVOKED
    if way == "bot" and (status in (403, 404) or code in _CODES_OF_A_CHANNEL):
        return FORBIDDEN
    if status in (400, 403, 413):
        return REFUSED
    return BUSY if status == 429 else UNREACHABLE


def logged(before: Failure | None = None) -> Failure:
    """Log the fault that is being handled, unless the last try ended in one too."""
    if before is not FAULTY:
        logging.getLogger("gamemaker").exception("The link to Discord failed.")
    return FAULTY
