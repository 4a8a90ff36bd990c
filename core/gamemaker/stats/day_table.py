"""Each tribute's days, as one tidy table."""

from typing import Any

import pandas as pd

from gamemaker.arena.lines import total
from gamemaker.arena.rules.columns import DAY_FACTS, labels_of
from gamemaker.common.logs import state_of
from gamemaker.common.text import tidy
from gamemaker.stats.source import AnySeason


def days(season: AnySeason) -> pd.DataFrame:
    """One row for each tribute and day in the arena: name, day, answer, ate, drank, wound, left.

    Then come the columns of the death wheel and its total, once it is locked.
    """
    state, rows = state_of(season), []
    wheels = {day: state.days[day].rounds["death"].lines or {} for day in range(1, state.day + 1)}
    held = (lines for wheel in wheels.values() for lines in wheel.values())
    headings = {column: _heading(column) for column in labels_of("death", held)}
    numbers = dict.fromkeys([*headings.values(), "total"], 0)
    present = {t.id: set(t.days_in_the_arena(state.day)) for t in state.tributes.values()}
    for day, wheel in wheels.items():
        for each in state.tributes.values():
            if day not in present[each.id]:
                continue
            row: dict[str, Any] = {
                "name": each.name,
                "day": day,
                "answer": each.answers.get(day, ""),
                "ate": each.met("food", day),
                "drank": each.met("water", day),
                "wound": each.wounds[day].severity if day in each.wounds else "",
                "left": {left.day: left.cause for left in each.departures}.get(day, ""),
            }
            if lines := wheel.get(each.id):
                row |= numbers | {"total": total(lines)}
                for line in lines:
                    row[headings[line.column]] += line.entries
            rows.append(row)
    return pd.DataFrame(rows, columns=[*DAY_FACTS, *numbers]).astype(
        dict.fromkeys(numbers, "Int64")
    )


def _heading(column: str) -> str:
    """A stored column may be called anything: even one of the table's own names."""
    plain = tidy(column)
    return f"{plain}_entries" if plain in (*DAY_FACTS, "total") else plain
