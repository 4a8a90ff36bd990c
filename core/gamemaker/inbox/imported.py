"""What an import of replies, a tally or comments returns."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from gamemaker.common import text
from gamemaker.files.table import Problem

Line = TypeVar("Line")


@dataclass(frozen=True)
class Reply:
    """What one tribute reported. None is unreported, and leaves what is recorded alone."""

    row: int
    tribute: str
    answer: str | None = None
    ate: bool | None = None
    drank: bool | None = None
    cornucopia: bool | None = None


@dataclass(frozen=True)
class Pledge:
    """Sponsors for one tribute, and from whom."""

    row: int
    tribute: str
    count: int
    source: str = ""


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
    """Something that is left for the host, under its sender's name."""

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
