"""How often something may be asked. Behind a tunnel, addresses tell nobody apart."""

import time

from gamemaker.errors import NotYetError


class TooOftenError(NotYetError):
    pass


class RateLimit:
    """Up to `at_once` straight away, and then `a_second`."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._left, self._counted_at = float(at_once), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._a_second
        self._left, self._counted_at = min(self._at_once, self._left + earned), now
        granted = self._left >= 1
        self._left -= granted
        return granted
