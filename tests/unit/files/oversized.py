"""Small files that ask for a great deal of work, for the tests and the benchmark of the limits."""

import io
import random
import zipfile

from openpyxl import Workbook
from PIL import Image

from tests.unit.look.pictures import saved


def workbook_of(sheets, rows):
    """Return a workbook each of whose sheets holds this XML. openpyxl would take ages over it."""
    book, plain, filled = Workbook(), io.BytesIO(), io.BytesIO()
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(filled, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name).decode()
            for empty in ("<sheetData></sheetData>", "<sheetData/>", "<sheetData />"):
                part = part.replace(empty, f"<sheetData>{rows}</sheetData>")
            new.writestr(name, part)
    return filled.getvalue()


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


def lines_of(line, header="", count=19_999):
    """Each line gets another word, since a repeated one would be read from a cache."""
    words = (str(n).translate(str.maketrans("0123456789", "abcdefghij")) for n in range(count))
    return (header + "".join(line.format(f"Mc{word}") + "\n" for word in words)).encode()


def picture_of(kind, size, mode="RGBA", **options):
    return saved(Image.new(mode, size, "white"), kind, **options)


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
ROSTERS = {
    "19,999 names": lambda: lines_of("Rue {}"),
    "19,999 lines of an announcement": lambda: lines_of("District 1 Female: Rue {} (12, she/her)"),
    "19,999 lines of profiles": lambda: lines_of("Name: Rue {}\nAge: 12", count=9999),
    "19,999 lines of prose": lambda: lines_of("Rue {} " + "and the quick brown fox " * 20),
    "19,999 rows under a header": lambda: lines_of("Rue {},1,7", "Name,District,Score\n"),
    "19,999 rows of ten names": lambda: lines_of(",".join(["{0}"] * 10)),
    "19,999 rows under ten districts": lambda: lines_of(
        ",".join(["{0}"] * 10), ",".join(f"District {n}" for n in range(1, 11)) + "\n"
    ),
    "6,000 names, the longest list that is read": lambda: lines_of("- Rue {} (12)", count=6000),
}
PICTURES = {
    "A PNG of 64 million pixels": (lambda: picture_of("PNG", (8000, 8000), "1"), "25 million"),
    "A GIF of 64 million pixels": (lambda: picture_of("GIF", (8000, 8000), "1"), "13 million"),
    "A TIFF of 200 million pixels": (
        lambda: picture_of("TIFF", (20_000, 10_000), "1", compression="group4"),
        "million pixels",
    ),
    "A PNG one pixel wide": (lambda: picture_of("PNG", (1, 1_000_000), "1"), "65,535 pixels long"),
    "A progressive JPEG of 36 million pixels in full colour": (
        lambda: picture_of("JPEG", (6000, 6000), "RGB", progressive=True, subsampling=0),
        "32 million",
    ),
}
NO_PROOFS = {
    "A 20 MB video": lambda: b"\0\0\0\x18ftyp" + random.Random(1).randbytes(20_000_000),
    "A 1.9 MB photo": lambda: b"\xff\xd8\xff" + random.Random(1).randbytes(1_900_000),
    "1.9 MB of short lines": lambda: b"a\n" * 950_000,
    "1.9 MB of other JSON": lambda: b'{"results":[' + b"{}," * 630_000 + b"{}]}",
}
