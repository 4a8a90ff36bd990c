"""What is left of a sending, once its later orders have replaced or added to the earlier."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gamemaker.arena.orders import Buy, Order, PassItem, Report, Vote
from gamemaker.common.limits import MOST_USES
from gamemaker.common.text import name_key

_FIELDS = ("answer", "ate", "drank", "cornucopia")


def net(orders: Sequence[Order]) -> list[Order]:
    return _added_up(_latest_only(orders))


def _latest_only(orders: Sequence[Order]) -> list[Order]:
    kept: list[Order] = []
    replaced: dict[str, Any] = {}
    polls: set[str] = set()
    for order in reversed(orders):
        if isinstance(order, Report):
            kept.append(replace(order, **replaced))
            replaced |= {field: None for field in _FIELDS if getattr(order, field) is not None}
        elif not isinstance(order, Vote):
            kept.append(order)
        elif name_key(order.poll) not in polls:
            kept.append(order)
            polls.add(name_key(order.poll))
    return kept[::-1]


def _added_up(orders: Sequence[Order]) -> list[Order]:
    """Purchases go where the first one stood, and gifts where the last did, so none comes short."""
    kept: dict[int, Order] = {}
    totals: dict[Order, tuple[int, int]] = {}
    for at, order in enumerate(orders):
        if isinstance(order, Buy | PassItem) and order.uses > 0:
            kind = replace(order, uses=1)
            first, uses = totals.get(kind, (at, 0))
            if uses + order.uses <= MOST_USES:
                kept.pop(first, None)
                at, order = (
                    first if isinstance(order, Buy) else at,
                    replace(order, uses=uses + order.uses),
                )
            totals[kind] = at, order.uses
        kept[at] = order
    return [kept[at] for at in sorted(kept)]
