"""What a wheel is made of. Lines are stored with its lock."""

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


def total(lines: tuple[Line, ...]) -> int:
    return sum(line.entries for line in lines)
