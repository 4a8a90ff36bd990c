"""Carrying orders out, whichever door they came by."""

from collections.abc import Callable, Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.errors import RuleError
from gamemaker.orders.apply_order import decide
from gamemaker.orders.kinds import Buy, Order

Record = Callable[[Callable[[State, str, Order], list[ev.Event]], str, Order], list[ev.Event]]
"""A journal's `command`."""
Result = list[ev.Event] | RuleError


def submit(record: Record, orders: Sequence[tuple[str, Order]]) -> list[Result]:
    """Give each tribute's order its events or its refusal, whatever order they were written in.

    Purchases go first, and what is refused gets a second turn, since it may wait on an ally's gift.
    """
    results: dict[int, Result] = {}
    waiting = sorted(range(len(orders)), key=lambda at: not isinstance(orders[at][1], Buy))
    for _ in range(2):
        for at in waiting:
            try:
                results[at] = record(decide, *orders[at])
            except RuleError as refusal:
                results[at] = refusal
        waiting = [at for at in waiting if isinstance(results[at], RuleError)]
    return [results[at] for at in range(len(orders))]
