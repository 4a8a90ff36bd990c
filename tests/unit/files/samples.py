"""The sample files, and small builders of others."""

import io
from collections.abc import Iterable, Sequence

from openpyxl import Workbook


def workbook(rows: Iterable[Sequence[object]], merged: Iterable[str] = ()) -> bytes:
    book = Workbook()
    for row in rows:
        book.worksheets[0].append(list(row))
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    return saved(book)


def saved(book: Workbook) -> bytes:
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


OPTIONS = {"A": "Uphill, to the rocks", "B": "Downhill, to the stream"}
QUESTION = "Which way do you go?"
