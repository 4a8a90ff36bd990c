"""What would change a tribute's chance of being drawn today."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from gamemaker.arena.lines import total
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.rules.spins import spins_ahead
from gamemaker.arena.rules.what_if import entries_if
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.chance import odds
from gamemaker.common.text import counted, percent
from gamemaker.views.host import moves


@dataclass(frozen=True)
class WhatIf:
    """One thing that a tribute could do, with their chance of falling to the wheel today."""

    words: str
    before: float
    after: float

    def __str__(self) -> str:
        return f"{self.words}: {percent(self.before)} becomes {percent(self.after)}"


def what_ifs(state: State, tribute: Tribute) -> list[WhatIf]:
    if not state.taking_orders or tribute.id in state.today.protected:
        return []
    lines = wheel_lines(state, "death", state.day, state.living)
    entries, spins = {id_: total(lines[id_]) for id_ in lines}, spins_ahead(state, "death")
    race = odds.Race(entries, spins)
    now = race.chance_with(tribute.id, entries[tribute.id])
    found = [
        (short, WhatIf(words, now, race.chance_with(tribute.id, held)))
        for words, held, short in _alternatives(state, tribute, entries[tribute.id])
    ]
    return [each for _, each in sorted(found, key=lambda pair: (pair[0], pair[1].after))]


def _alternatives(state: State, tribute: Tribute, now: int) -> Iterator[tuple[str, int, float]]:
    """Yield each thing in words, the entries after it, and how far out of reach it is."""
    day, balance = state.day, tribute.sponsors(state.day)

    def weighed(move: moves.Move) -> tuple[str, int, float]:
        short = max(0, move.cost - balance)
        price = f", for {counted(move.cost, 'sponsor')}" if move.cost else ""
        events = [moves.gain(day, tribute, short), *move.events]
        held = 0 if move.protects else entries_if(state, day, tribute, events)
        words = move.words + price + (f" ({short} short)" if short else "")
        return words, held, inf if move.needs_a_gift else short

    # An order is worth knowing about even when it adds entries. Shopping is not.
    yield from (each for each in map(weighed, moves.orders(state, tribute)) if each[1] != now)
    yield from (each for each in map(weighed, moves.with_items(state, tribute)) if each[1] < now)
    for changes in moves.sponsor_steps(state, tribute):
        best = now
        for change in changes:
            if (held := entries_if(state, day, tribute, [moves.gain(day, tribute, change)])) < best:
                best, more = held, counted(change, "more sponsor")
                words = more if change > 0 else f"Spending {counted(-change, 'sponsor')}"
                yield words, held, max(change, 0)
