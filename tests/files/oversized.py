"""Small files that ask for a great deal of work, for the tests and the benchmark of the limits."""

import io
import zipfile

from openpyxl import Workbook


def workbook_of(sheets, rows):
    """Return a workbook each of whose sheets holds this XML. openpyxl would take ages over it."""
    book, plain, saved = Workbook(), io.BytesIO(), io.BytesIO()
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name).decode()
            for empty in ("<sheetData></sheetData>", "<sheetData/>", "<sheetData />"):
                part = part.replace(empty, f"<sheetData>{rows}</sheetData>")
            new.writestr(name, part)
    return saved.getvalue()


def cell(column, row, text="Rue"):
    return f'<c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c>'


def rows_of(count, cells, first=1):
    return "".join(f'<row r="{n}">{cells(n)}</row>' for n in range(first, first + count))


def far_rows():
    return workbook_of(50, rows_of(1, lambda n: cell("A", n), first=1_000_000))


def far_blanks():
    return workbook_of(50, rows_of(100, lambda n: cell("A", n, f"T{n}") + f'<c r="XFD{n}"/>'))


def table_of(columns, rows, text="a"):
    return (",".join([text] * columns) + "\n").encode() * rows


# What each is, how to make it, and the limit that its refusal names.
TABLES = {
    "A 9 MB CSV of 500 columns": (lambda: table_of(500, 9000), "200,000 cells"),
    "A 9 MB CSV of one row": (lambda: table_of(4_500_000, 1), "500 columns"),
    "A CSV of a million rows": (lambda: table_of(2, 1_000_000), "20,000 rows"),
    "A 9 MB JSON list of {}": (lambda: b"[" + b"{}," * 3_000_000 + b"{}]", "200,000 values"),
    "50 sheets, each with cells in column XFD": (
        lambda: workbook_of(50, rows_of(100, lambda n: cell("XFD", n))),
        "500 columns",
    ),
    "50 sheets, each with cells in column 500": (
        lambda: workbook_of(50, rows_of(100, lambda n: cell("SF", n))),
        "200,000 cells",
    ),
    "A sheet of two million empty cells": (
        lambda: workbook_of(1, rows_of(1, lambda _: "<c/>" * 2_000_000)),
        "200,000 cells",
    ),
    "A workbook of 101 sheets": (lambda: workbook_of(101, ""), "100 sheets"),
}
TOML = {
    "A key of 40,000 dotted parts": (lambda: b"a." * 40_000 + b"a = 1", "50 dotted parts"),
    "A heading of 40,000 quoted parts": (
        lambda: b"[" + b"\"a\" . 'b'." * 20_000 + b"a]",
        "50 dotted parts",
    ),
    "A key of 40,000 parts in curled quotes": (
        lambda: ("“a”." * 40_000 + "a = 1").encode(),
        "50 dotted parts",
    ),
    "A 9 MB list of numbers": (lambda: b"a = [" + b"1," * 4_500_000 + b"]", "500 KB"),
}
