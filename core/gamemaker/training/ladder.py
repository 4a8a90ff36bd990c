"""Into the arena: seating a roster at tables, and what each place earns."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Rung(NamedTuple):
    training_score: int
    sponsors: int
    approval: int


LADDER = (
    Rung(11, 30, 12),
    Rung(10, 20, 10),
    Rung(9, 15, 8),
    Rung(8, 10, 6),
    Rung(7, 5, 4),
    Rung(6, 5, 2),
)


def seating(districts: Mapping[int, str], shuffler: random.Random) -> list[list[int]]:
    """Deal tributes round the fewest tables. Partners are dealt in a row, so they sit apart."""
    groups: dict[object, list[int]] = {}
    for tribute in shuffler.sample(list(districts), len(districts)):
        groups.setdefault(districts[tribute] or tribute, []).append(tribute)
    queue = [tribute for group in groups.values() for tribute in group]
    tables = -(-len(queue) // len(LADDER))
    return [queue[table::tables] for table in range(tables)]


def places(approval: Sequence[int]) -> list[int]:
    """Ties share the better place."""
    return [1 + sum(other > mine for other in approval) for mine in approval]


def rung(place: int, players: int) -> Rung:
    """Spread a table of any size over the whole ladder. Halfway takes the better rung."""
    steps, gaps = (place - 1) * (len(LADDER) - 1), players - 1
    return LADDER[(2 * steps + gaps - 1) // (2 * gaps)]
