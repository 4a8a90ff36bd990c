"""A wheel of names, with every entry explained."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from gamemaker.text import signed

if TYPE_CHECKING:
    import pandas as pd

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


@dataclass(frozen=True)
class Wheel:
    """One day's injury wheel or death wheel: a preview, or as it was locked."""

    kind: WheelKind
    day: int
    locked: bool
    lines: Mapping[str, tuple[Line, ...]]
    """Each tribute's modifiers that are not zero. They sum to that tribute's entries."""
    labels: Mapping[str, str]
    """Every column of this kind of wheel, in order, with its name in words."""
    drawn: tuple[str, ...]
    """Whom the wheel has landed on, in order."""
    still_on: tuple[str, ...]
    """Whom the next spin can land on. Empty once the wheel is finished."""

    @property
    def entries(self) -> dict[str, int]:
        """Each tribute's number of entries."""
        return {name: total(lines) for name, lines in self.lines.items()}

    def frame(self) -> "pd.DataFrame":
        """Return a table indexed by name, with a column for each modifier and `total`."""
        import pandas as pd

        given = [{line.column: line.entries for line in lines} for lines in self.lines.values()]
        rows = [[row.get(column, 0) for column in self.labels] for row in given]
        return pd.DataFrame(
            [[*row, sum(row)] for row in rows],
            index=pd.Index(list(self.lines), name="name"),
            columns=[*self.labels, "total"],
        )

    def names_text(self) -> str:
        """Return the names for the next spin, one line an entry, to paste into any wheel."""
        return "".join(f"{name}\n" * held for name, held in self._next_spin().items())

    def wheel_file(self) -> str:
        """Return the next spin as the text of a `.wheel` file, for wheelofnames.com."""
        entries = [
            {"text": name, "weight": held, "enabled": True}
            for name, held in self._next_spin().items()
        ]
        title = f"Day {self.day}, {self.kind} wheel"
        return json.dumps({"title": title, "isAdvanced": True, "entries": entries})

    def _next_spin(self) -> dict[str, int]:
        """Return the entries still on the wheel, or all of a finished one."""
        return {name: total(self.lines[name]) for name in self.still_on or self.lines}
