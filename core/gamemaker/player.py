"""One player's side of a season."""

import uuid
from collections.abc import Mapping, Sequence
from typing import Any

from gamemaker.arena.events import Door
from gamemaker.common import text
from gamemaker.common.arguments import public_methods
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.errors import InputError
from gamemaker.files.pictures import portrait
from gamemaker.files.source import Source
from gamemaker.orders.from_json import read_orders
from gamemaker.services import players, sent_portraits
from gamemaker.services.journal import Journal


@public_methods
class Player:
    """Acts only as one tribute, and sees only what that tribute may know."""

    def __init__(self, journal: Journal, tribute: int, door: Door = "link") -> None:
        self._journal = journal
        self._tribute = tribute
        self._door = door

    @property
    def name(self) -> str:
        """The tribute's name."""
        return players.tribute_of(self._journal.state, self._tribute).name

    def view(self) -> dict[str, Any]:
        """Return all that this player can see now, as JSON data."""
        return players.view(self._journal, self._tribute)

    def send(
        self,
        orders: Sequence[Mapping[str, Any]],
        *,
        day: int | None = None,
        id: str | None = None,
        terms: Mapping[str, str] | None = None,
    ) -> None:
        """Carry out all of the orders, or none. With `day`, refuse them on any other day.

        This player's same `id` again changes nothing. With a view's `terms`, an order is refused
        if its question, poll or price has changed since that view.
        """
        if id is not None and not 0 < len(id) <= LONGEST_SENTENCE:
            raise InputError(f"An id is text of 1 to {LONGEST_SENTENCE} characters. Send another.")
        players.send(
            self._journal,
            self._tribute,
            read_orders(orders),
            day=None if day is None else text.whole_number(day, "The day", 0),
            sent_as=id or uuid.uuid4().hex,
            door=self._door,
            shown=terms,
        )

    def send_portrait(self, picture: Source) -> None:
        """Send a picture's path or bytes. It is private until the host approves it."""
        tribute = players.tribute_of(self._journal.state, self._tribute)
        sent_portraits.send(self._journal, tribute.id, portrait(picture))

    def __repr__(self) -> str:
        return f"<Player {self.name!r}>"
