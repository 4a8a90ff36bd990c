"""A table's headers and rows, and the columns that mean the same in any sheet."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from gamemaker.common import text
from gamemaker.errors import InputError
from gamemaker.files.table import Row, Table, best_header
from gamemaker.inbox.readers.matching import Matcher, fold
from gamemaker.inbox.readers.messages import Columns
from gamemaker.inbox.readers.stamps import is_stamp
from gamemaker.roster.headers import likely_field, plain_words

_CELLS_SAMPLED = 10_000
_BLANKS = ("", "—", "–", "n/a", "na", "null", "no answer")
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_WHEN = re.compile(r"time ?(stamp)?|date( ?time)?|(start|completion) time|submitted( at)?|sent")
_BOOKKEEPING = re.compile(r"(row|response|submission)? ?(id|no|nr|#)?|e ?mail( address)?|score")
_ASKS_WHO = re.compile(r"^(who|to|for)$|^who are you$|\b(name|tribute)$|^(which|what) tribute\b")


@dataclass(frozen=True)
class Grid:
    header: Row | None
    rows: Sequence[Row]
    matcher: Matcher

    @cached_property
    def headers(self) -> list[str]:
        width = Table((*self.rows, *filter(None, [self.header]))).width
        return [self.title(at) or f"Column {at + 1}" for at in range(width)]

    def title(self, column: int) -> str:
        return text.tidy(self.header.cell(column)) if self.header else ""

    def cells(self, column: int) -> list[str]:
        """Return the filled cells that a column is judged by: fewer, in a very wide table."""
        sample = self.rows[: _CELLS_SAMPLED // len(self.headers)]
        return [cell for row in sample if not is_blank(cell := row.cell(column))]

    def mostly(self, column: int, test: Callable[[str], object]) -> bool:
        cells = self.cells(column)[:100]
        return bool(cells) and sum(bool(test(cell)) for cell in cells) * 2 >= len(cells)

    def names_in(self, column: int) -> int:
        return sum(map(self.matcher.knows, self.cells(column)[:100]))

    def has_addresses(self, column: int) -> bool:
        return self.mostly(column, _ADDRESS.fullmatch)

    @cached_property
    def stamps(self) -> int | None:
        return next((at for at in range(len(self.headers)) if self.mostly(at, is_stamp)), None)

    @cached_property
    def days(self) -> int | None:
        titled = (at for at in range(len(self.headers)) if _asks_the_day(self.title(at)))
        return next((at for at in titled if self.mostly(at, day_in)), None)

    def sent(self, row: Row) -> str:
        return row.cell(self.stamps)

    def day(self, row: Row) -> int | None:
        return day_in(row.cell(self.days))

    def is_bookkeeping(self, column: int) -> bool:
        """Whether a column says only when, or describes the tribute or the row."""
        title = self.title(column)
        words, field = plain_words(title), likely_field(title)
        described = field is not None and field[0] not in ("name", "handle", "alliance", "sponsors")
        plain = bool(title) and (_WHEN.fullmatch(words) or _BOOKKEEPING.fullmatch(words))
        describes = described and len(words.split()) < 3 and "?" not in title
        dated = column in (self.stamps, self.days) or self.mostly(column, is_stamp)
        return (
            bool(plain or describes or dated)
            or self.has_addresses(column)
            or not self.cells(column)
        )

    def chosen(self, fields: Mapping[str, str], columns: Columns | None) -> dict[str, int | None]:
        """Return the place of each column that the host has given by its header or its place."""
        columns = columns or {}
        if unknown := [name for name in columns if name not in fields]:
            raise InputError(f"“{unknown[0]}” is not a field. Choose {text.listed(fields, 'or')}.")
        return {name: self._place(column) for name, column in columns.items()}

    def _place(self, column: int | str | None) -> int | None:
        keys = [text.name_key(header) for header in self.headers]
        if isinstance(column, str) and keys.count(text.name_key(column)) == 1:
            return keys.index(text.name_key(column))
        if column is None or (isinstance(column, int) and 0 <= column < len(keys)):
            return column
        raise InputError(
            f"“{column}” is not one column of this file. Give a header, or a place from 0."
        )

    def quoted(self, columns: Sequence[int], last: str = "and") -> str:
        return text.listed((f"“{self.headers[column]}”" for column in columns), last)


def is_blank(cell: str) -> bool:
    return len(cell) < 20 and fold(cell) in _BLANKS


def day_in(cell: str) -> int | None:
    found = re.fullmatch(r"(?i)(?:day ?)?(\d{1,3})(?:\.0)?", cell)
    return int(found[1]) if found else None


def _asks_the_day(title: str) -> bool:
    return bool(
        re.fullmatch(
            r"((which|what|game|arena) )?day( (is it|is this|number))?", plain_words(title)
        )
    )


def name_rank(header: str, wanted: str = "name") -> int | None:
    """Return how well a header says whose row it is. Lower is better."""
    if match := likely_field(header):
        return match[1] if match[0] == wanted else None
    return 200 if wanted == "name" and _ASKS_WHO.search(plain_words(header)) else None


def with_its_header(table: Table, matcher: Matcher, score: Callable[[Row], int]) -> Grid:
    """Take for the header the best row above the first tribute, if any scores."""
    rows = table.rows
    # One tribute's name may be a header word, but not two cells of its row.
    above = takewhile(lambda r: score(r) > 1 or not any(map(matcher.knows, r.filled)), rows)
    at = best_header(above, score)
    return Grid(None, rows, matcher) if at is None else Grid(rows[at], rows[at + 1 :], matcher)
