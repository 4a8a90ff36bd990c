"""A wheel of names, with every entry explained."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gamemaker.arena.lines import Line, WheelKind, by_column, total
from gamemaker.arena.rules.columns import colour_of, labels_of
from gamemaker.chance import odds
from gamemaker.common import notebook
from gamemaker.common.markup import Markup
from gamemaker.common.text import percent

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Wheel:
    """One day's injury wheel or death wheel: a preview, or as it was locked."""

    kind: WheelKind
    day: int
    locked: bool
    lines: Mapping[str, tuple[Line, ...]]
    """Each tribute's modifiers that are not zero. They sum to that tribute's entries."""
    drawn: tuple[str, ...]
    """Whom the wheel has landed on, in order."""
    still_on: tuple[str, ...]
    """Whom the next spin can land on. Empty once the wheel is finished."""
    provisional: bool
    """Whether today's injuries are still to come, which can change this death wheel's odds."""
    _spins: odds.Spins = field(repr=False)

    @property
    def entries(self) -> dict[str, int]:
        """Each tribute's number of entries."""
        return {name: total(lines) for name, lines in self.lines.items()}

    @property
    def labels(self) -> dict[str, str]:
        """Every column of this wheel, in order, with its name in words."""
        return labels_of(self.kind, self.lines.values())

    def chances(self) -> dict[str, float]:
        """Return each tribute's exact chance of being drawn today on this wheel: 1 once drawn."""
        left = odds.chances({name: total(self.lines[name]) for name in self.still_on}, self._spins)
        return dict.fromkeys(self.lines, 0.0) | left | dict.fromkeys(self.drawn, 1.0)

    def shares(self) -> dict[str, float]:
        """Return each tribute's share of the next spin, or of a finished wheel's first."""
        entries = self._next_spin()
        everything = sum(entries.values())
        return {name: entries.get(name, 0) / (everything or 1) for name in self.lines}

    def frame(self) -> "pd.DataFrame":
        """Return a table indexed by name, with a column for each modifier and `total`."""
        import pandas as pd

        columns = list(self.labels)
        rows = [[row[column] for column in columns] for row in map(by_column, self.lines.values())]
        return pd.DataFrame(
            [[*row, sum(row)] for row in rows],
            index=pd.Index(list(self.lines), name="name"),
            columns=[*("total_entries" if c == "total" else c for c in columns), "total"],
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

    def _repr_html_(self) -> str:
        entries, chances = self.entries, self.chances()
        rows = [
            [name, entries[name], percent(chances[name]), self._blocks(name)]
            for name in sorted(entries, key=lambda name: -entries[name])
        ]
        stands = "as locked" if self.locked else "a preview"
        headers = ["Tribute", "Entries", "Drawn today", "Why"]
        return notebook.card(f"Day {self.day}, {self.kind} wheel", stands, headers, rows)

    def _blocks(self, name: str) -> Markup:
        return notebook.chips((str(line), colour_of(line.column)) for line in self.lines[name])
