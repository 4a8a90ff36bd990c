"""Taking one of today's recorded orders back, because its sender has."""

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import corrections, requests
from gamemaker.arena.rules.steps import orders_day
from gamemaker.arena.state import State
from gamemaker.errors import RuleError
from gamemaker.orders.apply_order import decide, order_behind
from gamemaker.orders.kinds import Order, Request, Treat, Use, choosing, topic
from gamemaker.orders.missing import choices
from gamemaker.services.journal import Journal


def take_back(journal: Journal, name: str, order: Order) -> None:
    with journal.together() as state:
        journal.command(_undone, name, order)
        for each in state.living.values():
            for what, _ in corrections.overdrafts(each, orders_day(state)):
                raise RuleError(
                    f"It cannot be taken back, since {each.name} has used that {what}. "
                    "Take that back too, or make a correction in History."
                )


def _undone(state: State, name: str, order: Order) -> list[ev.Event]:
    """What has been changed or answered since is left as it is."""
    tribute = names.living(state, name)
    if about := topic(order):
        now = choices(state, tribute).get(about)
        nothing = choosing(about, False if isinstance(now, bool) else "")
        return decide(state, name, nothing) if now and choosing(about, now) == order else []
    if isinstance(order, Use):
        raise RuleError("Everyone has been told of it, so it stays. Use Undo in History.")
    if isinstance(order, Request):
        waiting = (each for each in state.waiting() if each.tribute == tribute.id)
        theirs = [each for each in waiting if order_behind(state, each) == order]
        return requests.answer(state, theirs[-1].number, False, "Taken back") if theirs else []
    given = (each for each in tribute.handovers if each.giver == tribute.id)
    facts: list[ev.Strikable] = [*(g for g in tribute.gifts if g.cost), *given, *tribute.treatments]
    for fact in reversed(
        [each for each in facts if each in corrections.strikable(state, state.day)]
    ):
        is_a_treatment = isinstance(order, Treat) and isinstance(fact, ev.WoundTreated)
        if is_a_treatment or order_behind(state, fact) == order:
            return [ev.Struck(fact)]
    return []
