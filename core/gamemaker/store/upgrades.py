"""Taking a games file from an older format to the present one, wholly or not at all.

No error of the database is ever caught here: after some, SQLite has already rolled back.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection
from sqlalchemy.schema import CreateColumn

from gamemaker.arena.events import CODEC, Substituted, Told
from gamemaker.arena.log import in_play
from gamemaker.arena.story.telling import with_lines
from gamemaker.common.entry import CORRUPT_LOG_ERRORS
from gamemaker.store import entries, game_rows, tables
from gamemaker.store.connection import driver_of
from gamemaker.store.entries import StoredEntry
from gamemaker.store.respelling import respell_the_rest, respelt_log

_LAYOUT = """SELECT (SELECT count(*) FROM pragma_table_info('look')),
    (SELECT count(*) FROM pragma_table_info('entry') WHERE name = 'checksum')"""
_SET_PLAYER = """INSERT INTO profile (game, tribute, handle, portrait_id, player)
    VALUES (?, ?, '', '', ?) ON CONFLICT (game, tribute) DO UPDATE SET player = excluded.player"""
# Before format 3, a blank row was the only trace of an erasure.
_MARK_ERASED = """UPDATE profile SET erased = 1 WHERE handle = '' AND portrait IS NULL
    AND coalesce(nicknames, link, discord) IS NULL"""


def true_format(connection: Connection, marked: int) -> int:
    """On a full disk, release 2.0 could mark a file as format 2 and leave it as format 1."""
    if marked > 2:
        return marked
    has_looks, has_checksums = connection.exec_driver_sql(_LAYOUT).one()
    return 3 if has_checksums else 2 if has_looks else 1


def upgrade(connection: Connection, version: int) -> None:
    """Run it in one transaction. Version 0 is a new file."""
    tables.Table.metadata.create_all(connection)
    if version:
        _add_new_columns(connection)
        upgrade_games(driver_of(connection), version)
    connection.exec_driver_sql(f"PRAGMA application_id = {tables.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version = {tables.FORMAT_VERSION}")


def _add_new_columns(connection: Connection) -> None:
    for name, table in tables.Table.metadata.tables.items():
        has = {row.name for row in connection.exec_driver_sql(f"PRAGMA table_info({name})")}
        for column in (each for each in table.columns if each.name not in has):
            added = CreateColumn(column).compile(connection)
            connection.exec_driver_sql(f"ALTER TABLE {name} ADD COLUMN {added}")


def upgrade_games(driver: sqlite3.Connection, version: int) -> None:
    """Bring rows of that format up to date, in tables that already are."""
    if version >= 3:
        return
    driver.execute(_MARK_ERASED)
    respell_the_rest(driver)
    for game, kind in driver.execute("SELECT id, kind FROM game").fetchall():
        game_rows.seal(driver, game)
        log = entries.read(driver, game)
        # A game that makes no sense must not keep the others shut. It stays damaged.
        with suppress(*CORRUPT_LOG_ERRORS):
            log = respelt_log(log)
            if kind == "season":
                log = _told(log) if version < 2 else log
                driver.executemany(_SET_PLAYER, [(game, *each) for each in _substitutes(log)])
            entries.rewrite(driver, [each.sealed() for each in log])
            entries.set_length(driver, game, len(log))


def _told(log: list[StoredEntry]) -> list[StoredEntry]:
    """Format 2 added the story's lines, and packed large entries."""
    told = with_lines([each.decoded(CODEC) for each in log])
    numbers = [tale.number for entry in in_play(told) for tale in entry.all(Told)]
    if len(set(numbers)) < len(numbers):
        # It was played on after half an upgrade, and its later lines have taken those numbers.
        return log
    return [row.holding(CODEC.dump_json(e.events)) for row, e in zip(log, told, strict=True)]


def _substitutes(log: Sequence[StoredEntry]) -> list[tuple[int, str]]:
    """Format 3 names a tribute's player. Until then, that is how often they were substituted."""
    kind = Substituted.kind
    # Few entries hold the word, and decoding them all would be slow.
    events = (e for row in log if kind.encode() in row.json for e in json.loads(row.json))
    counts = Counter(int(event["tribute"]) for event in events if event["kind"] == kind)
    return [(tribute, str(count)) for tribute, count in counts.items()]
