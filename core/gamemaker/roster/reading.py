"""A roster's fields and rows, and the unchecked entries that a layout finds."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass, field

from gamemaker.common.limits import MOST_TRIBUTES
from gamemaker.common.text import listed, tidy
from gamemaker.errors import InputError
from gamemaker.files.table import Problem, Row

Columns = Mapping[str, int | None]

FIELDS = {
    "name": "Name",
    "district": "District",
    "training_score": "Training score",
    "sponsors": "Sponsors",
    "alliance": "Alliance",
    "handle": "Handle",
    "pronouns": "Pronouns",
    "approval": "Approval",
}
TOO_MANY = f"The roster has more than {MOST_TRIBUTES} tributes. Split it into several seasons."
_MOST_ENTRIES = 4 * MOST_TRIBUTES  # Leaves room for empty seats and remarks.
_ROWS_NAMED = 5


@dataclass(frozen=True)
class RosterRow:
    name: str
    district: str = ""
    training_score: int | None = None
    sponsors: int = 0
    alliance: str = ""
    handle: str = ""
    pronouns: str = ""
    approval: int = 0


@dataclass(eq=False)
class Entry:
    """What may be a tribute. It is one, unless it is `left_out` for a reason or has a `doubt`."""

    row: int
    written: str
    name: str = ""
    details: dict[str, str] = field(default_factory=dict)
    """By field, or else by what a note calls something that a roster does not keep."""
    unread: list[str] = field(default_factory=list)
    declared: bool = False  # It follows "Name:".
    in_column: bool = False  # It stands in a column of names.
    is_seat: bool = False  # It stands in a district's place, which may be empty.
    described: bool = False  # More is said of it than would be of a remark.
    left_out: str = ""
    doubt: str = ""
    cure: str = ""

    @property
    def is_plain(self) -> bool:
        return not (self.left_out or self.doubt)

    def ask(self, cause: str, cure: str = "Delete it if it is no tribute") -> None:
        """Raise a doubt, unless the entry is already held back."""
        if self.is_plain:
            self.doubt = f"{quoted(self.written)} {cause}."
            self.cure = f"{cure}, or put “Name:” before the name to keep it as typed."


@dataclass
class Reading:
    """What has been found so far. `chosen` is the host's choice of columns."""

    chosen: Columns
    entries: list[Entry] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    columns: dict[str, int | None] = field(default_factory=lambda: dict.fromkeys(FIELDS))
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if unknown := sorted(self.chosen.keys() - FIELDS.keys()):
            raise InputError(f"A roster has no “{unknown[0]}”. Choose {listed(FIELDS, 'or')}.")

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        require_few_enough(self.entries)

    def add_literally(self, row: int, name: str, **details: str) -> None:
        self.add(Entry(row, name, name, details))

    def refuse(self, row: int | None, cause: str, cure: str) -> None:
        self.problems.append(Problem(row, f"{cause} {cure}"))

    def skip(self, *rows: Row) -> None:
        for row in rows:
            text = quoted(" ".join(row.filled))
            self.notes.append(f"Row {row.number}, {text}, was not read as a tribute.")


def some_rows(rows: Sequence[int]) -> str:
    named = [str(row) for row in dict.fromkeys(rows)]
    if len(named) > _ROWS_NAMED + 1:
        named[_ROWS_NAMED:] = [f"{len(named) - _ROWS_NAMED} more"]
    return f"{'rows' if len(named) > 1 else 'row'} {listed(named)}"


def require_few_enough(entries: Sized) -> None:
    if len(entries) > _MOST_ENTRIES:
        raise InputError(TOO_MANY)


def quoted(text: str) -> str:
    """Return the text in quotation marks, cut short enough for a message."""
    text = tidy(text[:200])
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"
