"""Reading the sheets of an .xlsx workbook as the text that its cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gamemaker.common.limits import LARGEST_FILE
from gamemaker.errors import InputError
from gamemaker.files.source import (
    MOST_CELLS,
    MOST_COLUMNS,
    SAVE_AGAIN,
    TOO_FULL,
    TOO_LARGE,
    TOO_WIDE,
)

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")

MOST_SHEETS = 100

_FORMULA = re.compile(r"[<:]f[\s>/]")
_MERGED = re.compile(r'mergeCell ref="([A-Z]+\d+):[A-Z]+(\d+)"')


@contextmanager
def open_sheets(data: bytes) -> Iterator[dict[str, Iterator[tuple[int, list[str]]]]]:
    """Stream the numbered rows of each visible sheet, starting with the sheet left open."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # openpyxl warns of styles and extensions, which do not change what a cell says.
            warnings.filterwarnings("ignore", module="openpyxl")
            _require_small(archive)
            book: Any = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            yield {
                sheet.title: _rows(sheet, archive.read(sheet._worksheet_path))  # noqa: SLF001
                for sheet in sorted(book.worksheets, key=lambda each: each is not book.active)
                if sheet.sheet_state == "visible"
            }
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise almost anything.
        raise InputError(f"The workbook is damaged. {SAVE_AGAIN}") from error


def _require_small(archive: zipfile.ZipFile) -> None:
    """Count before parsing, which takes a thousand times as long."""
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    if "xl/workbook.xml" not in archive.namelist():
        raise InputError(f"This is a zip, Word, Numbers or OpenDocument file. {SAVE_AGAIN}")
    if len(re.findall(rb"[<:]sheet\s", archive.read("xl/workbook.xml"))) > MOST_SHEETS:
        raise InputError(
            f"The workbook has more than {MOST_SHEETS} sheets. Copy one to a new file."
        )
    parts = (archive.read(member) for member in archive.infolist())
    # A cell and its value are an element each.
    if sum(part.count(b"<") - part.count(b"</") for part in parts) > 2 * MOST_CELLS:
        raise InputError(TOO_FULL)


def _rows(sheet: Any, xml: bytes) -> Iterator[tuple[int, list[str]]]:
    """Give a cell that is merged downwards to every filled row that it spans."""
    from openpyxl.utils import get_column_letter

    source = xml.decode("latin-1")
    bottoms = dict(_MERGED.findall(source))
    typed = _stored(sheet, xml, results=False) if _FORMULA.search(source) else ()
    formulas = {c.coordinate: c.value for _, row in typed for c in row if c.data_type == "f"}
    merged: dict[int, tuple[str, int]] = {}
    for number, row in _stored(sheet, xml, results=True):
        cells = {cell.column: text for cell in row if (text := _shown(cell, formulas)).strip()}
        if not cells:
            continue
        if max(cells) > MOST_COLUMNS:
            raise InputError(TOO_WIDE)
        cells |= {column: text for column, (text, bottom) in merged.items() if number <= bottom}
        for column, text in cells.items() if bottoms else ():
            if bottom := bottoms.get(f"{get_column_letter(column)}{number}"):
                merged[column] = text, int(bottom)
        yield number, [cells.get(column, "") for column in range(1, max(cells) + 1)]


def _stored(sheet: Any, xml: bytes, *, results: bool) -> Iterator[tuple[int, list[Any]]]:
    """Yield only the cells that the file holds. `iter_rows` would invent every one between them."""
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    # openpyxl has no public way to that.
    book = sheet.parent
    parser = WorkSheetParser(
        io.BytesIO(xml),
        sheet._shared_strings,  # noqa: SLF001
        results,
        book.epoch,
        book._date_formats,  # noqa: SLF001
        book._timedelta_formats,  # noqa: SLF001
    )
    for number, cells in parser.parse():
        yield number, [ReadOnlyCell(sheet, **cell) for cell in cells]


def _shown(cell: Any, formulas: dict[str, object]) -> str:
    value = cell.value
    if value is None:
        # A formula with no saved result is shown as typed, so that it is not taken for a blank.
        return str(formulas.get(cell.coordinate, "")) if formulas and cell.data_type == "n" else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and float(value).is_integer():
        padded = re.fullmatch("0+", cell.number_format or "")
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return str(value)
