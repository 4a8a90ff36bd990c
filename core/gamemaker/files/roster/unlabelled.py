"""Rosters laid out in columns with no header that is recognised."""

import re
from collections.abc import Sequence

from gamemaker.files.roster.checks import Reading
from gamemaker.files.roster.districts import GENDER, district_label, names_a_district
from gamemaker.files.roster.lists import reads_as_title
from gamemaker.files.roster.sheets import (
    Columns,
    choose_columns,
    fill_merged_districts,
    read_rows,
    read_with_header,
)
from gamemaker.files.table import Row, Table


def read_without_header(table: Table, chosen: Columns) -> Reading:
    """Read columns by what they hold, and ask for a header where that is unclear."""
    reading, rows = Reading(), list(table.rows)
    while len(rows) > 1 and _is_title(rows[0], rows[1]):
        title = rows.pop(0)
        reading.skip(title.number, title.filled[0])
    if len(rows[0].filled) > 1 and all(map(names_a_district, rows[0].filled)):
        _read_district_columns(rows, reading)
        return reading
    if _is_unfamiliar_header(rows):
        return read_with_header(table, len(table.rows) - len(rows), chosen)
    reading.headers = [f"Column {i + 1} ({rows[0].cell(i)[:20]})" for i in range(table.width)]
    unclear = _guess_columns(rows, reading)
    choose_columns(reading, chosen)
    if unclear and not chosen:
        reading.refuse(
            rows[0].number,
            f"It is not clear what column {unclear[0] + 1} holds. "
            "Add a header row such as “Name, District, Score”, or choose the columns.",
        )
    read_rows(rows, reading)
    fill_merged_districts(reading)
    return reading


def _is_title(row: Row, below: Row) -> bool:
    set_apart = below.number > row.number + 1
    return len(row.filled) == 1 and (set_apart or reads_as_title(row.filled[0]))


def _is_unfamiliar_header(rows: Sequence[Row]) -> bool:
    """Return whether the first row has a word above a column of numbers or districts."""
    for column, top in enumerate(rows[0].cells):
        below = [district_label(row.cell(column)) for row in rows[1:] if row.cell(column)]
        is_word = top and not district_label(top).isdecimal() and not names_a_district(top)
        if is_word and below and all(cell.isdecimal() for cell in below):
            return True
    return False


def _read_district_columns(rows: Sequence[Row], reading: Reading) -> None:
    for column, district in enumerate(rows[0].cells):
        for row in rows[1:]:
            name = row.cell(column)
            if name and (district or not re.fullmatch(GENDER, name, re.I)):
                reading.add(row.number, {"name": name, "district": district})


def _guess_columns(rows: Sequence[Row], reading: Reading) -> list[int]:
    """Map the columns whose content is unmistakable, and return the others."""
    unclear = []
    for column in range(len(reading.headers)):
        cells = [row.cell(column) for row in rows if row.cell(column)]
        if all(re.fullmatch(GENDER, cell, re.I) for cell in cells):
            continue
        field = _field_holding(cells)
        if field and reading.columns[field] is None:
            reading.columns[field] = column
        else:
            unclear.append(column)
    return unclear


def _field_holding(cells: list[str]) -> str | None:
    if all(map(names_a_district, cells)):
        return "district"
    if all(cell.startswith("@") for cell in cells):
        return "handle"
    if all(re.fullmatch(r"(he|she|they|it)/\w+", cell, re.I) for cell in cells):
        return "pronouns"
    labels = [district_label(cell) for cell in cells]
    if not all(re.fullmatch(r"\d{1,9}", label) for label in labels):
        return "name"
    in_pairs = labels[::2] == labels[1::2] and len(set(labels)) * 2 == len(labels)
    return "district" if in_pairs else None
