"""The one decision about a roster: how its tributes are laid out in the grid."""

import re
from collections.abc import Sequence

from gamemaker.files.table import SPACES, Row, Table
from gamemaker.roster import casts, sheets, words
from gamemaker.roster.alignment import spaced_table
from gamemaker.roster.districts import district_of_seat
from gamemaker.roster.headers import Header, find_header
from gamemaker.roster.lines import is_too_long, typed_lines, undressed
from gamemaker.roster.lists import read_list
from gamemaker.roster.reading import Reading
from gamemaker.roster.results import is_by_the_day

_TYPED = re.compile(r": |[(\[][^)\]]*$")  # What a list, and no table, has before its first comma.
_LISTED = re.compile(r"(?:\d+[.)]|[-•*]) ")


def read_layout(tables: Sequence[Table], reading: Reading) -> None:
    """Read the first table with a roster's header, or else the first."""
    headed = [(table, header) for table in tables if (header := find_header(table.rows))]
    headed.sort(key=lambda each: is_by_the_day(each[0].rows[0]))
    table, header = headed[0] if headed else (tables[0], None)
    _read(table, header, reading)
    reading.notes += table.notes


def _read(table: Table, header: Header | None, reading: Reading) -> None:
    if table.is_json:
        return casts.read_json(table.text, reading)
    if casts.COLOUR_LINE.search(table.text):
        return casts.read_brantsteele(table.text, reading)
    divided = [row for row in table.rows if len(row.filled) > 1 and not _is_typed(row)]
    if len(divided) > 1 and _heads_seats(divided[0]) and table.rows.index(divided[0]) < 4:
        return sheets.read_district_columns(table, divided[0], reading)
    unlisted = [row for row in divided if not _LISTED.match(row.filled[0])]
    has_columns = len(unlisted) > max(1, len(table.rows) / 2) and table.separator != SPACES
    heads_columns = has_columns and header and not words.is_title(header.row.filled[0])
    if header and (heads_columns or header.row in divided):
        return sheets.read_under_header(table, header, reading)
    if has_columns and (reading.chosen or not _is_clear_as_a_list(table)):
        return sheets.read_without_header(table, divided[0], reading)
    if spaced := spaced_table(lines := typed_lines(table), reading):
        return sheets.read_under_header(*spaced, reading)
    return read_list(undressed(lines), reading)


def _is_typed(row: Row) -> bool:
    return bool(_TYPED.search(row.filled[0][:200]))


def _heads_seats(row: Row) -> bool:
    seats = sum(bool(district_of_seat(cell)) for cell in row.filled)
    return seats > max(1, len(row.filled) / 2)


def _is_clear_as_a_list(table: Table) -> bool:
    """Return whether most rows say by themselves what each cell is, as "Rue, District 11" does."""
    if is_too_long(table):
        return False
    read_list(undressed(typed_lines(table)), trial := Reading({}))
    doubts = sum(bool(entry.doubt) for entry in trial.entries)
    is_split = len(trial.entries) > len({entry.row for entry in trial.entries})
    return doubts * 2 <= len(trial.entries) and not (is_split and table.separator in ("", "\t"))
