"""Copying all that can still be read of a damaged games file into a new one."""

import json
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from gamemaker.errors import DamagedError, StorageError
from gamemaker.store import game_rows
from gamemaker.store.database import Database
from gamemaker.store.upgrades import upgrade_games

Row = dict[str, Any]
_THE_SAME_GAME = "SELECT * FROM game WHERE id = :id OR (created_at, name) = (:created_at, :name)"
# A link or an account in a backup may have been withdrawn since.
_SHUT_OUT = "UPDATE profile SET link = NULL, discord = NULL WHERE game = ?"
_IS_WELCOME = """SELECT (:season IS NULL OR :season IN (SELECT id FROM game)) AND NOT EXISTS (
    SELECT 1 FROM game WHERE id = :id OR (kind, season, name_key) IS (:kind, :season, :name_key))"""


@dataclass
class Unread:
    """What the file no longer gives, apart from logs, and so has come from the backups."""

    games: bool = False
    listed_by: Path | None = None
    """The file's own backup that listed its games instead."""
    settings: bool = False
    looks: list[str] = field(default_factory=list)
    profiles: list[str] = field(default_factory=list)
    applicants: list[str] = field(default_factory=list)


def fault_of(file: Path) -> str:
    """Say what is wrong with the file as a whole, as against one game's log, if anything."""
    try:
        with closing(Database(file)) as database:
            database.require_sound()
            with database.making_sense():
                for query in ("SELECT call AS value FROM game", "SELECT value FROM setting"):
                    for row in _read(database, query):
                        json.loads(row["value"] or "null")
    except DamagedError as error:
        return error.cause
    return ""


def salvage(file: Path, chosen: list[Path], own: list[Path], into: Database) -> Unread:
    """Fill a new database, from a file of any format.

    A log comes only from the file, whole or not at all, since going back has to be done in public.
    Anything else that cannot be read comes from the first backup that has it.
    """
    backups, unread = chosen + own, Unread()
    with closing(Database(file, as_it_is=True)) as damaged, into.writing():
        if not _copy(damaged, into, "game", mend=partial(_mended, backups)):
            # The chosen backup may be an old one, which knows nothing of the later games.
            _copy_from_any(chosen, into, "game")
            unread.games, unread.listed_by = True, _copy_from_any(own, into, "game")
            # A restore may have shortened a log since.
            into.driver.execute("UPDATE game SET length = NULL")
        if not _copy(damaged, into, "setting"):
            _copy_from_any(backups, into, "setting")
            unread.settings = True
        for game in [row["id"] for row in _read(into, "SELECT id FROM game")]:
            game_rows.seal(into.driver, game)
            _copy(damaged, into, "entry", game)
            if damaged.format != 1 and not _copy(damaged, into, "look", game):
                _copy_from_any(backups, into, "look", game)
                unread.looks.append(game)
            if not _copy(damaged, into, "profile", game):
                _copy_from_any(backups, into, "profile", game)
                into.driver.execute(_SHUT_OUT, [game])
                unread.profiles.append(game)
            if damaged.format not in (1, 2) and not _copy(damaged, into, "applicant", game):
                _copy_from_any(backups, into, "applicant", game)
                into.driver.execute("UPDATE applicant SET link = NULL WHERE game = ?", [game])
                unread.applicants.append(game)
        if damaged.format:
            upgrade_games(into.driver, damaged.format)
    return unread


def _mended(backups: Sequence[Path], game: Row) -> Row:
    """Return a game's row, with what a backup knows it by if its own checksum fails."""
    if "checksum" in game and not game_rows.is_sound(game):
        for path in backups:
            with suppress(StorageError), closing(Database(path)) as backup:
                for then in _read(backup, _THE_SAME_GAME, game):
                    return game | {column: then[column] for column in game_rows.COVERED}
    return game


def _copy_from_any(
    backups: Sequence[Path], into: Database, table: str, game: str = ""
) -> Path | None:
    for path in backups:
        with suppress(StorageError), closing(Database(path)) as backup:
            if _copy(backup, into, table, game):
                return path
    return None


def _copy(
    source: Database, into: Database, table: str, game: str = "", mend: Callable[[Row], Row] = dict
) -> bool:
    """Copy a table, or one game's rows of it, all or none."""
    # The damage may be in an index or in the rows, and either can hide some without an error.
    readings = []
    for way in ("", "NOT INDEXED"):
        with suppress(DamagedError):
            query = f"SELECT * FROM {table} {way} {'WHERE game = :game' if game else ''}"
            readings.append(_read(source, query, {"game": game}))
    for rows in sorted(readings, key=len, reverse=True):
        into.driver.execute("SAVEPOINT copy")
        try:
            with into.reading(), into.making_sense():
                for row in rows:
                    _insert(into, table, mend(row))
            return True
        except DamagedError:
            into.driver.execute("ROLLBACK TO copy")
        finally:
            into.driver.execute("RELEASE copy")
    return False


def _read(database: Database, query: str, values: Row | None = None) -> list[Row]:
    with database.reading():
        cursor = database.driver.execute(query, values or {})
        columns = [column[0] for column in cursor.description]
        return [dict(zip(columns, row, strict=True)) for row in cursor]


def _insert(into: Database, table: str, row: Row) -> None:
    if table == "game":
        # The scene that was called up is not worth losing a season for.
        row["call"] = None
        if not into.driver.execute(_IS_WELCOME, row).fetchone()[0]:
            return
    elif table == "setting":
        json.loads(row["value"])
    places = ", ".join("?" * len(row))
    columns = ", ".join('"{}"'.format(name.replace('"', "")) for name in row)
    into.driver.execute(f"INSERT INTO {table} ({columns}) VALUES ({places})", [*row.values()])
