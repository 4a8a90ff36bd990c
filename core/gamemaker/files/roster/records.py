"""Rosters given from Python: a DataFrame or a list of dicts. Names are taken literally."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gamemaker.errors import InputError
from gamemaker.files.roster.checks import FIELDS, Reading, quoted
from gamemaker.files.roster.headers import exact_field, plain_words
from gamemaker.files.roster.sheets import Columns, map_columns
from gamemaker.files.source import MOST_COLUMNS, TOO_WIDE
from gamemaker.files.table import Row

if TYPE_CHECKING:
    import pandas as pd


def cell_text(value: object) -> str:
    """Return a value as text. None and the missing values of NumPy and pandas are blank."""
    if isinstance(value, str):
        return value
    if value is None or str(value) in ("nan", "<NA>", "NaT"):
        return ""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def read_frame(frame: pd.DataFrame, chosen: Columns) -> Reading:
    """Read a DataFrame, whose names may be its index. Rows count from 1."""
    if any(name and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    reading = Reading(headers=[str(label) for label in frame.columns])
    _read_values(frame.itertuples(index=False, name=None), reading, chosen)
    return reading


def read_records(records: Sequence[object], chosen: Columns) -> Reading:
    """Read dicts, or plain names. Rows count from 1."""
    dicts = [_as_dict(item, number) for number, item in enumerate(records, 1)]
    reading = Reading(headers=list(dict.fromkeys(key for record in dicts for key in record)))
    if len(reading.headers) > MOST_COLUMNS:
        raise InputError(TOO_WIDE)
    for column, key in enumerate(reading.headers):
        if column not in chosen.values() and (meant := _mistyped_field(key, reading.headers)):
            number = next(number for number, record in enumerate(dicts, 1) if key in record)
            reading.refuse(number, f"The key {quoted(key)} is not known. Write it as “{meant}”.")
    _read_values((map(record.get, reading.headers) for record in dicts), reading, chosen)
    return reading


def _as_dict(item: object, number: int) -> dict[str, Any]:
    if isinstance(item, str):
        return {"name": item}
    if isinstance(item, Mapping):
        return {str(key): value for key, value in item.items()}
    raise InputError(f'Row {number}: This is not a tribute. Write it as {{"name": "Rue"}}.')


def _mistyped_field(key: str, keys: Sequence[str]) -> str | None:
    if key in FIELDS:
        return None
    if known := exact_field(key):
        # "District" beside "district" would split one field over two columns.
        words = plain_words(key).removesuffix("s")
        same = known[0] in keys and words == plain_words(known[0]).removesuffix("s")
        return known[0] if same else None
    slips = 1 if len(key) < 7 else 2
    near = process.extractOne(key.lower(), list(FIELDS), scorer=OSA.distance, score_cutoff=slips)
    return near[0] if near else None


def _read_values(rows: Iterable[Iterable[object]], reading: Reading, chosen: Columns) -> None:
    surname = map_columns(reading, chosen, None)
    if reading.columns["name"] is None:
        reading.refuse(None, "No names were found. Give them under the key or column “name”.")
        return
    for number, values in enumerate(rows, 1):
        row = Row(number, tuple(cell_text(value).strip() for value in values))
        if row.filled:
            found = {field: row.cell(column) for field, column in reading.columns.items()}
            reading.add(number, found | {"name": f"{found['name']} {row.cell(surname)}"})
