"""Opening a games file, noticing when it has gone, and its faults in plain words."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from gamemaker.common.entry import CORRUPT_LOG_ERRORS
from gamemaker.errors import DamagedError, StorageError
from gamemaker.store import game_rows, tables, upgrades
from gamemaker.store.backups import Backups, copy_pages, is_backup
from gamemaker.store.connection import MEMORY, SharedConnection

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


class GamesFile:
    """While the file is lost, each use looks again.

    With `as_it_is`, which salvage needs, it is neither upgraded nor checked on opening.
    """

    def __init__(self, path: Path | None, cure: Callable[[], str], as_it_is: bool) -> None:
        self.path = path
        self.format = 0
        self.damage_seen = False
        self.rescued: Path | None = None
        """A copy of what was open when the file was deleted or replaced."""
        self.replaced = False
        self._cure = cure
        self._as_it_is = as_it_is
        self._reader = SharedConnection(path)
        self._openings = 0
        self._closed = False
        self._inode: int | None = None

    def connect(self, *, create: bool = False, copy_of: Path | None = None) -> Connection:
        """Open whatever is at the path now. Only with `create` may that be nothing.

        A database in memory can start as a `copy_of` a file, which is only read.
        """
        with self._reader.turn, self._plain_faults():
            self._reader.close()
            if self.path and not create and not self.path.exists():
                raise self.damaged("is missing: it has been deleted or moved.")
            if self.path and not create and not self.path.stat().st_size:
                raise self.damaged("is empty: all that it held has been wiped.")
            try:
                connection = self._reader.open()
                if copy_of:
                    with closing(sqlite3.connect(copy_of)) as source:
                        copy_pages(source, self._reader.driver)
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

    def _require_sound(self, driver: sqlite3.Connection) -> None:
        if driver.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise self.damaged()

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

    def file_version(self) -> str:
        """Return a value that changes whenever any process saves to the file, or damages it."""
        try:
            with self._reader.turn, self._plain_faults():
                self._follow_the_file()
                driver = self._reader.driver
                others = driver.execute("PRAGMA data_version").fetchone()[0]
                return f"{self._openings}.{others}.{driver.total_changes}"
        except DamagedError as error:
            return error.cause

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
        except CORRUPT_LOG_ERRORS as error:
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
