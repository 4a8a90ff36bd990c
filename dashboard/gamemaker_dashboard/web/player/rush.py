"""Orders go first. Each redraw of a panel or a player's page would slow those that are arriving."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LULL_SECONDS, LONGEST_SECONDS = 0.1, 2.0


class Rush:
    """Only the event loop changes it."""

    def __init__(self) -> None:
        self._under_way, self._ended_at = 0, -math.inf

    @contextmanager
    def an_order(self) -> Iterator[None]:
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way, self._ended_at = self._under_way - 1, time.monotonic()

    def _is_a_lull(self) -> bool:
        return not self._under_way and time.monotonic() - self._ended_at > LULL_SECONDS

    async def over(self) -> None:
        """Wait for a lull, though not for long."""
        give_up_at = time.monotonic() + LONGEST_SECONDS
        while not self._is_a_lull() and time.monotonic() < give_up_at:
            await asyncio.sleep(LULL_SECONDS)

    def outwaited(self, read: Callable[[], str]) -> Callable[[], str]:
        """Return a way to read that version which, during a rush, lags a little behind."""
        version, read_at = "", -math.inf

        def settled() -> str:
            nonlocal version, read_at
            now = time.monotonic()
            if self._is_a_lull() or now - read_at > LONGEST_SECONDS:
                version, read_at = read(), now
            return version

        return settled


RUSH = Rush()
