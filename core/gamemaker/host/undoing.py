"""Undo, as History asks about it."""

from collections.abc import Sequence

from gamemaker.arena.events import OrdersSent
from gamemaker.arena.log import SeasonEntry
from gamemaker.errors import RuleError
from gamemaker.orders import undo
from gamemaker.season.season import Season
from gamemaker.services.journal import Journal


def players_latest_orders(entries: Sequence[SeasonEntry]) -> dict[int, int]:
    """Return the numbers of the players' entries that can be taken back, each with its tribute."""
    latest = undo.latest_orders(entries)
    return {entry.number: sent.tribute for entry in latest for sent in entry.all(OrdersSent)}


def orders_resting_on(entries: Sequence[SeasonEntry], number: int) -> list[int]:
    """Return the numbers of the players' entries that undoing that one would take with it."""
    return [entry.number for entry in undo.resting_on(entries, number)]


def undo_with_orders(journal: Journal, number: int, as_shown: list[int]) -> None:
    with journal.transaction():
        if not set(orders_resting_on(journal.entries, number)) <= set(as_shown):
            raise RuleError("More orders have arrived since. Look, then press again.")
        Season(journal).undo(number, with_orders=True)
