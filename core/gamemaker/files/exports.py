"""Writing what a host takes away: spreadsheets in which text stays text, saved whole."""

import io
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gamemaker.common.saving import unfinished
from gamemaker.errors import StorageError
from gamemaker.files.formulas import guarded

if TYPE_CHECKING:
    import pandas as pd

_HANDLE = re.compile(r"@[\w.]*")
_NOT_XML = re.compile("[\ufffe\uffff]")


def csv_text(table: "pd.DataFrame") -> str:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    safe = table.copy()
    for column in table.select_dtypes(["object", "str"]):
        safe[column] = table[column].map(partial(_as_text, opens_row=column == table.columns[0]))
    return safe.rename(columns=_as_text).to_csv(index=False, lineterminator="\n")


def csv_file(table: "pd.DataFrame") -> bytes:
    # Excel needs the mark to know UTF-8.
    return csv_text(table).encode("utf-8-sig")


def _as_text(cell: object, opens_row: bool = False) -> object:
    # A plain @handle calls nothing, unless the rest of its row can be taken for a part of it.
    if not isinstance(cell, str) or (_HANDLE.fullmatch(cell) and not opens_row):
        return cell
    return guarded(cell)


def workbook(sheets: Mapping[str, "pd.DataFrame"]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, table in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        rows = table.astype(object).where(table.notna(), None).to_numpy().tolist()
        for row in [list(table.columns), *rows]:
            sheet.append([_NOT_XML.sub("", c) if isinstance(c, str) else c for c in row])
        for column in sheet.columns:
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 2, 60)
            for cell in column:
                # openpyxl takes "=1+1" for a formula, and "#N/A" for an error.
                if cell.data_type in ("f", "e"):
                    cell.data_type, cell.quotePrefix = "s", True
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def save(path: Path, content: bytes) -> None:
    try:
        with unfinished(path) as partly:
            partly.write_bytes(content)
            partly.replace(path)
    except (OSError, ValueError) as error:
        raise StorageError(
            f"The file {path} cannot be written. Check that its folder exists and can be written, "
            "that the disk has space, and that it is not open in another program."
        ) from error
