"""The terms on which an order is given: the wording of a question or a poll, and the prices.

A page is given a mark of each, and sends them back with its orders.
"""

from collections.abc import Mapping

from gamemaker.arena.decide.imports import fingerprint
from gamemaker.arena.state import State
from gamemaker.common.text import name_key
from gamemaker.errors import RuleError
from gamemaker.orders.kinds import Buy, Order, Report, Treat, Vote

Terms = Mapping[str, str]


def terms(state: State) -> dict[str, str]:
    """The right answer is no part of them, since players hold them."""
    question, rules = state.today.question, state.rules_on(state.open_day)
    return {
        "question": fingerprint(question and (question.text, question.options)),
        "prices": fingerprint(rules.prices, rules.items),
        **{_poll(name): fingerprint(poll.options) for name, poll in state.today.polls.items()},
    }


def require_as_shown(order: Order, shown: Terms, now: Terms) -> None:
    match order:
        case Report() if order.answer is not None:
            key, changed = "question", "The question has"
        case Vote():
            key, changed = _poll(order.poll), f"The poll “{order.poll}” has"
        case Buy() | Treat(buy=True):
            key, changed = "prices", "The prices have"
        case _:
            return
    if shown.get(key) != now.get(key):
        raise RuleError(f"{changed} changed since you chose. Look again, then choose.")


def _poll(name: str) -> str:
    return f"poll {name_key(name)}"
