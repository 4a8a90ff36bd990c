"""Reading the sheets of an .xlsx workbook as the text that its cells show."""

import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import Any

from gamemaker.errors import InputError
from gamemaker.files.source import (
    LARGEST_FILE,
    MOST_COLUMNS,
    MOST_ROWS,
    SAVE_AGAIN,
    TOO_LARGE,
    TOO_LONG,
    TOO_WIDE,
)

Grid = dict[int, list[str]]

_LAST_EXCEL_ROW = 1_048_576
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


def is_workbook(data: bytes) -> bool:
    """Return whether the bytes are a zip archive, as every workbook is."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_sheets(data: bytes) -> dict[str, Grid]:
    """Return each visible sheet's cells by row number, starting with the sheet left open."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # openpyxl warns of styles and extensions, which do not change what a cell says.
            warnings.filterwarnings("ignore", module="openpyxl")
            _check_archive(archive)
            return _visible_sheets(data, archive)
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise almost anything.
        raise InputError(f"The workbook is damaged. {SAVE_AGAIN}") from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    if "xl/workbook.xml" not in archive.namelist():
        raise InputError(f"This is a zip, Word, Numbers or OpenDocument file. {SAVE_AGAIN}")


def _visible_sheets(data: bytes, archive: zipfile.ZipFile) -> dict[str, Grid]:
    from openpyxl import load_workbook

    # Read-only mode streams rows, so a range that spans the whole sheet costs nothing.
    results: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(data), read_only=True)
    sheets = {}
    for sheet in sorted(results.worksheets, key=lambda sheet: sheet is not results.active):
        if sheet.sheet_state == "visible":
            xml = archive.read(sheet._worksheet_path)
            grid = _grid(sheet)
            if re.search(rb"</f>(<v ?/>|<v></v>)?</c>", xml):
                _add_uncalculated(grid, sheet, formulas[sheet.title])
            _repeat_merged(grid, xml)
            sheets[sheet.title] = grid
    return sheets


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs record a wrong size.
    return enumerate(islice(sheet.iter_rows(), _LAST_EXCEL_ROW), 1)


def _grid(sheet: Any) -> Grid:
    grid: Grid = {}
    for number, row in _rows(sheet):
        if any(cell.value is not None for cell in row[MOST_COLUMNS:]):
            raise InputError(TOO_WIDE)
        if any(cells := [_shown(cell) for cell in row[:MOST_COLUMNS]]):
            grid[number] = cells
        if len(grid) > MOST_ROWS:
            raise InputError(TOO_LONG)
    return grid


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and float(value).is_integer():
        padded = re.fullmatch("0+", cell.number_format or "")
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return str(value)


def _add_uncalculated(grid: Grid, results: Any, formulas: Any) -> None:
    """Show a formula that has no saved result as typed, so that it is not taken for a blank."""
    for (number, row), (_, typed) in zip(_rows(results), _rows(formulas), strict=True):
        for column, (cell, formula) in enumerate(zip(row[:MOST_COLUMNS], typed, strict=False)):
            if cell.value is None and cell.data_type == "n" and formula.data_type == "f":
                grid.setdefault(number, [""] * len(row))[column] = str(formula.value)


def _repeat_merged(grid: Grid, xml: bytes) -> None:
    """Give a cell that is merged downwards to every row that it spans."""
    from openpyxl.utils import column_index_from_string

    numbers = sorted(grid)
    for letters, top, bottom in _MERGED.findall(xml):
        column = column_index_from_string(letters.decode()) - 1
        if column >= len(first := grid.get(int(top), [])):
            continue
        for number in numbers[bisect_right(numbers, int(top)) : bisect_right(numbers, int(bottom))]:
            cells = grid[number]
            cells += [""] * (column + 1 - len(cells))
            cells[column] = first[column]
