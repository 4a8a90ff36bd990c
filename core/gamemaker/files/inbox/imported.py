"""What reading a file of replies or a tally gives, and what the two readers share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Generic, TypeVar

from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.errors import InputError
from gamemaker.files.inbox.matching import Matcher
from gamemaker.files.source import Source, read_bytes
from gamemaker.files.table import HEADER_DEPTH, Problem, Row, Table, read_tables

Line = TypeVar("Line")
Columns = Mapping[str, int | str | None]

_MOST_STRANGERS = 1000


@dataclass(frozen=True)
class NearMatch:
    """A name that records nothing until the host confirms one of its `candidates`."""

    row: int
    written: str
    candidates: tuple[str, ...]

    def __str__(self) -> str:
        return f"Row {self.row}: is “{self.written}” {text.listed(self.candidates, 'or')}?"


@dataclass(frozen=True)
class Unmatched:
    """A row that records nothing."""

    row: int
    written: str
    reason: str = "is not on the roster"

    def __str__(self) -> str:
        return f"Row {self.row}: “{self.written}” {self.reason}."


@dataclass
class Imported(Generic[Line]):
    """What an import recorded, or in a preview would record. It leaves out what is no news."""

    recorded: list[Line] = field(default_factory=list)
    near_matches: list[NearMatch] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    could_be_totals: bool = field(default=False, repr=False)
    headers: list[str] = field(default_factory=list, repr=False)
    columns: dict[str, int | None] = field(default_factory=dict, repr=False)


def identify(found: Imported[Line], matcher: Matcher, row: int, written: str) -> str | None:
    """Return the tribute that a row names, or else list the row as a near match or unmatched."""
    written = text.tidy(written)[:LONGEST_SENTENCE]
    if name := matcher.certain(written):
        return name
    if len(found.near_matches) + len(found.unmatched) >= _MOST_STRANGERS:
        raise InputError(
            f"More than {_MOST_STRANGERS:,} rows name nobody on the roster. "
            "Check that this is the right file."
        )
    if not written:
        found.unmatched.append(Unmatched(row, "", "has no name"))
    elif offers := matcher.offers(written):
        found.near_matches.append(NearMatch(row, written, tuple(offers)))
    else:
        found.unmatched.append(Unmatched(row, written))
    return None


def open_table(source: Source, encoding: str | None, found: Imported[Line]) -> Table:
    table = read_tables(read_bytes(source), encoding)[0]
    if not table.rows:
        raise InputError("There is nothing to read. Choose another file, or paste its text.")
    found.notes += table.notes
    return table


def split_header(
    rows: Sequence[Row], matcher: Matcher, score: Callable[[Row], int]
) -> tuple[Row | None, Sequence[Row]]:
    """Return the best header above the first tribute, if any scores, and the rows below it."""
    # One tribute's name may be a header word, but not two cells of its row.
    above = takewhile(lambda r: score(r) > 1 or not any(map(matcher.fits, r.filled)), rows)
    best, at = max(zip(map(score, above), range(HEADER_DEPTH), strict=False), default=(0, 0))
    return (rows[at], rows[at + 1 :]) if best else (None, rows)


def _place(column: int | str | None, headers: Sequence[str]) -> int | None:
    """Return the place from 0 of a column that is given by its header or by that place."""
    keys = [text.name_key(header) for header in headers]
    if isinstance(column, str) and keys.count(text.name_key(column)) == 1:
        return keys.index(text.name_key(column))
    if column is None or (isinstance(column, int) and 0 <= column < len(headers)):
        return column
    raise InputError(
        f"“{column}” is not one column of this file. Give a header, or a place from 0."
    )


def settle_columns(
    found: Imported[Line],
    fields: Mapping[str, str],
    fitting: Mapping[str, Sequence[int]],
    columns: Columns | None,
) -> None:
    """Give each field the host's column, or else the only one that fits."""
    if not isinstance(columns := columns or {}, Mapping):
        raise InputError("Give each field its column, as in {'name': 'Tribute'}.")
    if unknown := [name for name in columns if name not in fields]:
        raise InputError(f"“{unknown[0]}” is not a field. Choose {text.listed(fields, 'or')}.")
    chosen = {name: _place(column, found.headers) for name, column in columns.items()}
    for name, label in fields.items():
        free = [column for column in fitting.get(name, ()) if column not in chosen.values()]
        found.columns[name] = chosen.get(name, free[0] if len(free) == 1 else None)
        if name not in chosen and len(free) > 1:
            which = text.listed((f"“{found.headers[column]}”" for column in free), "or")
            found.problems.append(Problem(None, f"{label} could be {which}. Choose the column."))


def header_labels(header: Row | None, rows: Sequence[Row]) -> list[str]:
    width = Table((*rows, *filter(None, [header]))).width
    cells = header or Row(0, ())
    return [text.tidy(cells.cell(at)) or f"Column {at + 1}" for at in range(width)]


def naming_columns(
    headers: Sequence[str], rows: Sequence[Row], matcher: Matcher, ranks: Mapping[int, int]
) -> list[int]:
    """Return the columns that say whose a row is: by header rank, among those naming tributes."""
    sample = rows[:100]
    hits = {at: sum(bool(matcher.fits(r.cell(at))) for r in sample) for at in range(len(headers))}
    if labelled := [at for at in ranks if hits[at]] or list(ranks):
        return [at for at in labelled if ranks[at] == min(ranks[each] for each in labelled)]
    return [at for at in hits if hits[at] and hits[at] * 2 >= max(hits.values())]
