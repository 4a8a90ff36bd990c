"""A roster's fields and rows, and the unchecked text that a layout finds for them."""

from collections.abc import Mapping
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
# Why a row is left out.
A_HEADING = "is a heading"
AN_EMPTY_SEAT = "is an empty seat"
NO_TRIBUTE = "names someone who is not a tribute"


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


@dataclass
class Reading:
    """`chosen` is the host's choice of columns; `found` is each tribute's row number and text.

    `unkept` is each kind of detail that a roster has no field for, with the rows that give it.
    `shared` is each number of tributes above one, with the rows that hold so many.
    """

    chosen: Columns
    found: list[tuple[int, dict[str, str]]] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    columns: dict[str, int | None] = field(default_factory=lambda: dict.fromkeys(FIELDS))
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unkept: dict[str, list[int]] = field(default_factory=dict)
    shared: dict[int, list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if unknown := sorted(self.chosen.keys() - FIELDS.keys()):
            raise InputError(f"A roster has no “{unknown[0]}”. Choose {listed(FIELDS, 'or')}.")

    def add(self, row: int, **values: str) -> None:
        if len(self.found) == MOST_TRIBUTES:
            raise InputError(TOO_MANY)
        self.found.append((row, values))

    def refuse(self, row: int | None, cause: str, cure: str) -> None:
        self.problems.append(Problem(row, f"{cause} {cure}"))

    def leave_out(self, row: int, text: str, why: str) -> None:
        self.notes.append(f"Row {row}, {quoted(text)}, {why}, and was left out.")

    def skip(self, *rows: Row) -> None:
        for row in rows:
            text = quoted(" ".join(row.filled))
            self.notes.append(f"Row {row.number}, {text}, was not read as a tribute.")


def quoted(text: str) -> str:
    """Return the text in quotation marks, cut short enough for a message."""
    text = tidy(text[:200])
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"
