"""Taking a games file from an older format to the next."""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from sqlmodel import col, select, update

from gamemaker.arena.events import CODEC, Told
from gamemaker.arena.story.telling import with_lines
from gamemaker.common.entry import NONSENSE, Entry
from gamemaker.store.packing import packed
from gamemaker.store.tables import EntryRow, GameRow, Table


def _from_format_1(connection: Connection) -> None:
    """In the log, format 2 adds kinds of event, fields with defaults, the story and packing."""
    for column in ("nicknames", "link", "discord"):
        connection.exec_driver_sql(f"ALTER TABLE profile ADD COLUMN {column} VARCHAR")
    Table.metadata.tables["look"].create(connection)
    for game in connection.scalars(select(GameRow.id).where(GameRow.kind == "season")).all():
        # A damaged season must not keep the others shut. It is mended from a backup later.
        with suppress(DBAPIError, *NONSENSE):
            _tell_and_pack(connection, game)


def _tell_and_pack(connection: Connection, game: str) -> None:
    query = select(EntryRow.seq, EntryRow.id, EntryRow.events).where(EntryRow.game == game)
    entries = [
        Entry(seq, id_, 0, "", CODEC.validate_json(events), 0, 0)
        for seq, id_, events in connection.execute(query.order_by(col(EntryRow.seq)))
    ]
    for entry in with_lines(entries):
        events = packed(CODEC.dump_json(entry.events))
        if entry.first(Told) or isinstance(events, bytes):
            rewrite = update(EntryRow).values(events=events)
            connection.execute(rewrite.where(col(EntryRow.id) == entry.id))


def _from_format_2(connection: Connection) -> None:
    connection.exec_driver_sql("ALTER TABLE profile ADD COLUMN player VARCHAR")


UPGRADES: dict[int, Callable[[Connection], None]] = {1: _from_format_1, 2: _from_format_2}
"""What takes a file from each older format to the next."""
