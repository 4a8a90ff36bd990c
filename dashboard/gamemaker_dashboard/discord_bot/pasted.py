"""Reading the webhook's address and the bot's token, as the host pastes them."""

import base64
import re
from urllib.parse import parse_qsl

import gamemaker as gm
from gamemaker.services.discord_settings import Webhook

_ID = r"[0-9]{17,20}"
_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/"
    rf"({_ID})/([\w.-]{{60,100}})/?(?:\?(.*))?",
    re.ASCII,
)
_TOKEN = re.compile(r"([\w-]{20,40})\.[\w-]{4,10}\.[\w-]{20,80}", re.ASCII)


def webhook_at(address: str) -> Webhook:
    """Only its ids and token are kept, so nothing can be sent anywhere but to Discord."""
    if not (found := _WEBHOOK.fullmatch(address.strip().strip("<>"))):
        raise gm.InputError(
            "That is not the address of a Discord webhook, which begins "
            "https://discord.com/api/webhooks/. Press Copy Webhook URL in Discord, and paste again."
        )
    thread = dict(parse_qsl(found[3] or "", keep_blank_values=True)).get("thread_id")
    if thread is not None and not re.fullmatch(_ID, thread):
        raise gm.InputError(
            "After thread_id= comes the thread's number, of 17 to 20 digits. "
            "Press Copy Link on the thread: it is the last number in that link."
        )
    return Webhook(id=int(found[1]), token=found[2], thread=int(thread) if thread else None)


def checked_token(pasted: str) -> str:
    """A token begins with its bot's id, in base64."""
    found = _TOKEN.fullmatch(pasted.strip().removeprefix("Bot "))
    first = found[1] if found and len(found[1]) % 4 != 1 else ""
    if not (found and base64.urlsafe_b64decode(f"{first}===").isdigit()):
        raise gm.InputError(
            "That is not a bot's token, which has three parts with dots between them. "
            "On the application's Bot page, press Reset Token, then Copy, and paste again."
        )
    return found[0]
