"""The forecast's own dice. They are never the season's."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

_STEPS = 2**16


class Luck:
    """Draws carry the engine's labels and the runs' numbers, so that a test can script them."""

    def __init__(self, seed: int | None) -> None:
        self._random = np.random.default_rng(None if seed is None else seed % 2**64)

    def below(self, label: str, runs: Array, counts: Array | int) -> Array:
        """Return a whole number below its count, for each run."""
        return (self._random.random(len(runs)) * counts).astype(np.int64)

    def does(self, label: str, runs: Array, tributes: int, chance: float) -> Array:
        """Return whether each tribute does something, in each run."""
        # Four draws from each 64-bit word are several times quicker than a float each.
        words = self._random.bit_generator.random_raw(-(-tributes * len(runs) // 4))
        draws = words.view(np.uint16)[: tributes * len(runs)].reshape(tributes, len(runs))
        return np.asarray(draws < round(chance * _STEPS))
