"""All that Gamemaker keeps about Discord, in a private file beside the games file."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from operator import not_
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gamemaker.common.saving import unfinished
from gamemaker.errors import StorageError
from gamemaker.store.store import Store
from gamemaker.views.audience.bulletins import Topic

TOPICS: dict[Topic, str] = {
    "question": "The question and polls",
    "results": "Each result, with its story",
    "receipts": "Receipts and proofs",
    "record": "The public record",
    "recap": "The day's recap",
}


class _Kept(BaseModel):
    model_config = ConfigDict(defer_build=True, hide_input_in_errors=True)


class Posted(_Kept):
    """A message that must be withdrawn if what it asks no longer stands."""

    id: int
    day: int
    subject: str
    wording: str
    part: int
    title: str


class Progress(_Kept):
    """The last entry that a channel has heard in full, and how many messages of the next."""

    number: int
    at: float
    parts: int = 0
    posted: list[Posted] = Field(default=[], exclude_if=not_)


class Webhook(_Kept):
    id: int
    token: str = Field(repr=False)
    thread: int | None = Field(default=None, exclude_if=not_)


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
    declined: dict[str, Claim] = {}
    """By account, until its player has been told."""
    progress: dict[str, Progress] = {}
    salt: str = Field(default_factory=lambda: secrets.token_hex(16), repr=False)
    """So that the log can count a spectator's sponsors without saying who they are."""

    @property
    def on(self) -> bool:
        return bool(self.webhook or self.token)


class UnsavedError(StorageError):
    """Something that is kept for Discord, and not in the games file, cannot be changed."""


class DiscordSettings:
    """Another process may change the file, so each use reads it, and each change holds `lock`."""

    def __init__(
        self,
        games_file: Path | None,
        lock: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self.path = games_file and games_file.with_name(f"{games_file.name}.discord")
        self._lock, self._turn = lock, threading.RLock()
        self._stored: bytes | None = None
        self._keys: Keys | None = None
        self._damaged = self._unreadable = False

    @property
    def exists(self) -> bool:
        """With Discord off, this spares a start from building the models."""
        with self._turn:
            self._catch_up()
            return bool(self._keys and self._keys.on) or self._damaged or self._unreadable

    @property
    def keys(self) -> Keys:
        with self._turn:
            self._catch_up()
            self._keys = self._keys or Keys()
            return self._keys

    @property
    def fault(self) -> str:
        with self._turn:
            self._catch_up()
            if self._unreadable:
                return f"The file {self.path} cannot be read. Allow reading it, or delete it."
            return (
                f"The file {self.path} is damaged. Set Discord up again." if self._damaged else ""
            )

    def _catch_up(self) -> None:
        try:
            stored = self.path.read_bytes() if self.path and self.path.exists() else None
        except OSError:
            self._unreadable = True
            return
        self._unreadable = False
        if stored != self._stored:
            self._stored, self._keys, self._damaged = stored, None, False
            try:
                self._keys = None if stored is None else Keys.model_validate_json(stored)
            except ValidationError:
                self._damaged = True

    @contextmanager
    def changing(self) -> Iterator[Keys]:
        """Save what is changed inside. With no webhook and no token, the file is deleted."""
        with self._lock():
            changed = self.keys.model_copy(deep=True)
            if self._unreadable:
                raise UnsavedError(self.fault)
            yield changed
            stored = changed.model_dump_json().encode() if self.path and changed.on else None
            with self._turn:
                try:
                    if stored != self._stored:
                        self._write(stored)
                except OSError:
                    raise UnsavedError(
                        f"The file {self.path} cannot be written. Check its folder and free space."
                    ) from None
                self._stored, self._keys, self._damaged = stored, changed, False

    def _write(self, stored: bytes | None) -> None:
        if self.path and stored:
            with unfinished(self.path) as partly:
                partly.touch(0o600, exist_ok=False)  # Only this user can read it.
                partly.write_bytes(stored)
                partly.replace(self.path)
        elif self.path:
            self.path.unlink(missing_ok=True)


def beside(store: Store) -> DiscordSettings:
    """The games file's write lock is the one that every process shares."""
    return DiscordSettings(store.database.path, store.database.writing)
