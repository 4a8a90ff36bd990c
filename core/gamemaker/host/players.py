"""How players take part, and when their pages will next change."""

from collections.abc import Iterable
from math import inf
from time import time

from gamemaker.services import links
from gamemaker.services.journal import Journal


def players_can_send(journal: Journal) -> bool:
    """Whether any player has a way in of their own, by a link or on Discord."""
    return bool(links.keys(journal) or links.accounts(journal))


def players_take_part(journal: Journal) -> bool:
    return bool(journal.state.sent or links.keys(journal))


def count_portraits(journal: Journal, tributes: Iterable[int]) -> int:
    return len(journal.store.profiles.portrait_ids(journal.game).keys() & tributes)


def next_change(journal: Journal) -> float:
    """Return when time alone will next change a player's view."""
    now = time()
    entries, state = journal.read()
    reveals = [each.reveal_at for each in journal.waiting(entries, now)]
    return min((at for at in [*reveals, state.today.deadline or 0] if at > now), default=inf)
