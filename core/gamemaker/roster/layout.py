"""The one decision about a roster: how its tributes are laid out in the grid."""

from collections.abc import Sequence

from gamemaker.files.table import SPACES, Row, Table
from gamemaker.roster import casts, lists, sheets
from gamemaker.roster.alignment import spaced_table
from gamemaker.roster.details import kind_of_label, labelled
from gamemaker.roster.districts import district_label, names_a_district
from gamemaker.roster.headers import Header, find_header
from gamemaker.roster.headings import reads_as_title
from gamemaker.roster.lines import Line, looks_announced, typed_lines
from gamemaker.roster.reading import Reading


def read_layout(tables: Sequence[Table], reading: Reading) -> None:
    """Read the first table with a roster's header, or else the first."""
    headed = ((table, header) for table in tables if (header := find_header(table.rows)))
    table, header = next(headed, (tables[0], None))
    _read(table, header, reading)
    reading.notes += table.notes


def _read(table: Table, header: Header | None, reading: Reading) -> None:
    if table.is_json:
        return casts.read_json(table.text, reading)
    if casts.COLOUR_LINE.search(table.text):
        return casts.read_brantsteele(table.text, reading)
    if len(table.rows) > 2 and _heads_seats(table.rows[0]):
        return sheets.read_district_columns(table, 0, reading)
    if header and len(header.row.filled) > 1 and not _is_labelled(header.row.filled[0]):
        return sheets.read_under_header(table, header, reading)
    start = next((at for at in range(len(table.rows)) if not _is_title(table.rows, at)), 0)
    if len(table.rows) > start + 1 and _heads_seats(table.rows[start]):
        return sheets.read_district_columns(table, start, reading)
    lines = typed_lines(table)
    if _has_columns(table, lines):
        return _read_columns(table, header, start, reading)
    if spaced := spaced_table(lines, reading):
        return sheets.read_under_header(*spaced, reading)
    return lists.read_list(lines, reading)


def _read_columns(table: Table, header: Header | None, start: int, reading: Reading) -> None:
    if header and not reads_as_title(header.row.filled[0]):
        return sheets.read_under_header(table, header, reading)
    first, *below = table.rows[start:]
    if _is_unfamiliar_header(first, below):
        return sheets.read_under_header(table, Header(first), reading)
    if _reads_better_as_a_list(table, start, lines := typed_lines(table)):
        return lists.read_list(lines, reading)
    return sheets.read_without_header(table, start, reading)


def _reads_better_as_a_list(table: Table, start: int, lines: Sequence[Line]) -> bool:
    """Return whether the commas make no clear, full columns, while each line is clear alone."""
    if table.sheet or table.separator == "\t" or lists.is_too_long(lines):
        return False
    as_table, as_list = Reading({}), Reading({})
    sheets.read_without_header(table, start, as_table)
    if as_table.problems or any(len(row.filled) == 1 for row in table.rows):
        lists.read_list(lines, as_list)
    return bool(as_list.found) and not as_list.problems


def _is_labelled(text: str) -> bool:
    label, value = labelled(text[:200]) or ("", "")
    return bool(value and ":" in text and kind_of_label(label))


def _heads_seats(row: Row) -> bool:
    seats = sum(bool(sheets.district_of_seat(cell)) for cell in row.filled)
    return seats > max(1, len(row.filled) / 2)


def _has_columns(table: Table, lines: Sequence[Line]) -> bool:
    rows = table.rows
    divided = sum(len(row.filled) > 1 for row in rows)
    if table.sheet or table.separator == "\t":
        bulleted = all(row.filled[0] in "•-*" or row.filled[0][-1] in ".)" for row in rows)
        return divided > 0 and not bulleted
    if len(rows) < 2 or table.separator == SPACES or looks_announced(lines):
        return False
    # The comma of "Rue (12, she/her)", or of a profile's "Skills: climbing, hiding".
    if (
        any(row.cells[0].count("(") > row.cells[0].count(")") for row in rows[:2])
        or sum(_is_labelled(row.filled[0]) for row in rows) > 1
    ):
        return False
    return divided * 2 > len(rows)


def _is_title(rows: Sequence[Row], at: int) -> bool:
    if at == len(rows) - 1 or len(rows[at].filled) > 1:
        return False
    return rows[at + 1].number > rows[at].number + 1 or reads_as_title(rows[at].filled[0])


def _is_unfamiliar_header(first: Row, rows: Sequence[Row]) -> bool:
    """Return whether the first row has a word above a column of numbers or districts."""
    for column, top in enumerate(first.cells):
        below = [row.cell(column) for row in rows if row.cell(column)]
        is_word = top and not district_label(top).isdecimal() and not names_a_district(top)
        if is_word and below and all(district_label(cell).isdecimal() for cell in below):
            return True
    return False
