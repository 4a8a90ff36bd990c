"""Folding a match's log into a state. Applying only records."""

from collections.abc import Iterable
from functools import singledispatch
from typing import assert_never

from gamemaker.training import events as ev
from gamemaker.training.state import PastTurn, Seat, State, Turn


def replay(events: Iterable[ev.Event]) -> State:
    setup, *rest = events
    assert isinstance(setup, ev.MatchCreated)
    seats = [Seat(name) for name in setup.players]
    state = State(setup, seats, pile=list(range(len(setup.deck.challenges))))
    apply(state, rest)
    return state


def apply(state: State, events: list[ev.Event]) -> list[ev.Event]:
    """Record the events, and hand them back."""
    for event in events:
        _record(event, state)
    return events


@singledispatch
def _record(event: ev.Event, state: State) -> None:
    raise NotImplementedError(event.kind)


@_record.register
def _choices(event: ev.ChoiceEvent, state: State) -> None:
    match event:
        case ev.Answered():
            del state.owed[0]
        case ev.TimedOut():
            state.seats[event.seat].missed += 1
        case ev.Placed():
            state.turn.placed.append(event)
            if not state.turn.hand(event.seat):
                state.owed = [choice for choice in state.owed if choice.seat != event.seat]
        case ev.Owed():
            state.owed[:0] = event.choices
        case ev.BotSet():
            state.seats[event.seat].bot = event.bot
        case ev.TributeTaken():
            state.seats[event.seat].tribute = event.tribute
        case ev.LeadRolled():
            state.leader = event.leader
        case ev.TokensShown():
            state.turn.showing.add(event.seat)
        case _:
            assert_never(event)


@_record.register
def _cards(event: ev.CardEvent, state: State) -> None:
    match event:
        case ev.Dealt():
            state.turn.cards = event.cards
            for card in event.cards:
                state.pile.remove(card)
        case ev.Rolled():
            state.turn.dice = dict(event.dice)
        case ev.Rerolled():
            state.turn.dice[event.seat] = event.die + event.change
            state.turn.rerolls.append(event)
        case ev.Resolved():
            state.turn.results.append(event)
            state.turn.dice = {}
            for gain in event.gains:
                state.seats[gain.seat].approval += gain.approval
            if state.deck.challenges[event.card].kind != "special":
                state.discards.append(event.card)
            elif event.winner is None:
                state.removed.append(event.card)
            else:
                state.seats[event.winner].specials.append(event.card)
        case ev.SpecialGivenUp():
            state.seats[event.seat].specials.remove(event.card)
            state.removed.append(event.card)
        case _:
            assert_never(event)


@_record.register
def _allies(event: ev.AllyEvent, state: State) -> None:
    match event:
        case ev.AllyGained():
            state.seats[event.seat].allies.append(event.tribute)
            if event.stolen_from is not None:
                state.seats[event.stolen_from].allies.remove(event.tribute)
        case ev.Reordered():
            state.seats[event.seat].allies = list(event.allies)
        case ev.PactOffered():
            state.turn.offer = event
        case ev.PactMade():
            left, right = state.seats[event.left], state.seats[event.right]
            left.partner, right.partner, left.on_the_left = event.right, event.left, True
        case ev.PactEnded():
            pair = (event.seat, state.seats[event.seat].partner)
            for number, seat in enumerate(state.seats):
                if number in pair:
                    seat.partner, seat.on_the_left = None, False
            state.owed = [choice for choice in state.owed if choice.seat not in pair]
        case _:
            assert_never(event)


@_record.register
def _endings(event: ev.EndingEvent, state: State) -> None:
    match event:
        case ev.TurnClosing():
            state.turn.closing = True
        case ev.TurnEnded():
            approval = tuple(seat.approval for seat in state.seats)
            state.past.append(PastTurn(state.day, state.number, state.turn, approval))
            state.turn, state.leader, state.over = Turn(), event.leader, event.match_over
            if not event.day_over:
                state.number += 1
            elif not event.match_over:
                state.day, state.number = state.day + 1, 1
                state.pile, state.discards = sorted(state.pile + state.discards), []
        case ev.ResultsTyped():
            for seat, points in zip(state.seats, event.approval, strict=True):
                seat.approval = points
            state.owed, state.turn.dice, state.over, state.typed = [], {}, True, True
        case _:
            assert_never(event)
