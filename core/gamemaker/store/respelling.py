"""Tidying all the text of a file, as it leaves format 2."""

import json
import sqlite3
from collections import defaultdict
from contextlib import suppress

from gamemaker.arena.respelling import respelt, respelt_names
from gamemaker.common.entry import CORRUPT_LOG_ERRORS
from gamemaker.common.text import name_key, tidy
from gamemaker.store.entries import StoredEntry


def respelt_log(rows: list[StoredEntry]) -> list[StoredEntry]:
    log, tidied = [json.loads(row.json.decode()) for row in rows], []
    for row, before, events in zip(rows, log, respelt(log), strict=True):
        written = row if events == before else row.holding(_compact(events))
        tidied.append(written._replace(author=tidy(row.author.decode()).encode()))
    return tidied


def _compact(events: object) -> bytes:
    return json.dumps(events, separators=(",", ":"), ensure_ascii=False).encode()


def respell_the_rest(driver: sqlite3.Connection) -> None:
    """Tidy the text that is outside the logs."""
    # What makes no sense is damaged, and is left as it is for recovery to find.
    for respell_part in (_respell_titles, _respell_profiles, _respell_questions):
        with suppress(*CORRUPT_LOG_ERRORS):
            respell_part(driver)


def _respell_titles(driver: sqlite3.Connection) -> None:
    lists = defaultdict[object, dict[str, str]](dict)
    query = "SELECT id, kind, season, name FROM game ORDER BY rowid"
    for id_, kind, season, name in driver.execute(query):
        lists[kind, season][id_] = name
    for names in lists.values():
        for id_, name in zip(names, respelt_names([*names.values()]), strict=True):
            if name != names[id_]:
                rename = "UPDATE game SET name = ?, name_key = ? WHERE id = ?"
                driver.execute(rename, (name, name_key(name), id_))


def _respell_profiles(driver: sqlite3.Connection) -> None:
    rows = driver.execute("SELECT rowid, handle, nicknames FROM profile").fetchall()
    for rowid, handle, lines in rows:
        nicknames = filter(None, map(tidy, (lines or "").split("\n")))
        tidied = tidy(handle), "\n".join(nicknames) or None
        if tidied != (handle, lines or None):
            edit = "UPDATE profile SET handle = ?, nicknames = ? WHERE rowid = ?"
            driver.execute(edit, (*tidied, rowid))


def _respell_questions(driver: sqlite3.Connection) -> None:
    for (value,) in driver.execute("SELECT value FROM setting WHERE key = 'questions'").fetchall():
        (bank,) = respelt([json.loads(value)])
        driver.execute("UPDATE setting SET value = ? WHERE key = 'questions'", [json.dumps(bank)])
