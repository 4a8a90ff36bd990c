"""Rosters given as data: a DataFrame, or a list of dicts or names. Names are taken literally."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, tee

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gamemaker.common.limits import MOST_TRIBUTES
from gamemaker.errors import InputError
from gamemaker.files.source import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, TOO_FULL, TOO_WIDE
from gamemaker.files.table import Row
from gamemaker.roster.headers import Header, by_header, exact_field, plain_words, tribute_in
from gamemaker.roster.reading import FIELDS, Reading, quoted
from gamemaker.roster.results import without_earned

Grid = tuple[list[str], Iterable[Iterable[object]]]
_NESTED = (list, tuple, set, dict)


def read_records(data: object, reading: Reading) -> None:
    keys, rows = _grid(data, reading)
    header = Row(0, tuple(keys))
    ahead, every = tee(_numbered(rows))
    first = [row for row, _ in islice(ahead, MOST_TRIBUTES)]
    columns = without_earned(header, first, by_header(Header(header), len(keys), reading), reading)
    for row, cells in every:
        for at in columns.values():
            if at is not None and isinstance(cells[at], _NESTED):
                cause = f"{quoted(keys[at])} holds several values."
                reading.refuse(row.number, cause, "Give one piece of text or one number.")
        if row.filled and columns["name"] is not None:
            reading.add_literally(row.number, **tribute_in(row, columns))


def as_rows(data: object) -> tuple[Row, list[Row]]:
    """Return the keys, whatever they are, and the rows that hold something."""
    keys, rows = _grid(data, Reading({}))
    filled = (row for row, _ in _numbered(rows) if row.filled)
    return Row(0, tuple(keys)), list(islice(filled, MOST_ROWS))


def _grid(data: object, reading: Reading) -> Grid:
    return _of_list(data, reading) if isinstance(data, Sequence) else _of_frame(data)


def _numbered(rows: Iterable[Iterable[object]]) -> Iterator[tuple[Row, list[object]]]:
    for number, values in enumerate(rows, 1):
        cells = [_only_item(value) for value in values]
        yield Row(number, tuple(map(cell_text, cells))), cells


def _only_item(value: object) -> object:
    """Return what a list of one holds, and None for an empty one."""
    if not isinstance(value, _NESTED) or len(value) > 1:
        return value
    return (value or None) if isinstance(value, dict) else next(iter(value), None)


def cell_text(value: object) -> str:
    """Return a value as text. None and the missing values of NumPy and pandas are blank."""
    if isinstance(value, str):
        return value.strip()
    if value is None or str(value) in ("nan", "<NA>", "NaT"):
        return ""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _of_frame(frame: object) -> Grid:
    import pandas as pd

    if not isinstance(frame, pd.DataFrame):
        raise InputError("Give the roster as a file's path, a DataFrame or a list of dicts.")
    if any(name and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    return [str(label) for label in frame.columns], frame.itertuples(index=False, name=None)


def _of_list(items: Sequence[object], reading: Reading) -> Grid:
    records = [_as_dict(item, number) for number, item in enumerate(items, 1)]
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) > MOST_COLUMNS:
        raise InputError(TOO_WIDE)
    if len(keys) * len(records) > MOST_CELLS:
        raise InputError(TOO_FULL)
    for column, key in enumerate(keys):
        if column not in reading.chosen.values() and (meant := _mistyped_field(key, keys)):
            number = next(number for number, record in enumerate(records, 1) if key in record)
            cure = f"Write it as “{meant}”."
            reading.refuse(number, f"The key {quoted(key)} is not known.", cure)
    return keys, (map(record.get, keys) for record in records)


def _as_dict(item: object, number: int) -> dict[str, object]:
    if isinstance(item, str):
        return {"name": item}
    if isinstance(item, Mapping):
        return {str(key): value for key, value in item.items()}
    raise InputError(f'Row {number}: This is not a tribute. Write it as {{"name": "Rue"}}.')


def _mistyped_field(key: str, keys: Sequence[str]) -> str | None:
    if key in FIELDS:
        return None
    if field := exact_field(key):
        # "District" beside "district" would split one field over two columns.
        same = plain_words(key).removesuffix("s") == plain_words(field).removesuffix("s")
        return field if same and field in keys else None
    slips = 1 if len(key) < 7 else 2
    near = process.extractOne(key.lower(), list(FIELDS), scorer=OSA.distance, score_cutoff=slips)
    return near[0] if near else None
