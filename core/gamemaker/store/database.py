"""A games file: opening it, transactions, and faults in plain words."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Executable
from sqlalchemy.exc import DBAPIError

from gamemaker.common.entry import NONSENSE
from gamemaker.errors import DamagedError, RuleError, StorageError
from gamemaker.store import game_rows, tables, upgrades
from gamemaker.store.backups import Backups, copy_pages, is_backup
from gamemaker.store.connection import MEMORY, SharedConnection, connect

NOT_ALONE = "This step must stand alone. Move it out of the 'with' block."

_DAMAGED = "is damaged or is not a games file."
_UNWRITABLE = "cannot be written. Allow writing to it and its folder, or choose another folder."
_FAULTS = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program, then try again.",
    sqlite3.SQLITE_FULL: "cannot grow because the disk is full. Free some space, then try again.",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check the disk and its free space.",
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it is a file in a folder you may use.",
}


class _OwnThread(threading.local):
    """What the present thread is in the middle of."""

    writing_on: SharedConnection | None = None
    rehearsing = False
    after_commit: Callable[[], object] | None = None


class Database:
    """Reads and writes have a connection each, so a read never waits behind a write.

    A thread that is writing reads its own changes. While the file is lost, each use looks again.
    With `as_it_is`, which salvage needs, the file is neither upgraded nor checked on opening.
    """

    def __init__(
        self, path: Path | None, cure: Callable[[], str] = str, *, as_it_is: bool = False
    ) -> None:
        self.path = path
        self.format = 0
        self.damage_seen = False
        self.rescued: Path | None = None
        """A copy of what was open when the file was deleted or replaced."""
        self.replaced = False
        self._cure = cure
        self._as_it_is = as_it_is
        self._own = _OwnThread()
        # Whoever needs both turns takes the writer's first.
        self._reader = SharedConnection(path)
        self._writer = SharedConnection(path) if path else self._reader
        self._openings = self._writers_opening = 0
        self._closed = False
        self._inode: int | None = None

    def connect(self, *, create: bool = False) -> Connection:
        """Open whatever is at the path now. Only with `create` may that be nothing."""
        with self._reader.turn, self._plain_faults():
            self._reader.close()
            if self.path and not create and not self.path.exists():
                raise self.damaged("is missing: it has been deleted or moved.")
            if self.path and not create and not self.path.stat().st_size:
                raise self.damaged("is empty: all that it held has been wiped.")
            try:
                connection = self._reader.open()
                self._inode, self.replaced = self._inode_now(), False
                self.format = self._version(connection)
                if not self._as_it_is and self.format != tables.FORMAT_VERSION:
                    self._bring_up_to_date(connection)
                if not (self._as_it_is or game_rows.all_are_sound(self._reader.driver)):
                    raise self.damaged("is damaged in its list of games.")
            except BaseException:
                self._reader.close()
                raise
            self.rescued, self.damage_seen = None, False
            self._openings += 1
            return connection

    def _bring_up_to_date(self, connection: Connection) -> None:
        driver = self._reader.driver
        before = None
        if self.format:
            # A damaged index could hide rows from the upgrade. Recovery reads them without it.
            self._require_sound(driver)
            before = self._keep_a_copy("before-upgrade")
        try:
            driver.execute("BEGIN IMMEDIATE")
            # Another process may have done it meanwhile.
            upgrades.upgrade(connection, self._version(connection))
            driver.commit()
        except BaseException:
            driver.rollback()
            # The file is as it was, and each try would leave another copy on a disk that is full.
            if before:
                before.unlink(missing_ok=True)
            raise
        if self.format:
            # Every backup would copy the room that the upgrade freed. The file works either way.
            with suppress(sqlite3.Error):
                driver.execute("VACUUM")
        self.format = tables.FORMAT_VERSION

    def _version(self, connection: Connection) -> int:
        """Return the format of one of our files, or 0 for a new one, and refuse any other."""
        filled, application, version = connection.exec_driver_sql(
            "SELECT (SELECT count(*) FROM sqlite_master), * "
            "FROM pragma_application_id, pragma_user_version"
        ).one()
        if filled and application != tables.APPLICATION_ID:
            if self.path and Backups(self.path).all():
                raise self.damaged("is damaged, or another program's file has taken its place.")
            raise self.fault("belongs to another program. Choose another file.")
        if filled and version > tables.FORMAT_VERSION:
            raise self.fault("was saved by a newer Gamemaker. Update Gamemaker to open it.")
        if filled and version < 1:
            raise self.damaged()
        return upgrades.true_format(connection, version) if filled else 0

    def _keep_a_copy(self, reason: str) -> Path | None:
        # A copy of a backup would be out of the reach of a player's erasure.
        if self.path and not is_backup(self.path):
            return Backups(self.path).make(self._reader.driver, reason)
        return None

    def _inode_now(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino if self.path else None
        return None

    def _follow_the_file(self) -> Connection:
        if self._closed:
            raise self.fault("has been closed. Open it again with gm.open.")
        reader = self._reader
        if reader.opened and not reader.driver.in_transaction and self._inode_now() != self._inode:
            # The old file can still be read for as long as it is held open.
            with suppress(StorageError):
                self.rescued = self._keep_a_copy("rescued")
            self.replaced = self._inode_now() is not None
            reader.close()
        if self.replaced:
            kept = f" What was open is safe in the backup {self.rescued}." if self.rescued else ""
            raise DamagedError(
                f"The file {self.path} was replaced by another while it was open.",
                lambda: f"Open it again to use the new one.{kept}",
            )
        return reader.opened or self.connect()

    def fault(self, words: str) -> StorageError:
        return StorageError(f"The file {self.path or MEMORY} {words}")

    def damaged(self, words: str = _DAMAGED) -> DamagedError:
        self.damage_seen = True
        return DamagedError(str(self.fault(words)), self._cure)

    @contextmanager
    def making_sense(self) -> Iterator[None]:
        """Call it damage if what was stored cannot be decoded or played through."""
        try:
            yield
        except NONSENSE as error:
            raise self.damaged("is damaged in part.") from error

    @contextmanager
    def _plain_faults(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, json.JSONDecodeError, UnicodeDecodeError) as error:
            code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
            raise self.fault(_FAULTS[code]) if code in _FAULTS else self.damaged() from error
        except OSError as error:
            raise self.fault(_UNWRITABLE) from error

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
            if outer:
                with self._plain_faults():
                    outer.driver.execute("ROLLBACK TO rehearsal")
                    outer.driver.execute("RELEASE rehearsal")
            elif inner:
                inner.close()

    @property
    def is_rehearsing(self) -> bool:
        return self._own.rehearsing

    def _copy_in_memory(self) -> SharedConnection:
        copy = SharedConnection(None)
        copy.open()
        with self.reading():
            copy_pages(self.driver, copy.driver)
        return copy

    @contextmanager
    def copying(self) -> Iterator[sqlite3.Connection]:
        """Give a connection to what has been saved. Writes wait for the copy, and reads do not."""
        # A copy that was under way during an erasure would keep what was erased.
        with self._writer.turn, ExitStack() as afterwards:
            with self.reading():
                source = (
                    afterwards.enter_context(closing(connect(self.path)))
                    if self.path
                    else self.driver
                )
            yield source

    def require_alone(self) -> None:
        if self._own.writing_on or self._own.rehearsing:
            raise RuleError(NOT_ALONE)

    def require_sound(self) -> None:
        with self.reading():
            self._require_sound(self.driver)

    def _require_sound(self, driver: sqlite3.Connection) -> None:
        if driver.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise self.damaged()

    def swap_for(self, fresh: Path) -> Path | None:
        """Put another file in this one's place. Return where this one is set aside, if anywhere."""
        assert self.path
        with self._letting_go():
            aside = Backups(self.path).set_aside("replaced" if self.replaced else "damaged", fresh)
            self.connect()
            return aside

    def pulse(self) -> str:
        """Return a value that changes whenever any process saves to the file."""
        with self._reader.turn, self._plain_faults():
            self._follow_the_file()
            driver = self._reader.driver
            others = driver.execute("PRAGMA data_version").fetchone()[0]
            return f"{self._openings}.{others}.{driver.total_changes}"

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
