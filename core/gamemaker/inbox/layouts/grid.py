"""A table's headers and rows, and the columns that mean the same in any sheet."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from gamemaker.common import text
from gamemaker.common.stamps import is_only_a_stamp
from gamemaker.errors import InputError
from gamemaker.files.table import Row, Table
from gamemaker.inbox.matching import Matcher, fold
from gamemaker.inbox.messages import Columns, Message
from gamemaker.roster.headers import likely_field, plain_words

_ROWS_SAMPLED, _CELLS_SAMPLED = 100, 5000
_BLANKS = ("", "—", "–", "n/a", "na", "null", "no answer")
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_BOOKKEEPING = re.compile(
    r"time ?(stamp)?|date( ?time)?|(start|completion) time|submitted( at)?|sent|(total )?score"
    r"|(row|response|submission)? ?(id|no|nr|number)|e ?mail( address)?|district|pronouns"
)
_WHICH_DAY = re.compile(r"((which|what|game|arena) )?day( (is it|is this|number))?")
_ASKS_WHO = re.compile(r"^(who|to|for)$|^who are you$|\b(name|tribute)$|^(which|what) tribute\b")


@dataclass(frozen=True)
class Grid:
    header: Row | None
    rows: Sequence[Row]
    matcher: Matcher

    @cached_property
    def columns(self) -> range:
        return range(Table((*self.rows, *filter(None, [self.header]))).width)

    @cached_property
    def headers(self) -> list[str]:
        return [self.title(at) or f"Column {at + 1}" for at in self.columns]

    def title(self, column: int) -> str:
        return text.tidy(self.header.cell(column)) if self.header else ""

    def cells(self, column: int) -> list[str]:
        """Return the filled cells that a column is judged by: fewer, in a very wide table."""
        sample = self.rows[: min(_ROWS_SAMPLED, _CELLS_SAMPLED // len(self.columns))]
        return [cell for row in sample if not is_blank(cell := row.cell(column))]

    def mostly(self, column: int, test: Callable[[str], object]) -> bool:
        cells = self.cells(column)
        return bool(cells) and sum(bool(test(cell)) for cell in cells) * 2 >= len(cells)

    def has_names(self, column: int) -> bool:
        return any(map(self.matcher.knows, self.cells(column)))

    def has_addresses(self, column: int) -> bool:
        return self.mostly(column, _ADDRESS.fullmatch)

    @cached_property
    def _stamps(self) -> list[int]:
        return [at for at in self.columns if self.mostly(at, is_only_a_stamp)]

    @cached_property
    def _days(self) -> int | None:
        titled = (at for at in self.columns if _WHICH_DAY.fullmatch(plain_words(self.title(at))))
        return next((at for at in titled if self.mostly(at, _day_in)), None)

    def message(self, row: Row, who: str, words: str) -> Message:
        sent = row.cell(self._stamps[0]) if self._stamps else ""
        day, cells = _day_in(row.cell(self._days)), "\t".join(row.filled)
        return Message(row.number, who, words, sent, day, cells=cells)

    def is_bookkeeping(self, column: int) -> bool:
        """Whether a column says only when, or describes the tribute or the row."""
        title = self.title(column)
        described = _BOOKKEEPING.fullmatch(plain_words(title)) or title.endswith(
            ("[Score]", "[Feedback]")
        )
        return (
            bool(described) or column in (*self._stamps, self._days) or self.has_addresses(column)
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
    return not cell or (len(cell) < 20 and fold(cell) in _BLANKS)


def _day_in(cell: str) -> int | None:
    found = re.fullmatch(r"(?i)(?:day ?)?(\d{1,3})(?:\.0)?", cell)
    return int(found[1]) if found else None


def name_rank(header: str, wanted: str = "name") -> int | None:
    """Return how well a header says whose row it is. Lower is better."""
    if match := likely_field(header):
        return match[1] if match[0] == wanted else None
    return 200 if wanted == "name" and _ASKS_WHO.search(plain_words(header)) else None


def says_who(header: str) -> bool:
    return any(name_rank(header, field) is not None for field in ("name", "handle"))
