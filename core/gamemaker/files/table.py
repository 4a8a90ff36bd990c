"""The one table reader: CSV, TSV, .xlsx and pasted text become numbered rows of text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from gamemaker.errors import InputError
from gamemaker.files.encoding import decode
from gamemaker.files.source import MOST_COLUMNS, MOST_ROWS, TOO_LONG, TOO_WIDE, Source, read_bytes
from gamemaker.files.workbook import is_workbook, read_sheets

__all__ = ["SPACES", "Problem", "Row", "Source", "Table", "read_table", "read_tables"]

SPACES = "  "
_SEPARATORS = ("\t", ";", ",", "|", SPACES)
_SAMPLE = 20_000
_LAST_LINE = 1_100_000
_GUESSED = "The file is not UTF-8. If an accent looks wrong, save it again as “CSV UTF-8”."


@dataclass(frozen=True)
class Problem:
    """Something that stops an import. `row` is None when it concerns the whole file."""

    row: int | None
    message: str

    def __str__(self) -> str:
        return self.message if self.row is None else f"Row {self.row}: {self.message}"


@dataclass(frozen=True)
class Row:
    """A row's trimmed cells, under the number that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        """Return a cell, or an empty string where the row has none."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that hold something."""
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    """Every row that holds something, titles and header included.

    `text` is the whole of a text file and `sheet` the name of a workbook's sheet.
    """

    rows: tuple[Row, ...]
    separator: str = ""
    text: str = ""
    sheet: str = ""
    notes: tuple[str, ...] = ()

    @cached_property
    def width(self) -> int:
        """The number of columns, up to the last that holds something."""
        return max((i + 1 for row in self.rows for i, c in enumerate(row.cells) if c), default=0)


def read_table(source: Source) -> Table:
    """Read a path or bytes. Of a workbook, read the sheet that was left open."""
    return read_tables(source)[0]


def read_tables(source: Source) -> list[Table]:
    """Read a path or bytes as one table, or a workbook as one for each sheet in use."""
    data = read_bytes(source)
    if not is_workbook(data):
        return [_text_table(*decode(data))]
    sheets = read_sheets(data).items()
    tables = [Table(_filled_rows(sorted(grid.items())), sheet=name) for name, grid in sheets]
    return [table for table in tables if table.rows] or [Table(())]


def _text_table(text: str, guessed: bool) -> Table:
    if text.count("\n") > _LAST_LINE:
        raise InputError(TOO_LONG)
    # Text copied from a chat may come inside a code fence.
    text = re.sub(r"(?m)^```\w*$", "", text)
    if hint := re.match(r'"?sep=([^\w\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _likeliest_separator(text[:_SAMPLE])
    notes = (_GUESSED,) if guessed else ()
    if re.match(r'\s*(\[\s*)?\{\s*"', text):
        # JSON is often one long line, whose commas do not divide columns.
        return Table((Row(1, (text,)),), text=text, notes=notes)
    return Table(_split(text, separator), separator, text, notes=notes)


def _likeliest_separator(sample: str) -> str:
    """Return the mark that divides most rows evenly, or an empty string for one column."""

    def evenness(separator: str) -> int:
        widths = [len(row.cells) for row in islice(_split(sample, separator, check=False), 100)]
        divided = Counter(width for width in widths if width > 1)
        if not divided or (widths[0] == 1 and divided.total() * 3 < len(widths)):
            return 0
        return divided.total() + max(divided.values())

    scores = {separator: evenness(separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ""


def _split(text: str, separator: str, check: bool = True) -> tuple[Row, ...]:
    records: Iterable[list[str]]
    if separator == SPACES:
        records = (re.split(" {2,}", line.strip()) for line in io.StringIO(text))
        return _filled_rows(enumerate(records, 1), check)
    # NUL never survives decoding, so as a separator it leaves each line whole.
    mark = separator or "\0"
    try:
        records = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
        return _filled_rows(enumerate(records, 1), check)
    except (csv.Error, ValueError):
        records = (_split_typed_line(line, mark) for line in io.StringIO(text))
        return _filled_rows(enumerate(records, 1), check)


def _split_typed_line(line: str, separator: str) -> list[str]:
    """Split a line in which a quotation mark may be part of a name, as in `"Fox" Finch`."""
    mark = re.escape(separator)
    cell = rf'(?:^|{mark})(?: *+"((?:[^"]|"")*+)" *+(?={mark}|$)|([^{mark}]*))'
    found = islice(re.finditer(cell, " " + line.rstrip("\n")), MOST_COLUMNS + 1)
    return [match[2] if match[1] is None else match[1].replace('""', '"') for match in found]


def _filled_rows(records: Iterable[tuple[int, list[str]]], check: bool = True) -> tuple[Row, ...]:
    rows = []
    for number, cells in records:
        if not "".join(cells).strip():
            continue
        if check and any(cells[MOST_COLUMNS:]):
            raise InputError(TOO_WIDE)
        rows.append(Row(number, tuple(c.strip().strip("\u200b") for c in cells[:MOST_COLUMNS])))
        if len(rows) > MOST_ROWS:
            raise InputError(TOO_LONG)
    return tuple(row for row in rows if row.filled)
