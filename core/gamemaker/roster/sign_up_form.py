"""The replies to a sign-up form. A column that fills no field becomes a note."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gamemaker.common.limits import LONGEST_NAME, MOST_APPLICANTS
from gamemaker.common.sign_up import note
from gamemaker.common.stamps import is_only_a_stamp, moments
from gamemaker.common.text import handle_key, listed, tidy, with_handles
from gamemaker.errors import InputError
from gamemaker.files.source import read_bytes
from gamemaker.files.table import Row, Table, read_tables
from gamemaker.roster import RosterSource, preview_roster
from gamemaker.roster.alignment import check_widths, realigned
from gamemaker.roster.districts import district_of_heading, is_district
from gamemaker.roster.headers import NO_NAMES, Header, exact_field, find_header, likely_field
from gamemaker.roster.reading import FIELDS, Columns, Reading
from gamemaker.roster.records import as_rows
from gamemaker.roster.sheets import rows_under
from gamemaker.roster.words import is_only_marks, means_no_value

ASKED = {key: FIELDS[key] for key in ("name", "handle", "pronouns", "district")}
# A form asks in more ways than a roster's header is written, so its answers are looked at too.
_HINTS = {
    "name": r"\b(name|call you|(which|what) (tribute|character) (are|will|do) you( be| play)?\W*$)",
    "handle": r"@|\b(tiktok|twitter|user ?name|social)",
    "pronouns": r"\bpronoun",
    "district": r"\bdistrict",
}
_IN_THE_STORY = re.compile(r"(?i)\b(tribute|character|oc|arena|game)s?\b")
_NOT_THEIR_TRIBUTE = re.compile(
    r"(?i)\b(real|legal|irl|last|family|parent|guardian|friend|ally|partner|mentor|weapon|school)"
)
_ADVICE = re.compile(r"(?is)(\b(not|no|never|don.?t)\b|[.?]).*")
_HANDLE = re.compile(r"(?i)(?!(yes|no|nope|idk|true|false|[yn])\W*$|[^@\s]+@\S+\.)(\S+|.*[@#]\w.*)")


class Reply(NamedTuple):
    row: int
    name: str
    handle: str
    pronouns: str
    district: str
    answers: str
    stamp: str = ""
    """The note that says when it was sent."""
    at: float = 0


@dataclass
class Replies(Reading):
    """What has been found in a form's file."""

    replies: list[Reply] = field(default_factory=list)


def read_form(source: RosterSource, chosen: Columns, encoding: str | None) -> Replies:
    found = Replies(chosen)
    if not isinstance(source, str | bytes | os.PathLike):
        _read(*as_rows(source), found)
        return found
    data = read_bytes(source)
    tables = read_tables(data, encoding)
    table, header = next(((t, h) for t in tables if (h := _header(t))), (tables[0], None))
    if header:
        _require_few_enough(table.rows[table.rows.index(header.row) + 1 :])
        header, rows = realigned(header, rows_under(header.row, table, found), found)
        check_widths(rows, len(header.row.cells), table.separator, found)
        found.notes += table.notes
        _read(header.row, rows, found)
    elif table.rows:
        _read_a_list(data, encoding, found)
    return found


def _header(table: Table) -> Header | None:
    """Its questions may all be strange to a roster. With no header, it is a list of names."""
    if table.is_json:
        return None
    asking = (
        row
        for row in table.rows[:3]
        if any(cell.endswith("?") or likely_field(cell) for cell in row.filled)
        or (len(row.filled) > 1 and not any(map(is_district, row.filled)))
    )
    return find_header(table.rows) or next(map(Header, asking), None)


def _read_a_list(data: bytes, encoding: str | None, found: Replies) -> None:
    preview = preview_roster(data, encoding=encoding)
    found.problems += preview.problems
    found.notes += preview.notes
    for each in (each for each in preview.candidates if each.entry.is_plain):
        details = (getattr(each.tribute, key) for key in ASKED)
        found.replies.append(Reply._make([each.entry.row, *details, "", "", 0]))


def _require_few_enough(rows: Sequence[Row]) -> None:
    if len(rows) > MOST_APPLICANTS:
        raise InputError(f"The form has more than {MOST_APPLICANTS:,} replies. Keep fewer.")


def _read(top: Row, rows: Sequence[Row], found: Replies) -> None:
    _require_few_enough(rows)
    width = max(row.width for row in (top, *rows))
    found.headers = [tidy(top.cell(at)) or f"Column {at + 1}" for at in range(width)]
    cells = [[cell for row in rows if (cell := row.cell(at))] for at in range(width)]
    _choose_columns(cells, found)
    if not rows or found.columns["name"] is None:
        return
    clock = next((at for at in range(width) if _are_stamps(cells[at])), None)
    times = {} if clock is None else moments(cells[clock], None)
    for row in rows:
        values = {key: _value(key, row.cell(found.columns[key])) for key in ASKED}
        read = {found.columns[key] for key, value in values.items() if value is not None}
        notes = {
            at: note(header, row.cell(at))
            for at, header in enumerate(found.headers)
            if at not in read and row.cell(at)
        }
        stamp, at = "" if clock is None else notes.pop(clock, ""), times.get(row.cell(clock), 0)
        details = (value or "" for value in values.values())
        found.replies.append(
            Reply._make([row.number, *details, "\n".join(notes.values()), stamp, at])
        )


def _are_stamps(cells: Sequence[str]) -> bool:
    return bool(cells) and all(":" in cell and is_only_a_stamp(cell) for cell in cells)


def _value(key: str, cell: str) -> str | None:
    """Return what a cell gives that field, or None if it is better kept as a note."""
    if key == "name":
        return cell
    if means_no_value(cell) or is_only_marks(cell):
        return ""
    if key == "district":
        cell = district_of_heading(cell) or cell
    if key == "handle":
        cell = with_handles(cell)
    return None if len(cell) > LONGEST_NAME or (key == "handle" and not _is_handle(cell)) else cell


def _is_handle(cell: str) -> bool:
    """Two who answer "No" or "don't have one" are not one person."""
    return bool(_HANDLE.fullmatch(with_handles(tidy(cell[:200]))) and handle_key(cell))


def _choose_columns(cells: Sequence[Sequence[str]], found: Replies) -> None:
    if any(at is not None and at not in range(len(cells)) for at in found.chosen.values()):
        raise InputError("A column that was chosen is gone. Choose it again.")
    found.columns = dict(found.chosen)
    # The name is last, since "Instagram name" is a handle.
    for key in (key for key in reversed(ASKED) if key not in found.chosen):
        ranks = {
            at: rank
            for at, header in enumerate(found.headers)
            if at not in found.columns.values() and (rank := _rank(key, header, cells[at]))
        }
        best = [at for at, rank in ranks.items() if rank == min(ranks.values())]
        found.columns[key] = next(iter(best), None)
        if key == "name" and best[1:]:
            cause = f"Columns {listed(str(at + 1) for at in best)} could each be the name."
            found.refuse(None, cause, "Head the right one “Tribute name”, or choose the column.")
    if found.columns["name"] is None:
        found.refuse(None, *NO_NAMES)


def _rank(key: str, header: str, cells: Sequence[str]) -> tuple[bool, bool, int] | None:
    """Lower is better. A tribute's name is published, so a player's own must never stand in."""
    known, rank = likely_field(header) or ("", 1000)
    if known != key and (known or not re.search(_HINTS[key], header[:200], re.I)):
        return None
    if key == "name" and _NOT_THEIR_TRIBUTE.search(_ADVICE.sub("", header[:200])):
        return None
    answers = [cell for cell in cells if _value(key, cell) != ""]
    if key == "handle":
        fitting = sum(map(_is_handle, answers))
    elif key == "district" and not exact_field(header):
        fitting = 2 * sum(is_district(_value(key, cell) or "") for cell in answers)
    else:
        fitting = sum(len(cell) <= LONGEST_NAME for cell in answers)
    if fitting * 2 < len(answers):
        return None
    return not answers, not _IN_THE_STORY.search(header[:200]), rank
