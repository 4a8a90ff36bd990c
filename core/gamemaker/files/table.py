"""The one table reader: the bytes of a CSV, a workbook or a paste become a grid of text."""

import csv
import io
import re
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from gamemaker.errors import InputError
from gamemaker.files.encoding import GUESSED, decode
from gamemaker.files.workbook import ZIP_SIGNATURES, open_sheets

MOST_ROWS = 20_000
MOST_COLUMNS = 500
HEADER_DEPTH = 30
TOO_LONG = f"The file has more than {MOST_ROWS:,} rows. Keep only the rows that you need."
TOO_WIDE = f"The file has more than {MOST_COLUMNS} columns. Keep only the columns that you need."

SPACES = "  "
_SEPARATORS = ("\t", "|", ";", SPACES, ",")  # The rarest in prose comes first.
_QUOTES_AND_PADDING = re.compile(r'"[^"\n]*"|(?<! ) *([\t|;,]) *')
_SAMPLE = 20_000
_PROBLEMS_SHOWN = 20
_LAST_LINE = 1_100_000
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*["{\]])')
_ONE_SHEET = "Only the sheet “{}” was read. For another, save the workbook with that sheet open."


@dataclass(frozen=True)
class Problem:
    """Something that stops an import. `row` is None when it concerns the whole file."""

    row: int | None
    message: str

    def __str__(self) -> str:
        return self.message if self.row is None else f"Row {self.row}: {self.message}"


def require_none(problems: Sequence[Problem], heading: str) -> None:
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        rest = [f"… and {more:,} more."] if more > 0 else []
        raise InputError("\n".join([heading, *map(str, problems[:_PROBLEMS_SHOWN]), *rest]))


@dataclass(frozen=True)
class Row:
    """A row's trimmed cells, under the number that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    """Every filled row of a text file, whose whole is `text`, or of the workbook's `sheet`."""

    rows: tuple[Row, ...]
    separator: str = ""
    text: str = ""
    sheet: str = ""
    notes: tuple[str, ...] = ()
    is_json: bool = False

    @cached_property
    def width(self) -> int:
        return max((i + 1 for row in self.rows for i, c in enumerate(row.cells) if c), default=0)


def read_tables(data: bytes, encoding: str | None = None) -> list[Table]:
    """Read text as one table, or a workbook as one for each sheet in use, the open one first."""
    if not data.startswith(ZIP_SIGNATURES):
        text, guessed = decode(data, encoding)
        return [_text_table(text, (GUESSED,) if guessed else ())]
    with open_sheets(data) as sheets:
        grids = {name: rows for name, cells in sheets.items() if (rows := _filled_rows(cells))}
    return [
        Table(rows, sheet=name, notes=(_ONE_SHEET.format(name),) if len(grids) > 1 else ())
        for name, rows in grids.items()
    ] or [Table(())]


def _text_table(text: str, notes: tuple[str, ...]) -> Table:
    if text.count("\n") > _LAST_LINE:
        raise InputError(TOO_LONG)
    # Text copied from a chat may come inside a code fence.
    text = re.sub(r"(?m)^```\w*$", "", text)
    if _JSON.match(text):
        return Table((Row(1, (text,)),), text=text, notes=notes, is_json=True)
    if hint := re.match(r'"?sep=([^\w\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text)
    return Table(_split(text, separator), separator, text, notes=notes)


def _separator(text: str) -> str:
    """Return the mark that most lines hold. csv.Sniffer gives up at a title or a short row."""
    sample = _QUOTES_AND_PADDING.sub(r"_\1", text[:_SAMPLE])
    lines = [line.strip(" ") for line in sample.split("\n") if line.strip()]
    # The first mark seen wins a tie, so begin at the end: a title may hold one too.
    marks = [mark for line in reversed(lines) for mark in _SEPARATORS if mark in line]
    mark = statistics.mode(marks or [""])
    # The comma of one "Bram, Jr." does not make a list a table.
    return mark if marks.count(mark) * 3 >= len(lines) or mark in lines[0] else ""


def _split(text: str, separator: str) -> tuple[Row, ...]:
    if separator == SPACES:
        return _filled_rows(re.split(" {2,}", line.strip()) for line in io.StringIO(text))
    # NUL never survives decoding, so as a separator it leaves each line whole.
    mark = separator or "\0"
    try:
        records = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
        return _filled_rows(records)
    except (csv.Error, ValueError):
        return _filled_rows(_split_typed_line(line, mark) for line in io.StringIO(text))


def _split_typed_line(line: str, separator: str) -> list[str]:
    """Split a line in which a quotation mark may be part of a name, as in `"Fox" Finch`."""
    mark = re.escape(separator)
    cell = rf'(?:^|{mark})(?: *+"((?:[^"]|"")*+)" *+(?={mark}|$)|([^{mark}]*))'
    found = islice(re.finditer(cell, " " + line.rstrip("\n")), MOST_COLUMNS + 1)
    return [match[2] if match[1] is None else match[1].replace('""', '"') for match in found]


def _filled_rows(records: Iterable[list[str]]) -> tuple[Row, ...]:
    rows = []
    for number, cells in enumerate(records, 1):
        if any(cell.strip() for cell in cells[MOST_COLUMNS:]):
            raise InputError(TOO_WIDE)
        if any(trimmed := tuple(cell.strip().strip("\u200b") for cell in cells[:MOST_COLUMNS])):
            rows.append(Row(number, trimmed))
        if len(rows) > MOST_ROWS:
            raise InputError(TOO_LONG)
    return tuple(rows)
