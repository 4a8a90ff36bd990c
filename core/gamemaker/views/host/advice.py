"""What would change a tribute's chance of being drawn today."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gamemaker.arena.lines import Line, total
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.modifiers import MINIMUM, entries_on, top_up, wheel_lines
from gamemaker.arena.rules.spins import spins_ahead
from gamemaker.arena.rules.standing import standings
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.chance import odds
from gamemaker.common.text import counted, percent
from gamemaker.views.host.quotes import treatment_quotes

AVOIDABLE = {"choice": "A right answer", "hunger": "A meal", "thirst": "A drink"}
_NEEDS = (("hunger", "food", "days_unfed"), ("thirst", "water", "days_dry"))


@dataclass(frozen=True)
class WhatIf:
    """One thing that a tribute could do, with their chance of falling to the wheel today."""

    words: str
    before: float
    after: float

    def __str__(self) -> str:
        return f"{self.words}: {percent(self.before)} becomes {percent(self.after)}"


def entries_without(lines: tuple[Line, ...], column: str, rules: HouseRules) -> int:
    rest = total(tuple(line for line in lines if line.column not in (column, MINIMUM.name)))
    return rest + int(top_up(rest, rules.minimum))


def chance_with(entries: Mapping[int, int], spins: odds.Spins, tribute: int, held: int) -> float:
    return odds.chances({**entries, tribute: held}, spins)[tribute]


def what_ifs(state: State, tribute: Tribute) -> list[WhatIf]:
    if not state.taking_orders or tribute.id in state.today.protected:
        return []
    lines = wheel_lines(state, "death", state.day, state.living)
    entries, spins = {id_: total(lines[id_]) for id_ in lines}, spins_ahead(state, "death")
    now = odds.chances(entries, spins)[tribute.id]
    found = [
        WhatIf(words, now, chance_with(entries, spins, tribute.id, held))
        for words, held in _alternatives(state, tribute, lines[tribute.id])
        if held != entries[tribute.id]
    ]
    return sorted(found, key=lambda each: each.after)


def _alternatives(
    state: State, tribute: Tribute, lines: tuple[Line, ...]
) -> Iterator[tuple[str, int]]:
    rules = state.rules_on(state.day)
    standing = next(s for t, s, _ in standings(state, state.day, state.living) if t is tribute)
    yield AVOIDABLE["choice"], entries_without(lines, "choice", rules)
    for column, item, counter in _NEEDS:
        cost = 0 if rules.foraging or tribute.pack(state.day)[item] > 0 else rules.prices[item]
        fed: dict[str, Any] = {counter: 0}
        met = replace(standing, sponsors=standing.sponsors - cost, **fed)
        if any(line.column == column for line in lines):
            yield AVOIDABLE[column] + _price(cost), int(entries_on("death", met, rules))
    for (name, day), quote in treatment_quotes(state).items():
        if name == tribute.name:
            wound = f"the {tribute.wounds[day].severity} wound from Day {day}"
            yield f"Treating {wound}{_price(quote.cost)}", quote.entries_after
    for tier in (rules.sponsors_low_over, rules.sponsors_high_over):
        if (short := tier + 1 - standing.sponsors) > 0:
            richer = replace(standing, sponsors=tier + 1)
            yield counted(short, "more sponsor"), int(entries_on("death", richer, rules))


def _price(cost: int) -> str:
    return f", for {counted(cost, 'sponsor')}" if cost else ""
