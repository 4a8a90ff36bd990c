"""The connection to a games file: opening it, transactions, and faults in plain words."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Executable, StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import create_engine

from gamemaker.errors import StorageError
from gamemaker.store import tables
from gamemaker.store.backups import Backups, is_backup

MEMORY = ":memory:"
BUSY_SECONDS = 5.0

_DAMAGED = "is damaged or is not a games file."
_UNWRITABLE = "cannot be written. Allow writing to it and its folder, or choose another folder."
_FAULTS = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program, then try again.",
    sqlite3.SQLITE_FULL: "cannot grow because the disk is full. Free some space, then try again.",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check the disk and its free space.",
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it is a file in a folder you may use.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class DamagedFileError(StorageError):
    """Only a backup can help."""


class Database:
    """One connection, which threads take in turn."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._turn = threading.RLock()
        self._commits = 0
        self.after_commit: Callable[[], object] | None = None
        """What to run once the present transaction is saved."""
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool)
        try:
            with self.plain_faults():
                self._connection = self._engine.connect()
            self._prepare()
        except StorageError:
            self._engine.dispose()
            raise

    def _connect(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        # With no isolation level the driver sends no BEGIN of its own; `writing` sends ours.
        connection = sqlite3.connect(
            self.path or MEMORY, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    def _prepare(self) -> None:
        with self.reading() as connection:
            version = self._version(connection)
            if version == tables.FORMAT_VERSION:
                return
            # A copy of a backup would be out of the reach of a player's erasure.
            if version and self.path and not is_backup(self.path):
                Backups(self.path).make(self.driver, "before-upgrade")
        with self.writing() as connection:
            # Another process may have done it meanwhile.
            if not (version := self._version(connection)):
                tables.Table.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {tables.APPLICATION_ID}")
            for older in range(version or tables.FORMAT_VERSION, tables.FORMAT_VERSION):
                tables.UPGRADES[older](connection)
            connection.exec_driver_sql(f"PRAGMA user_version = {tables.FORMAT_VERSION}")

    def _version(self, connection: Connection) -> int:
        """Return the format of one of our files, or 0 for a new one, and refuse any other."""
        filled, application, version = connection.exec_driver_sql(
            "SELECT (SELECT count(*) FROM sqlite_master), * "
            "FROM pragma_application_id, pragma_user_version"
        ).one()
        if filled and application != tables.APPLICATION_ID:
            raise self.fault("belongs to another program. Choose another file.")
        if filled and version > tables.FORMAT_VERSION:
            raise self.fault("was saved by a newer Gamemaker. Update Gamemaker to open it.")
        if filled and version < 1:
            raise self.fault()
        return int(version) if filled else 0

    def fault(self, words: str = _DAMAGED) -> StorageError:
        sentence = f"The file {self.path or MEMORY} {words}"
        if words != _DAMAGED:
            return StorageError(sentence)
        if self.path and (backups := Backups(self.path).all()):
            cure = f'Run: gamemaker restore "{backups[0].path}" --db "{self.path}"'
            return DamagedFileError(f"{sentence} {cure}")
        return DamagedFileError(f"{sentence} Choose another file, or restore a backup.")

    @contextmanager
    def plain_faults(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
            raise self.fault(_FAULTS.get(code, _DAMAGED)) from error
        except OSError as error:
            raise self.fault(_UNWRITABLE) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._turn, self.plain_faults():
            if self._connection.closed:
                raise self.fault("has been closed. Open it again with gm.open.")
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Hold the file's write lock. All that is written inside is saved, or none of it."""
        with self.reading() as connection:
            if self.driver.in_transaction:
                yield connection
                return
            # A read that later upgrades to a write fails at once, whatever the timeout.
            self.driver.execute("BEGIN IMMEDIATE")
            changes = self.driver.total_changes
            try:
                yield connection
                self.driver.commit()
            finally:
                self.driver.rollback()
                job, self.after_commit = self.after_commit, None
            self._commits += self.driver.total_changes != changes
            if job:
                job()

    def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        with self.reading() as connection:
            return connection.execute(query, values).all()

    def write(self, statement: Executable, **values: object) -> None:
        with self.writing() as connection:
            connection.execute(statement, values)

    @contextmanager
    def still(self) -> Iterator[None]:
        """Read several things as of one moment. It works on a file that cannot be written."""
        with self.reading():
            if self.driver.in_transaction:
                yield
                return
            self.driver.execute("BEGIN")
            try:
                yield
            finally:
                self.driver.rollback()

    def require_sound(self) -> None:
        with self.reading():
            if self.driver.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self.fault()

    def pulse(self) -> str:
        """Return a value that changes whenever any process saves to the file."""
        with self.reading():
            others = self.driver.execute("PRAGMA data_version").fetchone()[0]
            return f"{others}.{self._commits}"

    @property
    def driver(self) -> sqlite3.Connection:
        driver = self._connection.connection.driver_connection
        assert isinstance(driver, sqlite3.Connection)
        return driver

    def close(self) -> None:
        with self._turn:
            self._connection.close()
            self._engine.dispose()
