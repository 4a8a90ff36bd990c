"""The rows of a roster that is laid out in columns."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from gamemaker.files.roster.columns import by_content, by_header, tribute_in
from gamemaker.files.roster.districts import GENDER
from gamemaker.files.roster.headers import Header
from gamemaker.files.roster.reading import Columns, Reading, quoted
from gamemaker.files.table import SPACES, Row, Table

_SUMMARY = re.compile(r"(grand )?(totals?|sum|average|mean):?", re.I)
_RULE = re.compile(r"[-=:+_ ]{3,}")


def read_under_header(table: Table, header: Header, reading: Reading) -> None:
    at = table.rows.index(header.row)
    reading.skip(*table.rows[:at])
    rows = _body(table.rows[at + 1 :], header.row, reading)
    _check_widths(rows, len(header.row.cells), table.separator, reading)
    if header.seats and reading.chosen.get("name") is None:
        _read_seats(rows, header, reading)
    else:
        _read_tributes(rows, by_header(header, table.width, reading), reading)


def read_without_header(table: Table, start: int, reading: Reading) -> None:
    reading.skip(*table.rows[:start])
    rows = table.rows[start:]
    _read_tributes(rows, by_content(rows, table.width, reading), reading)


def read_district_columns(table: Table, start: int, reading: Reading) -> None:
    reading.skip(*table.rows[:start])
    for column, district in enumerate(table.rows[start].cells):
        for row in table.rows[start + 1 :]:
            name = row.cell(column)
            if name and (district or not re.fullmatch(GENDER, name, re.I)):
                reading.add(row.number, name=name, district=district)


def _body(rows: Sequence[Row], header: Row, reading: Reading) -> list[Row]:
    """Return the rows without ruled lines, repeated headers, remarks and totals."""
    body = []
    for row in rows:
        if row.filled == header.filled or all(_RULE.fullmatch(cell) for cell in row.filled):
            continue
        is_remark = len(row.filled) == 1 and row.filled[0].startswith(("# ", "// "))
        if is_remark or (row in rows[-3:] and _SUMMARY.fullmatch(row.filled[0])):
            reading.skip(row)
        else:
            body.append(row)
    alone = [row for row in body if len(row.filled) == 1]
    if len(body) > 1 and alone == body[-1:] and body[-1].number > body[-2].number + 1:
        cause = f"{quoted(alone[0].filled[0])} stands alone below the table."
        cure = "Delete it, or remove the empty row above it if it is a tribute."
        reading.refuse(body.pop().number, cause, cure)
    return body


def _check_widths(rows: Sequence[Row], width: int, separator: str, reading: Reading) -> None:
    """Refuse rows whose cells may have slid under the wrong header."""
    for row in rows:
        if separator == SPACES and len(row.cells) != width:
            cure = "Fill each gap with “-”, or put commas between the cells."
            reading.refuse(row.number, "The cells do not line up with the header.", cure)
        elif separator in (",", ";", "|") and any(row.cells[width:]):
            cure = f"Put quotation marks around a cell that contains “{separator}”."
            reading.refuse(row.number, "There are more cells than headers.", cure)


def _read_seats(rows: Sequence[Row], header: Header, reading: Reading) -> None:
    shared = header.shared_columns()
    for row in rows:
        for seat in header.seats:
            if any(row.cell(column) not in ("", "-") for column in seat.values()):
                _add(row, tribute_in(row, shared | seat), reading)


def _read_tributes(rows: Sequence[Row], columns: Columns, reading: Reading) -> None:
    if columns["name"] is None:
        return
    heading = ""
    for row, below in zip_longest(rows, rows[1:]):
        values = tribute_in(row, columns)
        if not any(values.values()):
            reading.skip(row)
        elif below and _is_heading(row, below, columns):
            heading = row.filled[0]
        else:
            _add(row, values | {"district": values["district"] or heading}, reading)
    _fill_merged_districts(reading)


def _add(row: Row, values: dict[str, str], reading: Reading) -> None:
    if "\n" in values["name"]:
        cure = "Put one name in each cell, on one line."
        reading.refuse(row.number, f"{quoted(values['name'])} takes up several lines.", cure)
    reading.add(row.number, **values)


def _is_heading(row: Row, below: Row, columns: Columns) -> bool:
    """Return whether the row only names the district of the tributes beneath it."""
    if len(row.filled) > 1 or below.cell(columns["district"]) or not below.cell(columns["name"]):
        return False
    return bool(row.cell(columns["district"]) or re.fullmatch(r"(?i)district \d+:?", row.filled[0]))


def _fill_merged_districts(reading: Reading) -> None:
    """Repeat districts downwards when each is written once, as merged cells are in a CSV."""
    tributes = [values for _, values in reading.found]
    starts = [i for i, values in enumerate(tributes) if values["district"]]
    sizes = [end - start for start, end in pairwise([*starts, len(tributes)])]
    written_once = len({tributes[i]["district"] for i in starts}) == len(starts)
    mostly_groups = sum(size > 1 for size in sizes) * 2 > len(sizes)
    if len(starts) > 1 and starts[0] == 0 and written_once and mostly_groups:
        for above, values in pairwise(tributes):
            values["district"] = values["district"] or above["district"]
        reading.notes.append("Each empty district was taken from the row above it.")
