"""Reading and appending the entries of a game. Only an erasure ever edits one."""

import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Generic, TypeVar

from pydantic import TypeAdapter
from sqlmodel import col, delete, func, update

from gamemaker.common.entry import CORRUPT_LOG_ERRORS, Entry
from gamemaker.errors import DamagedError
from gamemaker.store import entries as stored
from gamemaker.store.database import Database
from gamemaker.store.entries import StoredEntry
from gamemaker.store.tables import EntryRow

E = TypeVar("E")

_GAMES_REMEMBERED = 8
# Every read of a game asks this, so it goes straight to the driver.
_END = """SELECT seq, id, (SELECT length FROM game WHERE id = :game) FROM entry
    WHERE game = :game ORDER BY seq DESC LIMIT 1"""


class Log(Generic[E]):
    def __init__(self, database: Database, codec: TypeAdapter[tuple[E, ...]]) -> None:
        self._database = database
        self._codec = codec
        self._decoded: dict[str, tuple[Entry[E], ...]] = {}
        self._remembering = threading.Lock()

    def entries(self, game: str) -> tuple[Entry[E], ...]:
        """Return the whole log, decoding only what is new since the last call."""
        with self._database.reading(), self._database.making_sense():
            known = self._decoded.get(game, ())
            # What is known may run ahead, with entries that another thread has yet to save.
            last, id_ = self._end(game)
            if [each.id for each in known[last - 1 : last]] != [id_]:
                known = self._read_on(game, known)
                last = len(known)
            self._remember(game, known)
            return known[:last]

    def _end(self, game: str) -> tuple[int, str]:
        """Return the number and the id of the last entry."""
        found = self._database.driver.execute(_END, {"game": game}).fetchall()
        last, id_, length = found[0] if found else (0, "", 0)
        if last < (length or 0):
            raise LookupError("The last entry is missing.")
        return last, id_

    def _read_on(self, game: str, known: tuple[Entry[E], ...]) -> tuple[Entry[E], ...]:
        driver = self._database.driver
        with self._database.still():
            last, rows = self._end(game)[0], stored.read(driver, game, len(known))
            if known and rows and rows[0].id == known[-1].id.encode():
                rows = rows[1:]
            elif known:
                # The log that we knew is gone: it was deleted, restored or rolled back.
                known, rows = (), stored.read(driver, game)
        if not all(row.is_sound for row in rows):
            raise ValueError("An entry has changed since it was saved.")
        if len(known) + len(rows) != last:
            raise LookupError("An entry is missing.")
        return known + tuple(row.decoded(self._codec) for row in rows)

    def _remember(self, game: str, entries: tuple[Entry[E], ...]) -> None:
        with self._remembering:
            others = [each for each in self._decoded.items() if each[0] != game]
            self._decoded = dict([*others, (game, entries)][-_GAMES_REMEMBERED:])

    def append(self, game: str, *entries: Entry[E]) -> None:
        rows = [StoredEntry.of(game, each, self._codec.dump_json(each.events)) for each in entries]
        with self._database.changing():
            stored.append(self._database.driver, rows)

    def replace(self, game: str, entries: Sequence[Entry[E]]) -> None:
        """Put another log in a game's place. Only an import or a restore does this."""
        with self._database.writing():
            self._database.write(delete(EntryRow).where(col(EntryRow.game) == game))
            self.append(game, *(replace(each, id=uuid.uuid4().hex) for each in entries))

    def redact(self, game: str, kind: str, edit: Callable[[E], E]) -> None:
        """Edit the entries that hold that kind of event. It must change nothing in play."""
        with self._database.changing():
            edited = []
            for row, entry in self._legible(game, kind):
                if (events := tuple(map(edit, entry.events))) != entry.events:
                    new = row.holding(self._codec.dump_json(events))
                    # A new checksum would pass a damaged entry off as sound.
                    edited.append(new.sealed() if row.is_sound else new)
            if edited:
                stored.rewrite(self._database.driver, edited)
                # Readers know a log by its last id, so every later entry needs a new one too.
                later = col(EntryRow.game) == game, col(EntryRow.seq) >= edited[0].number
                new_id = func.lower(func.hex(func.randomblob(16)))
                self._database.write(update(EntryRow).where(*later).values(id=new_id))

    def legible(self, game: str, holding: str = "") -> list[Entry[E]]:
        """Return what can still be read of a damaged log, or only entries `holding` that word."""
        return [entry for _, entry in self._legible(game, holding)]

    def _legible(self, game: str, holding: str) -> Iterator[tuple[StoredEntry, Entry[E]]]:
        rows = []
        with suppress(DamagedError), self._database.reading():
            rows = stored.read(self._database.driver, game)
        for row in rows:
            with suppress(*CORRUPT_LOG_ERRORS):
                if holding.encode() in row.json:
                    yield row, row.decoded(self._codec)
