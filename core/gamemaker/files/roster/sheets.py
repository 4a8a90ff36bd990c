"""Rosters laid out in columns under a header."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from gamemaker.common.text import listed
from gamemaker.errors import InputError
from gamemaker.files.roster.checks import FIELDS, Reading, quoted
from gamemaker.files.roster.headers import best_columns, plain_words, seats
from gamemaker.files.table import SPACES, Row, Table

Columns = Mapping[str, int | None]

_SUMMARY = re.compile(r"(grand )?(totals?|sum|average|mean):?", re.I)
_RULE = re.compile(r"[-=:+_ ]{3,}")


def read_with_header(table: Table, position: int, chosen: Columns) -> Reading:
    """Read the rows below the header at this position."""
    header, reading = table.rows[position], Reading()
    for title in table.rows[:position]:
        reading.skip(title.number, " ".join(title.filled))
    body = _body(table.rows[position + 1 :], header, reading)
    _check_widths(body, header, table.separator, reading)
    if (several := seats(header.cells)) and chosen.get("name") is None:
        _read_seats(body, header, several, reading)
        return reading
    reading.headers = [header.cell(i) or f"Column {i + 1}" for i in range(table.width)]
    surname = map_columns(reading, chosen, header.number)
    read_rows(body, reading, surname)
    fill_merged_districts(reading)
    return reading


def map_columns(reading: Reading, chosen: Columns, header_row: int | None) -> int | None:
    """Give each field its column, and return the column of surnames if there is one."""
    best = best_columns(reading.headers)
    for field in FIELDS.keys() & best.keys():
        reading.columns[field] = best[field][0]
    choose_columns(reading, chosen)
    for field, label in FIELDS.items():
        if field not in chosen and len(best.get(field, [])) > 1:
            tied = listed(str(column + 1) for column in best[field])
            cure = "Rename all but one, or choose the column."
            reading.refuse(header_row, f"Columns {tied} could each be “{label}”. {cure}")
    name = reading.columns["name"]
    has_surname = name is not None and "surname" in best and name != best["surname"][0]
    is_first_name = has_surname and re.fullmatch(
        "(first |given )?name", plain_words(reading.headers[name or 0])
    )
    surname = best["surname"][0] if is_first_name else None
    used = {*reading.columns.values(), surname}
    if unused := [quoted(text) for i, text in enumerate(reading.headers) if i not in used]:
        reading.notes.append(f"Columns that were not read: {listed(unused)}.")
    return surname


def read_rows(rows: Sequence[Row], reading: Reading, surname: int | None = None) -> None:
    """Read one tribute from each row, through the columns in use."""
    if reading.columns["name"] is None:
        cure = "Head one “Name”, or choose the column."
        reading.refuse(None, f"No column of names was found. {cure}")
        return
    heading = ""
    for row, below in pairwise([*rows, None]):
        assert row is not None
        values = {field: row.cell(column) for field, column in reading.columns.items()}
        if not any(values.values()) and not row.cell(surname):
            reading.skip(row.number, " ".join(row.filled))
            continue
        if below and _is_heading(row, below, reading.columns):
            heading = row.filled[0]
            continue
        values["name"] = f"{values['name']} {row.cell(surname)}"
        values["district"] = values["district"] or heading
        _add(row, values, reading)


def _add(row: Row, values: dict[str, str], reading: Reading) -> None:
    if "\n" in values["name"]:
        cure = "Put one name in each cell, on one line."
        reading.refuse(row.number, f"{quoted(values['name'])} takes up several lines. {cure}")
    reading.add(row.number, values)


def _is_heading(row: Row, below: Row, columns: Columns) -> bool:
    """Return whether the row only names the district of the tributes beneath it."""
    alone = len(row.filled) == 1 and not below.cell(columns["district"])
    if not alone or not below.cell(columns["name"]):
        return False
    return bool(row.cell(columns["district"]) or re.fullmatch(r"(?i)district \d+:?", row.filled[0]))


def choose_columns(reading: Reading, chosen: Columns) -> None:
    """Put the host's choice of columns in place of the guessed ones."""
    for field, column in chosen.items():
        if column is not None and column not in range(len(reading.headers)):
            raise InputError(f"The column chosen for “{FIELDS[field]}” is gone. Choose it again.")
    taken = set(chosen.values())
    kept = {field: None if i in taken else i for field, i in reading.columns.items()}
    reading.columns = kept | dict(chosen)


def _body(rows: Sequence[Row], header: Row, reading: Reading) -> list[Row]:
    """Return the rows without ruled lines, repeated headers, remarks and totals."""
    body = []
    for row in rows:
        if row.filled == header.filled or all(_RULE.fullmatch(cell) for cell in row.filled):
            continue
        is_remark = len(row.filled) == 1 and row.filled[0].startswith(("# ", "// "))
        if is_remark or (row in rows[-3:] and _SUMMARY.fullmatch(row.filled[0])):
            reading.skip(row.number, " ".join(row.filled))
        else:
            body.append(row)
    if _ends_with_a_stray_cell(body):
        stray = body.pop()
        reading.refuse(
            stray.number,
            f"{quoted(stray.filled[0])} stands alone below the table. "
            "Delete it, or remove the empty row above it if it is a tribute.",
        )
    return body


def _ends_with_a_stray_cell(rows: Sequence[Row]) -> bool:
    if len(rows) < 2 or rows[-1].number == rows[-2].number + 1:
        return False
    return len(rows[-1].filled) == 1 and all(len(row.filled) > 1 for row in rows[:-1])


def _check_widths(rows: Sequence[Row], header: Row, separator: str, reading: Reading) -> None:
    """Refuse rows whose cells may have slid under the wrong header."""
    width = len(header.cells)
    for row in rows:
        if separator == SPACES and len(row.cells) != width:
            cure = "Fill each gap with “-”, or put commas between the cells."
            reading.refuse(row.number, f"The cells do not line up with the header. {cure}")
        elif separator in (",", ";", "|") and any(row.cells[width:]):
            cure = f"Put quotation marks around a cell that contains “{separator}”."
            reading.refuse(row.number, f"There are more cells than headers. {cure}")


def _read_seats(
    rows: Sequence[Row], header: Row, several: list[dict[str, int]], reading: Reading
) -> None:
    seated = {column for seat in several for column in seat.values()}
    others = ["" if i in seated else cell for i, cell in enumerate(header.cells)]
    shared = {field: found[0] for field, found in best_columns(others).items() if field != "name"}
    if 0 not in seated and not header.cell(0):
        shared.setdefault("district", 0)
    for row in rows:
        for seat in several:
            if any(row.cell(column) not in ("", "-") for column in seat.values()):
                _add(row, {key: row.cell(i) for key, i in (shared | seat).items()}, reading)


def fill_merged_districts(reading: Reading) -> None:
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
