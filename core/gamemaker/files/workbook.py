"""Reading the sheets of an .xlsx workbook as the text that its cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from gamemaker.errors import InputError
from gamemaker.files.source import LARGEST_FILE, SAVE_AGAIN, TOO_LARGE

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")

_LAST_EXCEL_ROW = 1_048_576
_MERGED = re.compile(r'mergeCell ref="([A-Z]+\d+):[A-Z]+(\d+)"')


@contextmanager
def open_sheets(data: bytes) -> Iterator[dict[str, Iterator[list[str]]]]:
    """Stream the rows of each visible sheet, starting with the sheet left open."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # openpyxl warns of styles and extensions, which do not change what a cell says.
            warnings.filterwarnings("ignore", module="openpyxl")
            if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
                raise InputError(TOO_LARGE)
            if "xl/workbook.xml" not in archive.namelist():
                raise InputError(f"This is a zip, Word, Numbers or OpenDocument file. {SAVE_AGAIN}")
            # Read-only mode streams rows, so a range that spans the whole sheet costs nothing.
            results: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = load_workbook(io.BytesIO(data), read_only=True)
            yield {
                sheet.title: _rows(sheet, formulas[sheet.title], archive)
                for sheet in sorted(results.worksheets, key=lambda each: each is not results.active)
                if sheet.sheet_state == "visible"
            }
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise almost anything.
        raise InputError(f"The workbook is damaged. {SAVE_AGAIN}") from error


def _rows(results: Any, formulas: Any, archive: zipfile.ZipFile) -> Iterator[list[str]]:
    """Give a cell that is merged downwards to every filled row that it spans."""
    bottoms = dict(_MERGED.findall(archive.read(results._worksheet_path).decode("latin-1")))
    merged: dict[int, tuple[str, int]] = {}
    for number, (row, typed) in enumerate(zip(_cells(results), _cells(formulas), strict=True), 1):
        cells = list(map(_shown, row, typed))
        for column, (text, bottom) in merged.items():
            if number <= bottom and any(cells):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        for column, cell in enumerate(row):
            if cell.value is not None and cell.coordinate in bottoms:
                merged[column] = cells[column], int(bottoms[cell.coordinate])
        yield cells


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs record a wrong size.
    return islice(sheet.iter_rows(), _LAST_EXCEL_ROW)


def _shown(cell: Any, typed: Any) -> str:
    value = cell.value
    if value is None:
        # A formula with no saved result is shown as typed, so that it is not taken for a blank.
        return str(typed.value) if (cell.data_type, typed.data_type) == ("n", "f") else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and float(value).is_integer():
        padded = re.fullmatch("0+", cell.number_format or "")
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return str(value)
