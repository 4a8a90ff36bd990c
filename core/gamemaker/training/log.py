"""Folding a match's log into a state. Applying only records."""

from collections.abc import Iterable
from functools import singledispatch

from gamemaker.training import events as ev
from gamemaker.training.state import PastTurn, Seat, State, Turn


def replay(events: Iterable[ev.Event]) -> State:
    setup, *rest = events
    assert isinstance(setup, ev.MatchCreated)
    seats = [Seat(name) for name in setup.players]
    state = State(setup, seats, pile=list(range(len(setup.deck.challenges))))
    apply(state, rest)
    return state


def apply(state: State, events: Iterable[ev.Event]) -> None:
    for event in events:
        _record(event, state)


@singledispatch
def _record(event: ev.Event, state: State) -> None:
    raise NotImplementedError(event.kind)


@_record.register
def _bot_set(event: ev.BotSet, state: State) -> None:
    state.seats[event.seat].bot = event.bot


@_record.register
def _owed(event: ev.Owed, state: State) -> None:
    state.owed[:0] = event.choices


@_record.register
def _answered(event: ev.Answered, state: State) -> None:
    del state.owed[0]


@_record.register
def _tribute_taken(event: ev.TributeTaken, state: State) -> None:
    state.seats[event.seat].tribute = event.tribute


@_record.register
def _lead_rolled(event: ev.LeadRolled, state: State) -> None:
    state.leader = event.leader


@_record.register
def _dealt(event: ev.Dealt, state: State) -> None:
    state.turn.cards = event.cards
    for card in event.cards:
        state.pile.remove(card)


@_record.register
def _placed(event: ev.Placed, state: State) -> None:
    state.turn.placed.append(event)
    if not state.turn.hand(event.seat):
        state.owed = [choice for choice in state.owed if choice.seat != event.seat]


@_record.register
def _tokens_shown(event: ev.TokensShown, state: State) -> None:
    state.turn.showing.add(event.seat)


@_record.register
def _rolled(event: ev.Rolled, state: State) -> None:
    state.turn.dice = dict(event.dice)


@_record.register
def _rerolled(event: ev.Rerolled, state: State) -> None:
    state.turn.dice[event.seat] = event.die + event.change
    state.turn.rerolls.append(event)


@_record.register
def _resolved(event: ev.Resolved, state: State) -> None:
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


@_record.register
def _special_given_up(event: ev.SpecialGivenUp, state: State) -> None:
    state.seats[event.seat].specials.remove(event.card)
    state.removed.append(event.card)


@_record.register
def _ally_gained(event: ev.AllyGained, state: State) -> None:
    state.seats[event.seat].allies.append(event.tribute)
    if event.stolen_from is not None:
        state.seats[event.stolen_from].allies.remove(event.tribute)


@_record.register
def _reordered(event: ev.Reordered, state: State) -> None:
    state.seats[event.seat].allies = list(event.allies)


@_record.register
def _pact_offered(event: ev.PactOffered, state: State) -> None:
    state.turn.offer = event


@_record.register
def _pact_made(event: ev.PactMade, state: State) -> None:
    left, right = state.seats[event.left], state.seats[event.right]
    left.partner, right.partner, left.on_the_left = event.right, event.left, True


@_record.register
def _pact_ended(event: ev.PactEnded, state: State) -> None:
    pair = (event.seat, state.seats[event.seat].partner)
    for number, seat in enumerate(state.seats):
        if number in pair:
            seat.partner, seat.on_the_left = None, False
    state.owed = [choice for choice in state.owed if choice.seat not in pair]


@_record.register
def _turn_closing(event: ev.TurnClosing, state: State) -> None:
    state.turn.closing = True


@_record.register
def _turn_ended(event: ev.TurnEnded, state: State) -> None:
    approval = tuple(seat.approval for seat in state.seats)
    state.past.append(PastTurn(state.day, state.number, state.turn, approval))
    state.turn, state.leader, state.over = Turn(), event.leader, event.match_over
    if not event.day_over:
        state.number += 1
    elif not event.match_over:
        state.day, state.number = state.day + 1, 1
        state.pile, state.discards = sorted(state.pile + state.discards), []


@_record.register
def _results_typed(event: ev.ResultsTyped, state: State) -> None:
    for seat, approval in zip(state.seats, event.approval, strict=True):
        seat.approval = approval
    state.owed, state.turn.dice, state.over, state.typed = [], {}, True, True
