"""Taking a step back, and the players' later orders that rest on it."""

from collections.abc import Sequence
from itertools import takewhile

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, apply, in_play, replay
from gamemaker.arena.rules.what_if import for_orders_of
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.errors import RuleError
from gamemaker.orders.apply_order import decide, order_behind
from gamemaker.orders.terms import Terms, require_as_shown, terms

_FOR_GOOD = (ev.ReceiptIssued, ev.WordGiven, ev.ReceiptAbandoned)


def _steps(entries: Sequence[SeasonEntry]) -> list[SeasonEntry]:
    return [e for e in in_play(entries) if not isinstance(e.events[-1], ev.Undone | ev.Overruled)]


def latest_orders(entries: Sequence[SeasonEntry]) -> list[SeasonEntry]:
    """Return what players have sent since the host's latest step."""
    return [*takewhile(lambda each: each.first(ev.OrdersSent), reversed(_steps(entries)))][::-1]


def latest_undoable(entries: Sequence[SeasonEntry]) -> SeasonEntry:
    """Return the host's latest step. Players' own orders are passed over."""
    latest = _steps(entries)[-1 - len(latest_orders(entries))]
    if latest.first(ev.SeasonCreated):
        raise RuleError("There is nothing to undo: the season has only just been created.")
    if draw := latest.first(ev.Draw):
        raise RuleError(
            f"Undo never crosses a draw, and '{draw.slot}' was the last thing done. "
            "Overrule it in public, with a reason."
        )
    if latest.first(ev.Restored):
        raise RuleError("Undo never crosses a restore. Restore the backup made just before it.")
    if any(isinstance(event, _FOR_GOOD) for event in latest.events):
        raise RuleError("Undo never crosses a receipt, which is public. Make a correction instead.")
    if latest.first(ev.Substituted):
        raise RuleError("The old player's details are gone. To bring them back, substitute again.")
    return latest


def resting_on(entries: Sequence[SeasonEntry], number: int) -> list[SeasonEntry]:
    """Return the players' later orders that make no sense without that entry."""
    later = [each for each in latest_orders(entries) if each.number > number]
    if not later:
        return []
    kept = [each for each in in_play(entries) if each.number < number]
    given_on, state, resting = terms(replay(entries)), replay(kept), []
    now = terms(state)  # No order of a player's changes them.
    for entry in later:
        if after := _after(state, given_on, now, entry):
            state = after
        else:
            resting.append(entry)
    return resting


def _after(state: State, given_on: Terms, now: Terms, entry: SeasonEntry) -> State | None:
    """Return the state with a player's sending, if all of it comes out the same."""
    (sent,) = entry.all(ev.OrdersSent)
    if not (state.taking_orders and sent.day == state.day and sent.tribute in state.living):
        return None
    receivers = (each.receiver for each in entry.all(ev.ItemPassed))
    tried = for_orders_of(state, {sent.tribute, *receivers})
    name = state.tributes[sent.tribute].name
    return tried if all(_again(tried, given_on, now, name, e) for e in entry.events) else None


def _again(state: State, given_on: Terms, now: Terms, name: str, event: ev.Event) -> bool:
    """Decide one of a player's events again, and apply it if it comes out the same."""
    if isinstance(event, ev.Requested):
        state.last_request = event.number - 1
    if order := order_behind(state, event):
        try:
            require_as_shown(order, given_on, now)
            decided = decide(state, name, order)
        except RuleError:
            return False
        if decided and event not in decided:
            return False
    apply(state, [event])
    return True


def undo(entries: Sequence[SeasonEntry], number: int | None, with_orders: bool) -> list[ev.Event]:
    """A player's order goes only by its own number, or `with_orders`."""
    if number is None or all(each.number != number for each in latest_orders(entries)):
        latest = latest_undoable(entries).number
        if number not in (None, latest):
            raise RuleError("Something else has been done since. Check History, then undo again.")
        number = latest
    resting = resting_on(entries, number)
    if resting and not with_orders:
        tributes = replay(entries).tributes
        who = {tributes[e.tribute].name: 0 for each in resting for e in each.all(ev.OrdersSent)}
        raise RuleError(
            f"Orders that {text.listed(who)} sent since make no sense without that. "
            "Undo it with their orders, or leave it."
        )
    return [ev.Undone(each) for each in (number, *(entry.number for entry in resting))]
