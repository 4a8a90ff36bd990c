"""Folding a match's log into a state. Applying only records."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from gamemaker.training import events as ev
from gamemaker.training.state import PastTurn, Seat, State, Turn

E = TypeVar("E", bound=ev.Event)

_RECORDERS: dict[type, Callable[[State, Any], None]] = {}


def replay(events: Iterable[ev.Event]) -> State:
    setup, *rest = events
    assert isinstance(setup, ev.MatchCreated)
    seats = [Seat(name) for name in setup.players]
    state = State(setup, seats, pile=list(range(len(setup.deck.challenges))))
    apply(state, rest)
    return state


def apply(state: State, events: Iterable[ev.Event]) -> None:
    for event in events:
        _RECORDERS[type(event)](state, event)


def _records(kind: type[E]) -> Callable[[Callable[[State, E], None]], None]:
    return lambda recorder: _RECORDERS.__setitem__(kind, recorder)


@_records(ev.BotSet)
def _bot_set(state: State, event: ev.BotSet) -> None:
    state.seats[event.seat].bot = event.bot


@_records(ev.Owed)
def _owed(state: State, event: ev.Owed) -> None:
    state.owed[:0] = event.choices


@_records(ev.Answered)
def _answered(state: State, event: ev.Answered) -> None:
    del state.owed[0]


@_records(ev.TributeTaken)
def _tribute_taken(state: State, event: ev.TributeTaken) -> None:
    state.seats[event.seat].tribute = event.tribute


@_records(ev.LeadRolled)
def _lead_rolled(state: State, event: ev.LeadRolled) -> None:
    state.leader = event.leader


@_records(ev.Dealt)
def _dealt(state: State, event: ev.Dealt) -> None:
    state.turn.cards = event.cards
    for card in event.cards:
        state.pile.remove(card)


@_records(ev.Placed)
def _placed(state: State, event: ev.Placed) -> None:
    state.turn.placed.append(event)
    if not state.turn.hand(event.seat):
        state.owed = [choice for choice in state.owed if choice.seat != event.seat]


@_records(ev.TokensShown)
def _tokens_shown(state: State, event: ev.TokensShown) -> None:
    state.turn.showing.add(event.seat)


@_records(ev.Rolled)
def _rolled(state: State, event: ev.Rolled) -> None:
    state.turn.dice = dict(event.dice)


@_records(ev.Rerolled)
def _rerolled(state: State, event: ev.Rerolled) -> None:
    state.turn.dice[event.seat] = event.die + event.change
    state.turn.rerolls.append(event)


@_records(ev.Resolved)
def _resolved(state: State, event: ev.Resolved) -> None:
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


@_records(ev.SpecialGivenUp)
def _special_given_up(state: State, event: ev.SpecialGivenUp) -> None:
    state.seats[event.seat].specials.remove(event.card)
    state.removed.append(event.card)


@_records(ev.AllyGained)
def _ally_gained(state: State, event: ev.AllyGained) -> None:
    state.seats[event.seat].allies.append(event.tribute)
    if event.stolen_from is not None:
        state.seats[event.stolen_from].allies.remove(event.tribute)


@_records(ev.Reordered)
def _reordered(state: State, event: ev.Reordered) -> None:
    state.seats[event.seat].allies = list(event.allies)


@_records(ev.PactOffered)
def _pact_offered(state: State, event: ev.PactOffered) -> None:
    state.turn.offer = event


@_records(ev.PactMade)
def _pact_made(state: State, event: ev.PactMade) -> None:
    left, right = state.seats[event.left], state.seats[event.right]
    left.partner, right.partner, left.on_the_left = event.right, event.left, True


@_records(ev.PactEnded)
def _pact_ended(state: State, event: ev.PactEnded) -> None:
    pair = (event.seat, state.seats[event.seat].partner)
    for number, seat in enumerate(state.seats):
        if number in pair:
            seat.partner, seat.on_the_left = None, False
    state.owed = [choice for choice in state.owed if choice.seat not in pair]


@_records(ev.TurnClosing)
def _turn_closing(state: State, event: ev.TurnClosing) -> None:
    state.turn.closing = True


@_records(ev.TurnEnded)
def _turn_ended(state: State, event: ev.TurnEnded) -> None:
    approval = tuple(seat.approval for seat in state.seats)
    state.past.append(PastTurn(state.day, state.number, state.turn, approval))
    state.turn, state.leader, state.over = Turn(), event.leader, event.match_over
    if not event.day_over:
        state.number += 1
    elif not event.match_over:
        state.day, state.number = state.day + 1, 1
        state.pile, state.discards = sorted(state.pile + state.discards), []


@_records(ev.ResultsTyped)
def _results_typed(state: State, event: ev.ResultsTyped) -> None:
    for seat, approval in zip(state.seats, event.approval, strict=True):
        seat.approval = approval
    state.owed, state.turn.dice, state.over, state.typed = [], {}, True, True
