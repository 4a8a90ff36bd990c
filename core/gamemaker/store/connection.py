"""One SQLite connection, which threads take in turn."""

import sqlite3
import threading
from pathlib import Path

from sqlalchemy import Connection, StaticPool
from sqlmodel import create_engine

MEMORY = ":memory:"
BUSY_SECONDS = 5.0


def connect(path: Path | None) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    # With no isolation level the driver sends no BEGIN of its own; `Database` sends ours.
    connection = sqlite3.connect(
        path or MEMORY, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    # Otherwise a large write shuts every reader out from the moment that it outgrows the cache.
    connection.execute("PRAGMA cache_spill = OFF")
    return connection


def driver_of(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


class SharedConnection:
    def __init__(self, path: Path | None) -> None:
        self.turn = threading.RLock()
        self.opened: Connection | None = None
        self._engine = create_engine(
            "sqlite://", creator=lambda: connect(path), poolclass=StaticPool
        )

    def open(self) -> Connection:
        self.close()
        self.opened = self._engine.connect()
        return self.opened

    @property
    def driver(self) -> sqlite3.Connection:
        assert self.opened
        return driver_of(self.opened)

    def close(self) -> None:
        if self.opened:
            self.opened.close()
        self.opened = None
        self._engine.dispose()
