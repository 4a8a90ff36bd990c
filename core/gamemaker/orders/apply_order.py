"""From an order to its events, and from a recorded event back to its order."""

from collections.abc import Iterator
from typing import assert_never

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import day, polls, requests, supplies
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.orders.kinds import Buy, Order, PassItem, Report, Request, Treat, Use, Vote


def decide(state: State, name: str, order: Order) -> list[ev.Event]:
    match order:
        case Report():
            return day.report(state, name, order.ate, order.drank, order.answer, order.cornucopia)
        case Vote():
            return polls.vote(state, name, order.poll, order.option)
        case Buy():
            if order.for_meal and not _must_buy(state, name, order.for_meal):
                return []
            return supplies.gift(state, name, order.item, order.uses, free=False)
        case Treat():
            return supplies.treat(state, name, order.wound, buy=order.buy)
        case Use():
            return supplies.use(state, name, order.item)
        case PassItem():
            return supplies.pass_item(state, name, order.receiver, order.item, order.uses)
        case Request():
            return requests.request(state, name, order.kind, order.target, order.words)
        case _:
            assert_never(order)


def _must_buy(state: State, name: str, need: ev.Need) -> bool:
    bought, _ = day.bought_and_eaten(state, state.day, names.living(state, name), need)
    return bool(bought)


def choice_behind(event: ev.Choice) -> Report | Vote:
    match event:
        case ev.Answered():
            return Report(answer=event.answer)
        case ev.NeedReported():
            return Report(ate=event.met) if event.need == "food" else Report(drank=event.met)
        case ev.CornucopiaChosen():
            return Report(cornucopia=event.went)
    return Vote(event.poll, event.option)


def order_behind(state: State, event: ev.Event) -> Order | None:
    """Return the order that records just that event, if a player can give one."""
    match event:
        case ev.GiftReceived():
            return Buy(event.item, event.uses)
        case ev.WoundTreated():
            return Treat(event.wound_day)
        case ev.SafetyUsed():
            return Use(event.item)
        case ev.ItemPassed():
            return PassItem(state.tributes[event.receiver].name, event.item, event.uses)
        case ev.Requested():
            return Request(event.wish, state.names.get(event.target or 0, ""), event.words)
    return choice_behind(event) if isinstance(event, ev.Choice) else None


def on_record(state: State, tribute: Tribute, order: Order) -> Iterator[ev.Choice]:
    """Yield the values that an order sets, as they are recorded once it has been carried out."""
    today = state.day
    if isinstance(order, Vote):
        poll = polls.poll_named(state, today, order.poll).name
        yield ev.Voted(today, tribute.id, poll, tribute.votes.get((today, poll), ""))
    if not isinstance(order, Report):
        return
    if order.answer:
        yield ev.Answered(today, tribute.id, tribute.answers.get(today, ""))
    if order.cornucopia is not None and today == 1:
        yield ev.CornucopiaChosen(today, tribute.id, order.cornucopia)
    said = {"food": order.ate, "water": order.drank}
    yield from (e for e in tribute.needs.values() if (e.day, e.met) == (today, said[e.need]))
