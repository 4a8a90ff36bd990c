"""The checksum of a game's own row. Without it, one changed bit could hide a whole season."""

import json
import sqlite3
import zlib
from collections.abc import Mapping, Sequence

COVERED = ("id", "kind", "season", "name", "name_key")
_ALL = f"SELECT checksum, {', '.join(COVERED)} FROM game"


def _crc(values: Sequence[object]) -> int:
    return zlib.crc32(json.dumps(values, default=repr).encode())


def is_sound(row: Mapping[str, object]) -> bool:
    return row["checksum"] == _crc([row[column] for column in COVERED])


def all_are_sound(driver: sqlite3.Connection) -> bool:
    """Their indexes count too, since a game that those leave out is never found."""
    if driver.execute("PRAGMA integrity_check(game)").fetchall() != [("ok",)]:
        return False
    return all(checksum == _crc(values) for checksum, *values in driver.execute(_ALL).fetchall())


def seal(driver: sqlite3.Connection, game: str) -> None:
    for _, *values in driver.execute(f"{_ALL} WHERE id = ?", [game]).fetchall():
        driver.execute("UPDATE game SET checksum = ? WHERE id = ?", (_crc(values), game))
