"""Each tribute's days, as one tidy table."""

import pandas as pd

from gamemaker.arena.lines import total
from gamemaker.arena.rules.modifiers import LABELS
from gamemaker.stats.source import AnySeason


def days(season: AnySeason) -> pd.DataFrame:
    """One row for each tribute and day in the arena: name, day, answer, ate, drank, wound, left.

    Then come the columns of the death wheel and its total, once it is locked.
    """
    state, rows = season._state, []
    for day in range(1, state.day + 1):
        wheel = state.days[day].rounds["death"].lines or {}
        for each in state.tributes.values():
            if each.left and each.left.day < day:
                continue
            row: dict[str, object] = {
                "name": each.name,
                "day": day,
                "answer": each.answers.get(day, ""),
                "ate": each.met("food", day),
                "drank": each.met("water", day),
                "wound": each.wounds[day].severity if day in each.wounds else "",
                "left": each.left.cause if each.left and each.left.day == day else "",
            }
            if lines := wheel.get(each.id):
                row |= dict.fromkeys(LABELS["death"], 0) | {"total": total(lines)}
                row |= {line.column: line.entries for line in lines}
            rows.append(row)
    numbers = [*LABELS["death"], "total"]
    columns = ["name", "day", "answer", "ate", "drank", "wound", "left", *numbers]
    return pd.DataFrame(rows, columns=columns).astype(dict.fromkeys(numbers, "Int64"))
