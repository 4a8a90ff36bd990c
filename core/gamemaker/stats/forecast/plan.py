"""What is already known about the days to come, as columns with one row a living tribute."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from gamemaker.arena.decide.polls import prizes
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.modifiers import built_in, own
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


@dataclass(frozen=True)
class _Known:
    facts: dict[str, Array]
    largest: dict[str, int]
    holds: dict[str, Array]
    alliances: list[list[int]]
    plans: dict[type, DayPlan]
    """By the type that its sums need, which may widen as the days pass."""


class Plan:
    def __init__(self, state: State) -> None:
        self.state = state
        self.size = len(state.living)
        self.read = {fact for _, r in state.rules for m in r.modifiers for fact in (*m.when, m.per)}
        """The facts that the host's own modifiers read. Runs keep up only those."""
        self.reads_wounds = any(str(fact).startswith(("open", "treated")) for fact in self.read)
        self._days: dict[int, DayPlan] = {}
        self._known: dict[tuple[int, ...], _Known] = {}

    def column(self, value: Callable[[Tribute], object]) -> Array:
        return _column([value(each) for each in self.state.living.values()])

    def todays_wounds(self, day: int, severity: str) -> Array:
        """Return who already has an open wound of that severity from that very day."""
        if day > self.state.open_day:
            return np.zeros((self.size, 1), bool)
        return self.column(lambda t: (day, severity) in t.open_wounds(self.state.open_day))

    def on(self, day: int) -> DayPlan:
        if day not in self._days:
            self._days[day] = self._plan(day)
        return self._days[day]

    def _plan(self, day: int) -> DayPlan:
        state = self.state
        # Only a twist is dated beyond tomorrow, so other later days are all alike.
        alike = min(day, state.day + 2), *(day in each.days for each in state.twists)
        if alike not in self._known:
            self._known[alike] = self._known_of(day)
        known = self._known[alike]
        rules = {w: r.rules or state.rules_on(day) for w, r in state.on(day).rounds.items()}
        most = {
            name: max(largest, most_counted(day) if name.endswith("_days") else self.size + day)
            for name, largest in known.largest.items()
        }
        short = all(_most_entries(wheel, r, most) < 2**15 for wheel, r in rules.items())
        whole = np.int16 if short else np.int32
        if whole not in known.plans:
            columns: dict[str, Any] = {n: _column(fact, whole) for n, fact in known.facts.items()}
            # With Python's own numbers in the rules, NumPy would do every sum in 64 bits.
            narrow = {wheel: _converted(r, whole) for wheel, r in rules.items()}
            standing = Standing(**columns, holds=known.holds)
            known.plans[whole] = DayPlan(narrow, standing, known.alliances)
        plan = known.plans[whole]
        return replace(plan, standing=replace(plan.standing, day=day))

    def _known_of(self, day: int) -> _Known:
        state = self.state
        if day > state.day and (won := prizes(state)):
            holders = {
                t.id: supposed(state, t, [g for g in won if g.tribute == t.id])
                for t in state.living.values()
            }
            state = replace(state, tributes=state.tributes | holders)
        each = [standing for _, standing, _ in standings(state, day, state.living)]
        facts = {
            field.name: np.array([getattr(standing, field.name) for standing in each])
            for field in fields(Standing)
            if field.name != "holds"
        }
        rows = {tribute: row for row, tribute in enumerate(state.living)}
        return _Known(
            facts,
            {name: int(abs(fact).max()) for name, fact in facts.items()},
            {item: _column([s.holds[item] for s in each]) for item in each[0].holds},
            [[rows[m] for m in ms if m in rows] for ms in state.alliances(day).values()],
            {},
        )


def _column(values: Array | list[Any], whole: type = np.int32) -> Array:
    column = np.array(values)[:, None]
    return column if column.dtype == bool else column.astype(whole)


def most_counted(day: int) -> int:
    """Return the most that a run can have counted by then: the days of a wound from every day."""
    return day * (day + 1) // 2


def _numbers(rules: HouseRules) -> dict[str, int]:
    return {name: value for name, value in rules if type(value) is int}


def _most_entries(wheel: WheelKind, rules: HouseRules, most: dict[str, Any]) -> int:
    """Bound every fact and total. A line is a flat number of the rules, or grows with a fact."""
    positive, worst = _converted(rules, abs), Standing(**most, holds={})
    flat = 2 * sum([*_numbers(positive).values(), *positive.training])
    growing = sum(abs(each.entries(worst, positive)) for each in built_in(wheel, rules))
    hosts = sum(each.entries * most.get(each.per or "", 1) for each in own(wheel, positive))
    return int(max(flat + growing + hosts + worst.poll_entries, *most.values()))


def _converted(rules: HouseRules, number: Callable[[int], Any]) -> HouseRules:
    numbers = {name: number(value) for name, value in _numbers(rules).items()}
    hosts = [each.model_copy(update={"entries": number(each.entries)}) for each in rules.modifiers]
    training = tuple(map(number, rules.training))
    return rules.model_copy(update={**numbers, "training": training, "modifiers": hosts})
