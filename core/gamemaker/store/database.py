"""The connection to a games file: opening it, transactions, and faults in plain words."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import create_engine

from gamemaker.errors import StorageError
from gamemaker.store.tables import APPLICATION_ID, FORMAT_VERSION, Table

MEMORY = ":memory:"
BUSY_SECONDS = 5.0

_DAMAGED = "is damaged or is not a games file. Restore a backup, or choose another file."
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


class Database:
    """One connection, which threads take in turn."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._turn = threading.RLock()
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
            self.path or MEMORY, BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    def _prepare(self) -> None:
        with self.reading() as connection:
            if not self._is_blank(connection):
                return
        with self.writing() as connection:
            if self._is_blank(connection):
                Table.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT_VERSION}")

    def _is_blank(self, connection: Connection) -> bool:
        """Tell a new file from one of ours, and refuse any other."""
        tables, application, version = connection.exec_driver_sql(
            "SELECT (SELECT count(*) FROM sqlite_master), * "
            "FROM pragma_application_id, pragma_user_version"
        ).one()
        if version > FORMAT_VERSION and application == APPLICATION_ID:
            raise self.fault("was saved by a newer Gamemaker. Update Gamemaker to open it.")
        if tables and application != APPLICATION_ID:
            raise self.fault("belongs to another program. Choose another file.")
        return not tables

    def fault(self, words: str = _DAMAGED) -> StorageError:
        return StorageError(f"The file {self.path or MEMORY} {words}")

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
            try:
                yield connection
                self.driver.commit()
            finally:
                self.driver.rollback()

    def pulse(self) -> str:
        """Return a value that changes whenever any process writes to the file."""
        with self.reading():
            others = self.driver.execute("PRAGMA data_version").fetchone()[0]
            return f"{others}.{self.driver.total_changes}"

    @property
    def driver(self) -> sqlite3.Connection:
        driver = self._connection.connection.driver_connection
        assert isinstance(driver, sqlite3.Connection)
        return driver

    def close(self) -> None:
        with self._turn:
            self._connection.close()
            self._engine.dispose()
