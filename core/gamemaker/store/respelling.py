"""Tidying all the text of a file, as it leaves format 2."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from gamemaker.arena.respelling import respelt, respelt_names
from gamemaker.common.entry import NONSENSE
from gamemaker.common.text import name_key, tidy
from gamemaker.store.packing import packed, unpacked


def respell(connection: Connection) -> None:
    games = connection.exec_driver_sql("SELECT id FROM game").scalars().all()
    # What makes no sense is damaged, and is left as it is for recovery to find.
    for game in games:
        with suppress(*NONSENSE):
            _respell_log(connection, game)
    for respell_part in (_respell_titles, _respell_profiles, _respell_questions):
        with suppress(*NONSENSE):
            respell_part(connection)


def _rows(connection: Connection, query: str, *values: object) -> list[Any]:
    return list(connection.exec_driver_sql(query, values))


def _respell_log(connection: Connection, game: str) -> None:
    rows = _rows(
        connection, "SELECT id, author, events FROM entry WHERE game = ? ORDER BY seq", game
    )
    log = [json.loads(unpacked(row.events)) for row in rows]
    for row, before, events in zip(rows, log, respelt(log), strict=True):
        if (tidy(row.author), events) != (row.author, before):
            written = json.dumps(events, separators=(",", ":"), ensure_ascii=False).encode()
            connection.exec_driver_sql(
                "UPDATE entry SET author = ?, events = ? WHERE id = ?",
                (tidy(row.author), packed(written), row.id),
            )


def _respell_titles(connection: Connection) -> None:
    lists = defaultdict(list)
    for row in _rows(connection, "SELECT id, kind, season, name FROM game ORDER BY rowid"):
        lists[row.kind, row.season].append(row)
    for rows in lists.values():
        for row, name in zip(rows, respelt_names([row.name for row in rows]), strict=True):
            if name != row.name:
                connection.exec_driver_sql(
                    "UPDATE game SET name = ?, name_key = ? WHERE id = ?",
                    (name, name_key(name), row.id),
                )


def _respell_profiles(connection: Connection) -> None:
    for row in _rows(connection, "SELECT rowid, handle, nicknames FROM profile"):
        nicknames = filter(None, map(tidy, (row.nicknames or "").split("\n")))
        tidied = tidy(row.handle), "\n".join(nicknames) or None
        if tidied != (row.handle, row.nicknames or None):
            connection.exec_driver_sql(
                "UPDATE profile SET handle = ?, nicknames = ? WHERE rowid = ?", (*tidied, row.rowid)
            )


def _respell_questions(connection: Connection) -> None:
    for row in _rows(connection, "SELECT value FROM setting WHERE key = 'questions'"):
        (bank,) = respelt([json.loads(row.value)])
        connection.exec_driver_sql(
            "UPDATE setting SET value = ? WHERE key = 'questions'", (json.dumps(bank),)
        )
