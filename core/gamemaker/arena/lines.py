"""What a wheel is made of. Lines are stored with its lock."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from gamemaker.common.text import signed

WheelKind = Literal["injury", "death"]


@dataclass(frozen=True)
class Line:
    """What one modifier gives one tribute, and why."""

    column: str
    entries: int
    reason: str

    def __str__(self) -> str:
        return f"{signed(self.entries)}: {self.reason}"


def total(lines: Iterable[Line]) -> int:
    return sum(line.entries for line in lines)


def by_column(lines: tuple[Line, ...]) -> Counter[str]:
    """Several lines may share a column."""
    entries: Counter[str] = Counter()
    for line in lines:
        entries[line.column] += line.entries
    return entries
