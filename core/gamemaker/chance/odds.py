"""The exact chance of being drawn, when each drawn name leaves the wheel.

Spinning so gives the same order as a race of exponential clocks, each ringing at the rate of its
entries. A name is drawn if fewer clocks than there are spins ring before its own.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import log, sqrt
from typing import Any, Generic, TypeVar

from gamemaker.common.limits import SIDES

K = TypeVar("K")

# The race is followed until what lies outside is below rounding error, even for a single entry.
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
    race = Race(entries, spins)
    return {key: race.chance_with(key, held) for key, held in entries.items()}


@dataclass(frozen=True)
class Race(Generic[K]):
    """One wheel. The other clocks do not depend on a name's own, so a what-if costs little."""

    entries: Mapping[K, int]
    spins: Spins

    def chance_with(self, key: K, held: int) -> float:
        """Return that name's chance if it held that many entries, and the others theirs."""
        import numpy as np

        spared = key in self.spins.spared_if_last
        most = self._most - (spared and self._most == len(self.entries))
        if most <= 0 or not held:
            return 0.0
        if not spared and min(self.spins.chances) >= len(self.entries):
            return 1.0
        times, step, in_time = self._for_the_spared if spared else self._for_the_rest
        rates = held * times
        return min(1.0, float((rates * np.exp(-rates)) @ in_time[key] * step))

    @cached_property
    def _most(self) -> int:
        return min(max(self.spins.chances, default=0), len(self.entries))

    @cached_property
    def _for_the_rest(self) -> tuple[Any, float, dict[K, Any]]:
        return self._run(self._most)

    @cached_property
    def _for_the_spared(self) -> tuple[Any, float, dict[K, Any]]:
        return self._run(min(self._most, len(self.entries) - 1))

    def _run(self, most: int) -> tuple[Any, float, dict[K, Any]]:
        """Return times, their step, and each name's chance of a spin if its clock rings then."""
        import numpy as np

        weights, spins = list(self.entries.values()), self.spins.chances
        # In log time the integrand is smooth and dies away, so even steps converge geometrically.
        step = min(0.2, 0.6 / sqrt(most))
        times = np.exp(np.arange(log(_EARLIEST / max(weights)), log(_LATEST), step))
        rates = np.outer(weights, times)
        silent, rung = np.exp(-rates), -np.expm1(-rates)

        # room[i][c]: the chance of a spin to spare over those after i, if c before it have rung.
        room = np.zeros((len(weights), most + 1, len(times)))
        room[-1, :most] = [[sum(p for k, p in spins.items() if k > c)] for c in range(most)]
        for i in range(len(weights) - 1, 0, -1):
            room[i - 1, :most] = silent[i] * room[i, :most] + rung[i] * room[i, 1:]

        ahead = np.zeros((most + 1, len(times)))
        ahead[0] = 1
        in_time = {}
        for i, key in enumerate(self.entries):
            in_time[key] = (ahead * room[i]).sum(axis=0)
            ahead[1:] = silent[i] * ahead[1:] + rung[i] * ahead[:-1]
            ahead[0] *= silent[i]
        return times, step, in_time
