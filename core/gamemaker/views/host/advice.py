"""What would change a tribute's chance of being drawn today."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from gamemaker.arena.events import Need
from gamemaker.arena.lines import Line, total
from gamemaker.arena.rules.modifiers import MINIMUM, sponsors, top_up, wheel_lines
from gamemaker.arena.rules.spins import spins_ahead
from gamemaker.arena.rules.standing import standings
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.chance import odds
from gamemaker.common.text import counted, percent
from gamemaker.views.host.quotes import treatment_quotes

AVOIDABLE = {"choice": "A right answer", "hunger": "A meal", "thirst": "A drink"}
NEEDS: dict[str, Need] = {"hunger": "food", "thirst": "water"}


@dataclass(frozen=True)
class WhatIf:
    """One thing that a tribute could do, with their chance of falling to the wheel today."""

    words: str
    before: float
    after: float

    def __str__(self) -> str:
        return f"{self.words}: {percent(self.before)} becomes {percent(self.after)}"


def cost_of_avoiding(state: State, tribute: Tribute, day: int, column: str) -> int:
    """Without foraging, a meal or a drink that is not in the pack has to be bought."""
    rules, item = state.rules_on(day), NEEDS.get(column)
    return rules.prices[item] if item and not rules.foraging and tribute.pack(day)[item] < 1 else 0


def entries_without(
    state: State, tribute: Tribute, day: int, lines: tuple[Line, ...], column: str, gain: int
) -> int:
    """Return a tribute's entries without that column, had they gained or spent those sponsors."""
    rules, (_, standing, _) = state.rules_on(day), next(standings(state, day, [tribute.id]))
    after = replace(standing, sponsors=standing.sponsors + gain)
    rest = total(tuple(line for line in lines if line.column not in (column, MINIMUM.name)))
    rest += sponsors(after, rules) - sponsors(standing, rules)
    return int(rest + top_up(rest, rules.minimum))


def chance_with(entries: Mapping[int, int], spins: odds.Spins, tribute: int, held: int) -> float:
    return odds.chances({**entries, tribute: held}, spins)[tribute]


def what_ifs(state: State, tribute: Tribute) -> list[WhatIf]:
    if not state.taking_orders or tribute.id in state.today.protected:
        return []
    lines = wheel_lines(state, "death", state.day, state.living)
    entries, spins = {id_: total(lines[id_]) for id_ in lines}, spins_ahead(state, "death")
    now = odds.chances(entries, spins)[tribute.id]
    found = [
        (short, WhatIf(words, now, chance_with(entries, spins, tribute.id, held)))
        for words, held, short in _alternatives(state, tribute, lines[tribute.id])
        if held != entries[tribute.id]
    ]
    return [each for _, each in sorted(found, key=lambda pair: (pair[0], pair[1].after))]


def _alternatives(
    state: State, tribute: Tribute, lines: tuple[Line, ...]
) -> Iterator[tuple[str, int, int]]:
    """Yield each thing in words, the entries after it, and the sponsors that it still needs."""
    day = state.day
    rules, balance = state.rules_on(day), tribute.sponsors(day)

    def priced(words: str, cost: int, held: int) -> tuple[str, int, int]:
        short = max(0, cost - balance)
        price = f", for {counted(cost, 'sponsor')}" * bool(cost)
        return words + price + f" ({short} short)" * bool(short), held, short

    for column, words in AVOIDABLE.items():
        if any(line.column == column for line in lines):
            cost = cost_of_avoiding(state, tribute, day, column)
            yield priced(words, cost, entries_without(state, tribute, day, lines, column, -cost))
    for (name, hurt_on), quote in treatment_quotes(state).items():
        if name == tribute.name:
            wound = f"the {tribute.wounds[hurt_on].severity} wound from Day {hurt_on}"
            yield priced(f"Treating {wound}", quote.cost, quote.entries_after)
    for tier in (rules.sponsors_low_over, rules.sponsors_high_over):
        if (short := tier + 1 - balance) > 0:
            held = entries_without(state, tribute, day, lines, "", short)
            yield counted(short, "more sponsor"), held, short
