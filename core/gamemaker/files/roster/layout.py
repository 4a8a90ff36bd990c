"""The one decision about a roster: how its tributes are laid out in the grid."""

from collections.abc import Sequence

from gamemaker.files.roster import casts, lists, sheets
from gamemaker.files.roster.districts import district_label, names_a_district
from gamemaker.files.roster.headers import Header, find_header
from gamemaker.files.roster.reading import Reading
from gamemaker.files.table import SPACES, Row, Table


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
    if header and len(header.row.filled) > 1:
        return sheets.read_under_header(table, header, reading)
    lines = lists.typed_lines(table)
    if not _has_columns(table, lines):
        return lists.read_list(lines, reading)
    if header and not lists.reads_as_title(header.row.filled[0]):
        return sheets.read_under_header(table, header, reading)
    start = next(at for at in range(len(table.rows)) if not _is_title(table.rows, at))
    first, *below = table.rows[start:]
    if len(first.filled) > 1 and all(map(names_a_district, first.filled)):
        return sheets.read_district_columns(table, start, reading)
    if _is_unfamiliar_header(first, below):
        return sheets.read_under_header(table, Header(first), reading)
    return sheets.read_without_header(table, start, reading)


def _has_columns(table: Table, lines: Sequence[lists.Line]) -> bool:
    rows = table.rows
    divided = sum(len(row.filled) > 1 for row in rows)
    if table.sheet or table.separator == "\t":
        bulleted = all(row.filled[0] in "•-*" or row.filled[0][-1] in ".)" for row in rows)
        return divided > 0 and not bulleted
    if len(rows) < 2 or table.separator == SPACES or lists.looks_announced(lines):
        return False
    return divided * 2 > len(rows)


def _is_title(rows: Sequence[Row], at: int) -> bool:
    if at == len(rows) - 1 or len(rows[at].filled) > 1:
        return False
    return rows[at + 1].number > rows[at].number + 1 or lists.reads_as_title(rows[at].filled[0])


def _is_unfamiliar_header(first: Row, rows: Sequence[Row]) -> bool:
    """Return whether the first row has a word above a column of numbers or districts."""
    for column, top in enumerate(first.cells):
        below = [district_label(row.cell(column)) for row in rows if row.cell(column)]
        is_word = top and not district_label(top).isdecimal() and not names_a_district(top)
        if is_word and below and all(cell.isdecimal() for cell in below):
            return True
    return False
