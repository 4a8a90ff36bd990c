"""Deciding when a player may send their own orders, and whether one still stands."""

from collections.abc import Iterator
from datetime import datetime

from gamemaker.arena import events as ev
from gamemaker.arena.decide.corrections import overdrafts
from gamemaker.arena.decide.doors import carry_out
from gamemaker.arena.decide.polls import poll_named
from gamemaker.arena.decide.supplies import add_sponsors
from gamemaker.arena.log import SeasonEntry, apply
from gamemaker.arena.orders import Order, Report, Vote
from gamemaker.arena.rules.items import serving_as
from gamemaker.arena.rules.secrecy import closed_by_injury_lock
from gamemaker.arena.rules.steps import orders_day, require_present_tense
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.limits import MOST_SENDINGS_A_DAY
from gamemaker.errors import RuleError

_YEARS = range(1971, 2100)


def set_deadline(state: State, when: datetime | None) -> list[ev.Event]:
    require_present_tense(state)
    day = orders_day(state)
    if when is not None and when.year not in _YEARS:
        raise RuleError(f"That deadline is in the year {when.year}. Check its date.")
    at = None if when is None else int(when.timestamp())
    return [] if at == state.today.deadline else [ev.DeadlineSet(day, at)]


def why_closed(state: State, tribute: Tribute, now: float) -> str:
    """Return why this player can send no order, in words for them, or "" if they can."""
    if state.victor:
        return "The Games are over."
    if tribute.left:
        return f"You left the Games on Day {tribute.left.day}."
    if not state.day:
        return "The Games have not begun. Orders open on Day 1."
    if not state.orders_open or closed_by_injury_lock(state):
        return f"Orders for Day {state.day} are closed. They open again on Day {state.day + 1}."
    if state.today.deadline is not None and now >= state.today.deadline:
        return f"The deadline for Day {state.day} has passed. Only the host can enter orders now."
    return ""


def require_admitted(state: State, sent: ev.OrdersSent, now: float) -> None:
    if closed := why_closed(state, state.tributes[sent.tribute], now):
        raise RuleError(closed)
    if sent.day != state.day:
        raise RuleError(f"That was for Day {sent.day}, and it is Day {state.day}. Choose again.")
    if [*state.sent.get(sent.tribute, {}).values()].count(sent.day) >= MOST_SENDINGS_A_DAY:
        raise RuleError(f"That is over {MOST_SENDINGS_A_DAY} changes today. Write to the host.")


def pledges_left(state: State, spectator: str, allowance: int) -> int:
    return max(0, allowance - [*state.pledges.values()].count((state.day, spectator)))


def pledge(state: State, sent: ev.OrdersSent, allowance: int) -> list[ev.Event]:
    """One sponsor from a spectator, while the day's orders are open."""
    if not state.taking_orders or sent.day != state.day:
        raise RuleError(f"Sponsoring for Day {sent.day} is closed. Try when the next day begins.")
    if not pledges_left(state, sent.spectator, allowance):
        raise RuleError("You have no sponsors left to send today. Try again tomorrow.")
    return [*add_sponsors(state, state.tributes[sent.tribute].name, 1, "a spectator"), sent]


def own_order(state: State, id_: int, order: Order) -> list[ev.Event]:
    return carry_out(state, state.tributes[id_].name, order)


def on_record(state: State, id_: int, order: Order) -> Iterator[ev.Choice]:
    """Yield the values that an order sets, as they are recorded once it has been carried out."""
    day, tribute = state.day, state.tributes[id_]
    if isinstance(order, Vote):
        poll = poll_named(state, day, order.poll).name
        yield ev.Voted(day, id_, poll, tribute.votes.get((day, poll), ""))
    if not isinstance(order, Report):
        return
    if order.answer:
        yield ev.Answered(day, id_, tribute.answers.get(day, ""))
    if order.cornucopia is not None and day == 1:
        yield ev.CornucopiaChosen(day, id_, order.cornucopia)
    said = {"food": order.ate, "water": order.drank}
    yield from (e for e in tribute.needs.values() if (e.day, e.met) == (day, said[e.need]))


def still_stands(was: State, state: State, entry: SeasonEntry) -> bool:
    """Say whether a player's entry means in that state what it meant in the one that it `was` in.

    As much of it as does is applied.
    """
    (sent,) = entry.all(ev.OrdersSent)
    if not (state.taking_orders and sent.day == state.day and sent.tribute in state.living):
        return False
    for event in entry.events:
        closed = state.tributes[sent.tribute].closed
        if isinstance(event, ev.WoundTreated) and event.wound_day in closed:
            return False
        if _meaning(state, event) != _meaning(was, event):
            return False
        apply(state, [event])
    return not any(overdrafts(state.tributes[sent.tribute], state.day))


def _meaning(state: State, event: ev.Event) -> object:
    """Return all that the host has set up and that event relies on."""
    today, rules = state.today, state.rules_on(state.day)
    match event:
        case ev.Answered() if event.answer:
            return today.question and (
                today.question.text,
                today.question.options.get(event.answer),
            )
        case ev.Voted():
            poll = today.polls.get(event.poll)
            return poll and [poll.options.get(event.option)]
        case ev.NeedReported() if event.met:
            served = (event.item or event.need) in serving_as(rules, event.need)
            return served if event.from_pack else rules.foraging
        case ev.GiftReceived():
            return rules.catalogue.get(event.item)
        case ev.SafetyUsed():
            return event.item in serving_as(rules, "safety")
        case ev.WoundTreated():
            jobs = {name: item.serves_as for name, item in rules.catalogue.items()}
            wound = state.tributes[event.tribute].wounds.get(event.wound_day)
            return wound, [jobs.get(item) for item in event.used]
        case ev.ItemPassed():
            return event.receiver in state.living
        case ev.Requested():
            return event.target in state.living
    return None
