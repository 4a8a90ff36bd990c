"""What is already known about the days to come, as columns with one row a living tribute."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from gamemaker.arena.decide.polls import prizes
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.standing import Standing, standings
from gamemaker.arena.rules.what_if import supposed
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.stats.forecast.luck import Array


@dataclass(frozen=True)
class DayPlan:
    rules: dict[WheelKind, HouseRules]
    standing: Standing
    """As the season's facts have it. A run replaces the parts that chance changes."""
    alliances: list[list[int]]
    """The rows of each alliance's members."""


class Plan:
    def __init__(self, state: State) -> None:
        self.state = state
        self.size = len(state.living)
        self.read = {fact for _, r in state.rules for m in r.modifiers for fact in (*m.when, m.per)}
        """The facts that the host's own modifiers read. Runs keep up only those."""
        self.reads_wounds = any(str(fact).startswith(("open", "treated")) for fact in self.read)
        self._days: dict[int, DayPlan] = {}

    def column(self, value: Callable[[Tribute], object]) -> Array:
        return _column(map(value, self.state.living.values()))

    def todays_wounds(self, day: int, severity: str) -> Array:
        """Return who already has an open wound of that severity from that very day."""
        return self.column(
            lambda t: (day, severity) in t.open_wounds(max(day, self.state.open_day))
        )

    def on(self, day: int) -> DayPlan:
        if day not in self._days:
            self._days[day] = self._plan(day)
        return self._days[day]

    def _plan(self, day: int) -> DayPlan:
        state = self.state
        if day > state.day and (won := prizes(state)):
            holders = {
                t.id: supposed(state, t, [g for g in won if g.tribute == t.id])
                for t in state.living.values()
            }
            state = replace(state, tributes=state.tributes | holders)
        each = [standing for _, standing, _ in standings(state, day, state.living)]
        facts = {
            field.name: [getattr(standing, field.name) for standing in each]
            for field in fields(Standing)
            if field.name != "holds"
        }
        rules = {w: r.rules or state.rules_on(day) for w, r in state.on(day).rounds.items()}
        largest = max(most_counted(day), self.size, *(max(map(abs, f)) for f in facts.values()))
        short = all(_most_entries(r, largest) < 2**15 for r in rules.values())
        whole = np.int16 if short else np.int32
        columns: dict[str, Any] = {name: _column(fact, whole) for name, fact in facts.items()}
        columns["holds"] = {item: _column(s.holds[item] for s in each) for item in each[0].holds}
        rows = {tribute: row for row, tribute in enumerate(state.living)}
        alliances = [[rows[m] for m in ms if m in rows] for ms in state.alliances(day).values()]
        rules = {wheel: _narrow(r, whole) for wheel, r in rules.items()}
        return DayPlan(rules, replace(Standing(**columns), day=day), alliances)


def _column(values: Iterable[object], whole: type = np.int32) -> Array:
    column = np.array(list(values))[:, None]
    return column if column.dtype == bool else column.astype(whole)


def most_counted(day: int) -> int:
    """Return the most that a run can have counted by then: the days of a wound from every day."""
    return day * (day + 1) // 2


def _numbers(rules: HouseRules) -> dict[str, int]:
    return {name: value for name, value in rules if type(value) is int}


def _most_entries(rules: HouseRules, largest_fact: int) -> int:
    """No line is more than a number of the rules times a fact, or twists and polls as they are."""
    own = (each.entries for each in rules.modifiers)
    return (2 + sum(map(abs, [*_numbers(rules).values(), *rules.training, *own]))) * largest_fact


def _narrow(rules: HouseRules, whole: type) -> HouseRules:
    """Give the rules short numbers. With Python's, NumPy would do every sum in 64 bits."""
    narrowed = {name: whole(value) for name, value in _numbers(rules).items()}
    own = [each.model_copy(update={"entries": whole(each.entries)}) for each in rules.modifiers]
    training = tuple(map(whole, rules.training))
    return rules.model_copy(update={**narrowed, "training": training, "modifiers": own})
