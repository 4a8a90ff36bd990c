"""A player's order in a few words."""

from collections.abc import Mapping
from typing import assert_never

from gamemaker.arena.events import RequestKind
from gamemaker.common.text import listed
from gamemaker.orders.kinds import Buy, Order, PassItem, Report, Request, Treat, Use, Vote

_REPORTED = {
    "ate": ("did not eat", "ate"),
    "drank": ("did not drink", "drank"),
    "cornucopia": ("flees the Cornucopia", "goes to the Cornucopia"),
}


def order_in_words(order: Order) -> str:
    """Return what follows the tribute's name, as in "buys 2 × food"."""
    match order:
        case Report():
            said = ((words, getattr(order, field)) for field, words in _REPORTED.items())
            answer = [f"answers {order.answer}"] if order.answer else []
            return listed([*answer, *(words[done] for words, done in said if done is not None)])
        case Vote():
            return f"votes {order.option} in “{order.poll}”"
        case Buy():
            return f"buys {_some(order.item, order.uses)}"
        case Treat():
            return "treats a wound"
        case Use():
            return f"uses {order.item}"
        case PassItem():
            return f"passes {_some(order.item, order.uses)} to {order.receiver}"
        case Request():
            return f"asks{wish_in_words(order.kind, order.target, order.words)}".removesuffix(".")
        case _:
            assert_never(order)


def _some(item: str, uses: int) -> str:
    return item if uses == 1 else f"{uses} × {item}"


def items_in_words(items: Mapping[str, int]) -> str:
    return listed(f"{uses} × {item}" for item, uses in items.items())


def wish_in_words(kind: RequestKind, target: str, words: str) -> str:
    """Return what follows "Rue asks"."""
    what = {"attack": f" to attack {target}", "ally": f" to ally with {target}", "other": ""}[kind]
    return f"{what}: “{words}”" if words else f"{what}."
