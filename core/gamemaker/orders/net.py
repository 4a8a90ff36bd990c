"""What is left of a sending, once its later orders have replaced or added to the earlier."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gamemaker.common.limits import MOST_USES
from gamemaker.common.text import name_key
from gamemaker.orders.kinds import REPORTED, Buy, Order, PassItem, Report, Vote


def net(orders: Sequence[Order]) -> list[Order]:
    return _added_up(_latest_only(orders))


def _latest_only(orders: Sequence[Order]) -> list[Order]:
    kept: list[Order] = []
    replaced: dict[str, Any] = {}
    polls: set[str] = set()
    for order in reversed(orders):
        if isinstance(order, Report):
            kept.append(replace(order, **replaced))
            replaced |= {field: None for field in REPORTED if getattr(order, field) is not None}
        elif not isinstance(order, Vote):
            kept.append(order)
        elif name_key(order.poll) not in polls:
            kept.append(order)
            polls.add(name_key(order.poll))
    return kept[::-1]


def _added_up(orders: Sequence[Order]) -> list[Order]:
    kept: list[Order] = []
    places: dict[Order, tuple[int, int]] = {}
    for order in orders:
        if isinstance(order, Buy | PassItem) and order.uses > 0:
            kind = replace(order, uses=1)
            at, uses = places.get(kind, (0, MOST_USES))
            if uses + order.uses <= MOST_USES:
                kept[at] = replace(order, uses=uses + order.uses)
                places[kind] = at, uses + order.uses
                continue
            places[kind] = len(kept), order.uses
        kept.append(order)
    return kept
