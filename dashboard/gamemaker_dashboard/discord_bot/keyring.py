"""All that Gamemaker keeps about Discord, in a private file beside the games file."""

import base64
import os
import re
import secrets
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

import gamemaker as gm
from gamemaker.views.audience.bulletins import Topic

LONGEST_DELAY, MOST_SPONSORS_A_DAY = 600, 20
TOPICS: dict[Topic, str] = {
    "question": "The question and polls",
    "results": "Each result, with its story",
    "receipts": "Receipts and proofs",
    "record": "The public record",
    "recap": "The day's recap",
}
_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/"
    r"(\d{17,20})/([\w.-]{60,100})/?",
    re.ASCII,
)
_TOKEN = re.compile(r"([\w-]{20,40})\.[\w-]{4,10}\.[\w-]{20,80}", re.ASCII)


class _Kept(BaseModel):
    model_config = ConfigDict(defer_build=True, hide_input_in_errors=True)


class Progress(_Kept):
    """The last entry that a channel has heard in full, and how many messages of the next."""

    number: int
    at: float
    parts: int = 0


class Webhook(_Kept):
    id: int
    token: str = Field(repr=False)


class Channel(_Kept):
    id: int
    server: int
    name: str


class Claim(_Kept):
    tribute: int
    username: str


class Keys(_Kept):
    season: str = ""
    webhook: Webhook | None = None
    topics: list[Topic] = list(TOPICS)
    delay: int = 0
    token: str = Field(default="", repr=False)
    channel: Channel | None = None
    allowance: int = 0
    claims: dict[str, Claim] = {}
    """By account, until the host confirms or declines."""
    progress: dict[str, Progress] = {}
    salt: str = Field(default_factory=lambda: secrets.token_hex(16), repr=False)
    """So that the log can count a spectator's sponsors without saying who they are."""

    @property
    def on(self) -> bool:
        return bool(self.webhook or self.token)


def webhook_at(address: str) -> Webhook:
    """Only its id and token are kept, so nothing can be sent anywhere but to Discord."""
    if not (found := _WEBHOOK.fullmatch(address.strip().strip("<>"))):
        raise gm.InputError(
            "That is not the address of a Discord webhook, which begins "
            "https://discord.com/api/webhooks/. Press Copy Webhook URL in Discord, and paste again."
        )
    return Webhook(id=int(found[1]), token=found[2])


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


class Keyring:
    def __init__(self, games_file: Path | None) -> None:
        self.path = games_file and games_file.with_name(f"{games_file.name}.discord")
        self.fault = ""
        self._turn = threading.RLock()
        self._keys: Keys | None = None

    @property
    def exists(self) -> bool:
        return self._keys.on if self._keys else bool(self.path and self.path.exists())

    @property
    def keys(self) -> Keys:
        with self._turn:
            self._keys = self._keys or self._read()
            return self._keys

    def _read(self) -> Keys:
        try:
            if self.path and self.path.exists():
                return Keys.model_validate_json(self.path.read_bytes())
        except (OSError, ValidationError):
            self.fault = f"The file {self.path} cannot be read. Set Discord up again."
        return Keys()

    @contextmanager
    def changing(self) -> Iterator[Keys]:
        """Save what is changed inside. With no webhook and no token, the file is deleted.

        Take the games file's lock before this, or not at all, or two threads could each wait.
        """
        with self._turn:
            changed = self.keys.model_copy(deep=True)
            yield changed
            try:
                self._write(changed)
            except OSError:
                words = f"The file {self.path} cannot be written. Check its folder and free space."
                self.fault = words
                raise gm.StorageError(words) from None
            self._keys, self.fault = changed, ""

    def _write(self, keys: Keys) -> None:
        if self.path and keys.on:
            # `mkstemp` makes a file that only this user can read.
            handle, fresh = tempfile.mkstemp(dir=self.path.parent, prefix=".", suffix=".partial")
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(keys.model_dump_json().encode())
                Path(fresh).replace(self.path)
            finally:
                Path(fresh).unlink(missing_ok=True)
        elif self.path:
            self.path.unlink(missing_ok=True)
