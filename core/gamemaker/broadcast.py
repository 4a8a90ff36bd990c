"""What the stream port shows, and how."""

import time
from typing import Any

from gamemaker.common.arguments import public_methods
from gamemaker.common.limits import LONGEST_SPIN, SHORTEST_SPIN
from gamemaker.errors import RuleError
from gamemaker.services.stage import OnAir
from gamemaker.store.store import Store


@public_methods
class Broadcast:
    """The settings of the show. They are kept in the file, so any process can change them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._on_air = OnAir(store)

    @property
    def on_air(self) -> str | None:
        """The name of the season on air."""
        journal = self._on_air.journal()
        return journal.name if journal else None

    def put_on_air(self, season: str) -> None:
        """Show that season on the stream, and animate its draws whoever makes them."""
        self._store.settings.set("on_air", self._store.seasons.named(season).id)
        self._store.settings.set("on_air_at", time.time())

    def take_off_air(self) -> None:
        """Show the standby scene."""
        self._store.settings.set("on_air", None)

    @property
    def spin_seconds(self) -> float:
        """How long a wheel turns."""
        return self._store.settings.spin_seconds

    @spin_seconds.setter
    def spin_seconds(self, seconds: float) -> None:
        if not SHORTEST_SPIN <= seconds <= LONGEST_SPIN:
            raise RuleError(
                f"A spin lasts {SHORTEST_SPIN} to {LONGEST_SPIN} seconds. Choose again."
            )
        self._store.settings.set("spin_seconds", float(seconds))

    @property
    def muted(self) -> bool:
        """Whether every stage is silent."""
        return bool(self._store.settings.sound["muted"])

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._store.settings.set("muted", muted)

    def sound_check(self) -> None:
        """Play each sound once on every stage."""
        self._store.settings.set("sound_check_at", time.time())

    def view(self) -> dict[str, Any]:
        """Return all that the audience can see now, as `/state` gives it."""
        return self._on_air.showing().view
