"""An entry as the file holds it, and the checksum that shows whether it has changed since."""

import sqlite3
import struct
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import TypeAdapter

from gamemaker.common.entry import Entry
from gamemaker.store.packing import packed, unpacked

E = TypeVar("E")

# Text is read as bytes, so that damage to one row does not hide the others.
_FROM = """SELECT seq, CAST(id AS BLOB), CAST(author AS BLOB), CAST(events AS BLOB),
    typeof(events) = 'blob', at, starts_at, reveal_at, checksum
    FROM entry WHERE game = ? AND seq >= ? ORDER BY seq"""
_ADD = """INSERT INTO entry (game, seq, id, author, events, at, starts_at, reveal_at, checksum)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_REWRITE = (
    "UPDATE entry SET author = CAST(? AS TEXT), events = ?, checksum = ? WHERE game = ? AND seq = ?"
)
_SET_LENGTH = "UPDATE game SET length = ? WHERE id = ?"


class StoredEntry(NamedTuple):
    game: str
    number: int
    id: bytes
    author: bytes
    events: bytes
    compressed: bool
    at: float
    starts_at: float
    reveal_at: float
    checksum: int | None = None

    @classmethod
    def of(cls, game: str, entry: Entry[Any], json: bytes) -> Self:
        words = entry.id.encode(), entry.author.encode()
        times = entry.at, entry.starts_at, entry.reveal_at
        return cls(game, entry.number, *words, *packed(json), *times).sealed()

    @property
    def json(self) -> bytes:
        return unpacked(self.events) if self.compressed else self.events

    def decoded(self, codec: TypeAdapter[tuple[E, ...]]) -> Entry[E]:
        at, starts_at, reveal_at = map(float, (self.at, self.starts_at, self.reveal_at))
        id_, author, events = self.id.decode(), self.author.decode(), codec.validate_json(self.json)
        return Entry(self.number, id_, at, author, events, starts_at, reveal_at)

    def holding(self, json: bytes) -> Self:
        """Return it with other events, and the checksum that it had."""
        events, compressed = packed(json)
        return self._replace(events=events, compressed=compressed)

    def sealed(self) -> Self:
        return self._replace(checksum=self._crc())

    @property
    def is_sound(self) -> bool:
        try:
            return self.checksum == self._crc()
        except (TypeError, ValueError):
            return False

    def _crc(self) -> int:
        """The id is left out: it means nothing in play, and an erasure changes it."""
        # Adding 0.0 turns -0.0 into 0.0, as SQLite does.
        times = (self.at + 0.0, self.starts_at + 0.0, self.reveal_at + 0.0)
        head = struct.pack("<4d", self.number + 0.0, *times)
        return zlib.crc32(b"\0".join([head, self.game.encode(), self.author, self.events]))

    @property
    def column(self) -> str | bytes:
        """What the column `events` holds."""
        return self.events if self.compressed else self.events.decode()


def read(driver: sqlite3.Connection, game: str, first: int = 0) -> list[StoredEntry]:
    return [StoredEntry(game, *row) for row in driver.execute(_FROM, (game, first))]


def append(driver: sqlite3.Connection, entries: Iterable[StoredEntry]) -> None:
    for each in entries:
        words = each.id.decode(), each.author.decode(), each.column
        times = each.at, each.starts_at, each.reveal_at
        driver.execute(_ADD, (each.game, each.number, *words, *times, each.checksum))
        set_length(driver, each.game, each.number)


def rewrite(driver: sqlite3.Connection, entries: Iterable[StoredEntry]) -> None:
    """Save their authors, events and checksums."""
    rows = [(each.author, each.column, each.checksum, each.game, each.number) for each in entries]
    driver.executemany(_REWRITE, rows)


def set_length(driver: sqlite3.Connection, game: str, length: int) -> None:
    driver.execute(_SET_LENGTH, (length, game))
