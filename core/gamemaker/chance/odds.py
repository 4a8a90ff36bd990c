"""The exact chance of being drawn, when each drawn name leaves the wheel.

Spinning so gives the same order as a race of exponential clocks, each ringing at the rate of its
entries. A name is drawn if fewer clocks than there are spins ring before its own.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from math import log, sqrt
from typing import TypeVar

from gamemaker.common.limits import SIDES

K = TypeVar("K")

# The race is followed until what lies outside is below rounding error.
_EARLIEST, _LATEST = 1e-15, 40.0


@dataclass(frozen=True)
class Spins:
    """How many spins a wheel still has."""

    chances: Mapping[int, float] = field(default_factory=dict)
    """The chance of each number."""
    spared_if_last: Collection[object] = ()
    """Those who would have won by then, if everyone else were drawn first."""


def dice_totals(dice: int) -> dict[int, float]:
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update(dict.fromkeys(range(total + 1, total + SIDES + 1), count))
    return {total: count / SIDES**dice for total, count in ways.items()}


def chances(entries: Mapping[K, int], spins: Spins) -> dict[K, float]:
    weights = list(entries.values())
    found = dict(zip(entries, _drawn(weights, spins.chances, len(weights)), strict=True))
    if spins.spared_if_last:
        spared = zip(entries, _drawn(weights, spins.chances, len(weights) - 1), strict=True)
        found |= {key: chance for key, chance in spared if key in spins.spared_if_last}
    return found


def _drawn(weights: list[int], spins: Mapping[int, float], at_most: int) -> list[float]:
    import numpy as np

    most = min(max(spins, default=0), at_most)
    if most <= 0 or min(spins) >= at_most == len(weights):
        return [float(most > 0)] * len(weights)
    # In log time the integrand is smooth and dies away, so even steps converge geometrically.
    step = min(0.2, 0.6 / sqrt(most))
    times = np.exp(np.arange(log(_EARLIEST / max(weights)), log(_LATEST / min(weights)), step))
    rates = np.outer(weights, times)
    silent, rung = np.exp(-rates), -np.expm1(-rates)

    # room[i][c]: the chance of a spin to spare, if c clocks before i have rung, over those after.
    room = np.zeros((len(weights), most + 1, len(times)))
    room[-1, :most] = [[sum(p for k, p in spins.items() if k > c)] for c in range(most)]
    for i in range(len(weights) - 1, 0, -1):
        room[i - 1, :most] = silent[i] * room[i, :most] + rung[i] * room[i, 1:]

    ahead = np.zeros((most + 1, len(times)))
    ahead[0] = 1
    found = []
    for i in range(len(weights)):
        in_time = (ahead * room[i]).sum(axis=0)
        found.append(min(1.0, float((rates[i] * silent[i]) @ in_time * step)))
        ahead[1:] = silent[i] * ahead[1:] + rung[i] * ahead[:-1]
        ahead[0] *= silent[i]
    return found
