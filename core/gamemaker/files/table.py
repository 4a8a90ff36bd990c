"""The one table reader: the bytes of a CSV, a workbook or a paste become a grid of text."""

import csv
import io
import re
import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import compress, count, islice

from gamemaker.common.invisible import visible
from gamemaker.errors import InputError
from gamemaker.files.encoding import GUESSED, decode
from gamemaker.files.formulas import unguarded
from gamemaker.files.packed import unpacked
from gamemaker.files.scarce_memory import one_at_a_time
from gamemaker.files.source import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_FULL,
    TOO_LONG,
    TOO_WIDE,
)
from gamemaker.files.workbook import ZIP_SIGNATURES, open_sheets

HEADER_DEPTH = 30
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

    @cached_property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @cached_property
    def width(self) -> int:
        return max(compress(count(1), self.cells), default=0)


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
        return max((row.width for row in self.rows), default=0)

    def lines(self) -> dict[int, str]:
        """Return the lines as they were typed, by number, without those that hold no cell."""
        numbered = enumerate(io.StringIO(self.text), 1)
        filled = ((n, line.strip()) for n, line in numbered if line.strip().strip(self.separator))
        # A row may take up several lines.
        if len(lines := dict(islice(filled, 2 * MOST_ROWS + 1))) > 2 * MOST_ROWS:
            raise InputError(TOO_LONG)
        return lines


@one_at_a_time()
def read_tables(data: bytes, encoding: str | None = None) -> list[Table]:
    """Read text as one table, or a workbook as one for each sheet in use, the open one first."""
    if data.startswith(ZIP_SIGNATURES):
        data = unpacked(data)
    if not data.startswith(ZIP_SIGNATURES):
        text, guessed = decode(data, encoding)
        return [_text_table(text, (GUESSED,) if guessed else ())]
    grids, room = {}, MOST_CELLS
    with open_sheets(data) as sheets:
        for name, records in sheets.items():
            if rows := _filled_rows(records, room):
                grids[name], room = rows, room - sum(row.width for row in rows)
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
        if sum(map(text.count, ",[{")) > MOST_CELLS:
            raise InputError(f"The file has more than {MOST_CELLS:,} values. Export only the cast.")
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
    def rows(split: Callable[[io.StringIO], Iterable[list[str]]]) -> tuple[Row, ...]:
        return _filled_rows(enumerate(split(io.StringIO(text)), 1))

    if separator == SPACES:
        return rows(
            lambda lines: (re.split(" {2,}", line.strip(), maxsplit=MOST_COLUMNS) for line in lines)
        )
    # NUL never survives decoding, so as a separator it leaves each line whole.
    mark = separator or "\0"
    try:
        return rows(partial(csv.reader, delimiter=mark, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):
        return rows(lambda lines: (_split_typed_line(line, mark) for line in lines))


def _split_typed_line(line: str, separator: str) -> list[str]:
    """Split a line in which a quotation mark may be part of a name, as in `"Fox" Finch`."""
    mark = re.escape(separator)
    cell = rf'(?:^|{mark})(?: *+"((?:[^"]|"")*+)" *+(?={mark}|$)|([^{mark}]*))'
    found = islice(re.finditer(cell, " " + line.rstrip("\n")), MOST_COLUMNS + 1)
    return [match[2] if match[1] is None else match[1].replace('""', '"') for match in found]


def _trimmed(cell: str) -> str:
    return unguarded(visible(cell).strip())


def _filled_rows(
    records: Iterable[tuple[int, list[str]]], room: int = MOST_CELLS
) -> tuple[Row, ...]:
    """Keep the numbered rows that hold something. Each takes room up to its last filled cell."""
    rows = []
    for number, cells in records:
        if any(map(str.strip, islice(cells, MOST_COLUMNS, None))):
            raise InputError(TOO_WIDE)
        if not "".join(cells).strip():
            continue
        trimmed = tuple([cell and _trimmed(cell) for cell in cells[:MOST_COLUMNS]])
        if (row := Row(number, trimmed)).width:
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise InputError(TOO_LONG)
        if (room := room - row.width) < 0:
            raise InputError(TOO_FULL)
    return tuple(rows)


def best_header(rows: Iterable[Row], score: Callable[[Row], int]) -> int | None:
    """Return the place of the first of the top rows that scores best, if any scores."""
    scores = list(map(score, islice(rows, HEADER_DEPTH)))
    return scores.index(max(scores)) if any(scores) else None
