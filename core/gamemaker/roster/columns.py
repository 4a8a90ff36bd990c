"""Giving each field its column: by the host's choice, by its header, or by what it holds."""

import re
from collections.abc import Collection, Sequence

from gamemaker.common.text import listed
from gamemaker.errors import InputError
from gamemaker.files.table import Row
from gamemaker.roster.details import details_in, meaning_of_numbers
from gamemaker.roster.districts import GENDER, district_label, names_a_district
from gamemaker.roster.headers import Header, plain_words
from gamemaker.roster.reading import FIELDS, Columns, Reading, quoted


def tribute_in(row: Row, columns: Columns) -> dict[str, str]:
    values = {field: row.cell(column) for field, column in columns.items()}
    return values | {"name": f"{values['name']} {values.pop('surname', '')}".strip()}


def by_header(header: Header, width: int, reading: Reading) -> Columns:
    """Return each field's column, and that of surnames where the names are first names."""
    reading.headers = [header.row.cell(at) or f"Column {at + 1}" for at in range(width)]
    _settle(reading, {field: columns[0] for field, columns in header.fitting.items()})
    for field, label in FIELDS.items():
        if field not in reading.chosen and len(tied := header.fitting.get(field, [])) > 1:
            cause = f"Columns {listed(str(at + 1) for at in tied)} could each be “{label}”."
            cure = "Rename all but one, or choose the column."
            reading.refuse(header.row.number or None, cause, cure)
    columns = dict(reading.columns)
    if re.fullmatch("(first |given )?name", plain_words(header.row.cell(columns["name"]))):
        columns["surname"] = header.fitting.get("surname", [None])[0]
    note_unread(reading.headers, columns.values(), reading)
    return columns


def note_unread(headers: Sequence[str], read: Collection[int | None], reading: Reading) -> None:
    if unused := [quoted(header) for at, header in enumerate(headers) if at not in read]:
        reading.notes.append(f"Columns that were not read: {listed(unused)}.")


def by_content(rows: Sequence[Row], width: int, reading: Reading) -> Columns:
    """Take the columns whose content is unmistakable, and ask about any other."""
    reading.headers = [f"Column {at + 1} ({rows[0].cell(at)[:20]})" for at in range(width)]
    guessed: dict[str, int] = {}
    unclear = []
    for column in range(width):
        cells = [row.cell(column) for row in rows if row.cell(column)]
        if all(re.fullmatch(GENDER, cell, re.I) for cell in cells):
            continue
        if (field := _field_holding(cells)) == "age":
            continue
        if field and field not in guessed:
            guessed[field] = column
        else:
            unclear.append(column + 1)
    if unclear and not reading.chosen:
        cure = "Add a header row such as “Name, District, Score”, or choose the columns."
        reading.refuse(rows[0].number, f"It is not clear what column {unclear[0]} holds.", cure)
    _settle(reading, guessed)
    if reading.chosen or not unclear:
        note_unread(reading.headers, reading.columns.values(), reading)
    return reading.columns


def _field_holding(cells: list[str]) -> str | None:
    if all(map(names_a_district, cells)):
        return "district"
    if all(cell.startswith("@") for cell in cells):
        return "handle"
    if all(re.fullmatch(r"\d{1,9}", district_label(cell)) for cell in cells):
        return meaning_of_numbers([int(district_label(cell)) for cell in cells])
    kinds = set()
    for cell in cells:
        if not (details := details_in(cell[:200])):
            return "name"
        kinds.add(tuple(detail.kind for detail in details))
    if kinds in ({("pronouns",)}, {("age",)}):
        return kinds.pop()[0]
    return None if len(cells) > 1 else "name"


def _settle(reading: Reading, guessed: Columns) -> None:
    free = {field: at for field, at in guessed.items() if at not in reading.chosen.values()}
    for field, label in FIELDS.items():
        column = reading.columns[field] = reading.chosen.get(field, free.get(field))
        if column is not None and column not in range(len(reading.headers)):
            raise InputError(f"The column chosen for “{label}” is gone. Choose it again.")
    if reading.columns["name"] is None:
        cure = "Head one “Name”, or choose the column."
        reading.refuse(None, "No column of names was found.", cure)
