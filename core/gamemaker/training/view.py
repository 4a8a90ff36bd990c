"""What one player, or an onlooker, can see. Bots, pages and the stream get nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass

from gamemaker.training import allies, choices, scoring
from gamemaker.training import events as ev
from gamemaker.training.actions import Action
from gamemaker.training.cards import Challenge, TributeCard
from gamemaker.training.options import Options
from gamemaker.training.state import State, Turn


@dataclass(frozen=True)
class Token:
    seat: int
    value: int | None
    """None while it lies face down."""
    all_in: bool


@dataclass(frozen=True)
class TableCard:
    card: Challenge
    tokens: tuple[Token, ...]
    result: ev.Resolved | None


@dataclass(frozen=True)
class Player:
    name: str
    bot: ev.Bot | None
    approval: int
    tokens_left: int
    contender: scoring.Contender | None
    """Their Tribute, Special Events and ally bonuses, once they have picked."""
    chain: tuple[TributeCard, ...]
    """From left to right: their Tribute, their allies and any pact partner's Tribute."""
    partner: int | None


@dataclass(frozen=True)
class View:
    """Players are numbered by their place in `players`."""

    seat: int | None
    day: int
    days: int
    turn: int
    options: Options
    players: tuple[Player, ...]
    leader: int | None
    table: tuple[TableCard, ...]
    last_turn: tuple[TableCard, ...]
    rolling: tuple[ev.Score, ...]
    """The scores on the card being resolved, while a reroll is open."""
    dice: Mapping[int, int]
    cards_left: int
    available: tuple[TributeCard, ...]
    """The Tributes that can still be picked, or later be taken as allies."""
    offered_by: int | None
    to_act: int | None
    prompt: str
    hand: tuple[int, ...]
    actions: tuple[Action, ...]
    """Empty unless this viewer is to act."""
    winners: tuple[int, ...]


def view(state: State, seat: int | None) -> View:
    choice = state.owed[0] if state.owed else None
    question, offer = choice and choice.question, state.turn.offer
    bids = scoring.attempts(state) if state.turn.dice else {}
    available = choices.free_tributes(state) if question == "tribute" else allies.pool(state)
    return View(
        seat=seat,
        day=state.day,
        days=state.setup.days,
        turn=state.number,
        options=state.options,
        players=tuple(_player(state, number) for number in range(len(state.seats))),
        leader=state.leader,
        table=() if state.over else _table(state, state.turn, seat),
        last_turn=_table(state, state.past[-1].turn, seat) if state.past else (),
        rolling=tuple(bid.score(state.turn.dice[number]) for number, bid in bids.items()),
        dice=dict(state.turn.dice),
        cards_left=len(state.pile),
        available=tuple(state.deck.tributes[number] for number in available),
        offered_by=offer.seat if offer and question == "pact" else None,
        to_act=choice.seat if choice else None,
        prompt=choices.prompt(state),
        hand=() if seat is None else tuple(state.turn.hand(seat)),
        actions=tuple(choices.menu(state)) if choice and choice.seat == seat else (),
        winners=tuple(state.winners()),
    )


def _player(state: State, number: int) -> Player:
    seat = state.seats[number]
    picked = seat.tribute is not None
    return Player(
        name=seat.name,
        bot=seat.bot,
        approval=seat.approval,
        tokens_left=len(state.turn.hand(number)),
        contender=scoring.contender(state, number) if picked else None,
        chain=allies.chain(state, number) if picked else (),
        partner=seat.partner,
    )


def _table(state: State, turn: Turn, viewer: int | None) -> tuple[TableCard, ...]:
    turned_over = len(turn.results) + bool(turn.dice)
    trusting = {s for s in turn.showing if viewer is not None and state.seats[s].partner == viewer}
    tokens: list[list[Token]] = [[] for _ in turn.cards]
    for each in turn.placed:
        all_in = scoring.is_all_in(each.tokens)
        public = state.options.face_up or all_in or each.position < turned_over
        seen = public or each.seat == viewer or each.seat in trusting
        tokens[each.position] += [
            Token(each.seat, t if seen else None, all_in) for t in each.tokens
        ]
    results = dict(enumerate(turn.results))
    return tuple(
        TableCard(state.deck.challenges[card], tuple(tokens[position]), results.get(position))
        for position, card in enumerate(turn.cards)
    )
