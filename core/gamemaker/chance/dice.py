"""Where draws come from. Every draw has a label, such as 'Day 3, death 2'."""

import random
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from gamemaker.common.limits import SIDES

Source = Literal["system", "seed", "typed", "witnessed"]

SOURCE_WORDS: dict[Source, str] = {
    "system": "Drawn at random by the program",
    "seed": "Drawn from a seed, for demos and tests",
    "typed": "Typed in by the host",
    "witnessed": "Witnessed: follows from the receipt and the word",
}


@dataclass(frozen=True)
class Chance:
    """A source of uniform whole numbers: `below(label, n)` is one of 0 to n - 1."""

    source: Source
    below: Callable[[str, int], int]

    def die(self, label: str) -> int:
        return self.below(label, SIDES) + 1


SYSTEM_CHANCE = Chance("system", lambda _label, count: secrets.randbelow(count))


def seeded_chance(seed: str) -> Chance:
    """Return draws that depend only on the seed and the label, so a restart changes nothing."""
    return Chance("seed", lambda label, count: random.Random(f"{seed}/{label}").randrange(count))


def ticket_holder(entries: Mapping[int, int], ticket: int) -> int:
    """Return who holds a ticket, when tickets are handed out from 0 in the wheel's order."""
    handed_out = 0
    for holder, count in entries.items():
        handed_out += count
        if 0 <= ticket < handed_out:
            return holder
    raise ValueError(f"A wheel of {handed_out} entries has no ticket {ticket}")
