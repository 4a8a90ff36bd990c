"""Reading and writing a games file: its connections and transactions."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Executable

from gamemaker.errors import RuleError
from gamemaker.store.backups import Backups, copy_pages
from gamemaker.store.connection import SharedConnection, connect
from gamemaker.store.games_file import GamesFile

NOT_ALONE = "This step must stand alone. Move it out of the 'with' block."


class _OwnThread(threading.local):
    """What the present thread is in the middle of."""

    writing_on: SharedConnection | None = None
    rehearsing = False
    after_commit: Callable[[], object] | None = None


class Database(GamesFile):
    """Reads and writes have a connection each, so a read never waits behind a write.

    A thread that is writing reads its own changes.
    """

    def __init__(
        self, path: Path | None, cure: Callable[[], str] = str, *, as_it_is: bool = False
    ) -> None:
        super().__init__(path, cure, as_it_is)
        self._own = _OwnThread()
        # Whoever needs both turns takes the writer's first.
        self._writer = SharedConnection(path) if path else self._reader
        self._writers_opening = 0

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._plain_faults():
            if (own := self._own.writing_on) and own.opened:
                yield own.opened
            else:
                with self._reader.turn:
                    yield self._follow_the_file()

    @property
    def driver(self) -> sqlite3.Connection:
        """The connection that `reading` gives this thread, for plain SQL."""
        return (self._own.writing_on or self._reader).driver

    def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        with self.reading() as connection:
            return connection.execute(query, values).all()

    @contextmanager
    def still(self) -> Iterator[None]:
        """Read several things as of one moment. Nothing may be written inside."""
        with self.reading():
            driver = self.driver
            begun = not driver.in_transaction and driver.execute("BEGIN")
            try:
                yield
            finally:
                if begun:
                    driver.rollback()

    def write(self, statement: Executable, **values: object) -> None:
        with self.changing() as connection:
            connection.execute(statement, values)

    @contextmanager
    def changing(self) -> Iterator[Connection]:
        """Give the connection on which to run statements that change something."""
        with self.writing(), self._plain_faults():
            if not self._own.writing_on:
                self._own.writing_on = self._copy_in_memory()
            self._require_the_transaction()
            with self.reading() as connection:
                yield connection

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the file's write lock. All that is written inside is saved, or none of it."""
        own, writer = self._own, self._writer
        if own.writing_on or own.rehearsing:
            yield
            return
        with writer.turn:
            self._begin_writing()
            own.writing_on = writer
            try:
                # The caller's own errors pass through, since they say nothing about the file.
                yield
                self._require_the_transaction()
                with self._plain_faults():
                    writer.driver.commit()
            finally:
                job, own.after_commit, own.writing_on = own.after_commit, None, None
                with self._plain_faults():
                    writer.driver.rollback()
            if job:
                job()

    def _begin_writing(self) -> None:
        with self.reading():
            if self.path and self._writers_opening != self._openings:
                self._writer.open()
                self._writers_opening = self._openings
        with self._plain_faults():
            # A read that later upgrades to a write fails at once, whatever the timeout.
            self._writer.driver.execute("BEGIN IMMEDIATE")

    def _require_the_transaction(self) -> None:
        """On a full disk SQLite may roll back by itself, and a caller may carry on regardless."""
        if not self.driver.in_transaction:
            raise self.fault("could not take all of that. Check the disk's space, then try again.")

    def after_commit(self, job: Callable[[], object]) -> None:
        """Run that once this thread's write is saved, in the place of any earlier job."""
        if not self._own.rehearsing:
            self._own.after_commit = job

    @contextmanager
    def rehearsing(self) -> Iterator[None]:
        """Save nothing that is written inside, and take no lock for it.

        Most rehearsals write nothing. One that does carries on in a copy of the file, in memory.
        """
        own = self._own
        rehearsing, outer = own.rehearsing, own.writing_on
        if outer:
            outer.driver.execute("SAVEPOINT rehearsal")
        own.rehearsing = True
        try:
            yield
        finally:
            inner, own.rehearsing, own.writing_on = own.writing_on, rehearsing, outer
            if outer and outer.driver.in_transaction:
                with self._plain_faults():
                    outer.driver.execute("ROLLBACK TO rehearsal")
                    outer.driver.execute("RELEASE rehearsal")
            elif inner and not outer:
                inner.close()

    @property
    def is_rehearsing(self) -> bool:
        return self._own.rehearsing

    def _copy_in_memory(self) -> SharedConnection:
        copy = SharedConnection(None)
        copy.open()
        with self.reading():
            copy_pages(self.driver, copy.driver)
        copy.driver.execute("BEGIN")
        return copy

    @contextmanager
    def copying(self) -> Iterator[sqlite3.Connection]:
        """Give a connection to what has been saved. Writes wait for the copy, and reads do not."""
        # A copy that was under way during an erasure would keep what was erased.
        with self._writer.turn:
            with self.reading():
                opened = closing(connect(self.path)) if self.path else nullcontext(self.driver)
            with opened as source:
                yield source

    def require_alone(self) -> None:
        if self._own.writing_on or self._own.rehearsing:
            raise RuleError(NOT_ALONE)

    def require_sound(self) -> None:
        with self.reading():
            self._require_sound(self.driver)

    def swap_for(self, fresh: Path) -> Path | None:
        """Put another file in this one's place. Return where this one is set aside, if anywhere."""
        assert self.path
        with self._letting_go():
            aside = Backups(self.path).set_aside("replaced" if self.replaced else "damaged", fresh)
            self.connect()
            return aside

    @contextmanager
    def _letting_go(self) -> Iterator[None]:
        """Close both connections, since Windows moves no file that is open."""
        with self._writer.turn, self._reader.turn:
            self._writer.close()
            self._reader.close()
            yield

    def close(self) -> None:
        with self._letting_go():
            self._closed = True
