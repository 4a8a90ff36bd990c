"""The one decision about a roster: how its tributes are laid out in the grid."""

from collections.abc import Callable, Sequence
from functools import partial

from gamemaker.files.roster import casts, lists, sheets
from gamemaker.files.roster.districts import district_label, names_a_district
from gamemaker.files.roster.headers import Header, find_header
from gamemaker.files.roster.reading import Reading
from gamemaker.files.table import SPACES, Row, Table

Layout = Callable[[Reading], None]


def find_layout(tables: Sequence[Table]) -> tuple[Table, Layout]:
    """Return the first table with a roster's header, or else the first, and what reads its rows."""
    for table in tables:
        if header := find_header(table.rows):
            return table, _layout(table, header)
    return tables[0], _layout(tables[0], None)


def _layout(table: Table, header: Header | None) -> Layout:
    if table.is_json:
        return partial(casts.read_json, table.text)
    if casts.COLOUR_LINE.search(table.text):
        return partial(casts.read_brantsteele, table.text)
    if header and len(header.row.filled) > 1:
        return partial(sheets.read_under_header, table, header)
    lines = lists.typed_lines(table)
    if not _has_columns(table, lines):
        return partial(lists.read_list, lines)
    if header and not lists.reads_as_title(header.row.filled[0]):
        return partial(sheets.read_under_header, table, header)
    start = next(at for at in range(len(table.rows)) if not _is_title(table.rows, at))
    first, *below = table.rows[start:]
    if len(first.filled) > 1 and all(map(names_a_district, first.filled)):
        return partial(sheets.read_district_columns, table, start)
    if _is_unfamiliar_header(first, below):
        return partial(sheets.read_under_header, table, Header(first))
    return partial(sheets.read_without_header, table, start)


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
