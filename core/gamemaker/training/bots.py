"""Players that decide from their own view alone."""

import random
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import get_args

from gamemaker.training import actions as act
from gamemaker.training import allies, bidding
from gamemaker.training import events as ev
from gamemaker.training.abilities import Attribute, Reroll
from gamemaker.training.cards import AllianceCard, Challenge, EndOfDayCard, EventCard, TributeCard
from gamemaker.training.scoring import Attempt, Contender
from gamemaker.training.state import TOKENS
from gamemaker.training.view import View

TYPICAL_CARDS: tuple[Challenge, ...] = (
    *(EventCard(name="Event", approval=2, attribute=each) for each in get_args(Attribute)),
    AllianceCard(name="Alliance", approval=1),
    EndOfDayCard(name="End of Day", approval=3),
)
# Rough rates of exchange, in points of Total Score.
APPROVAL_WORTH, REROLL_WORTH = 3, 1


def choose(bot: ev.Bot, view: View, rng: random.Random) -> act.Action:
    """Return one of the view's actions. No run of choices can go round in a circle."""
    first = view.actions[0]
    if isinstance(first, act.PickTribute):
        return rng.choice(view.actions)
    if isinstance(first, act.Place):
        return (bidding.place_simply if bot == "easy" else bidding.place_by_sampling)(view, rng)
    if view.rolling:
        return bidding.reroll_or_keep(view)
    # The first action moves the match on, and it wins ties.
    return first if bot == "easy" else max(view.actions, key=lambda each: _merit(view, each))


def _merit(view: View, action: act.Action) -> float:
    """Return about how many points of Total Score an action is worth, against doing nothing."""
    assert view.seat is not None
    me, who = view.players[view.seat], bidding.contender(view, view.seat)
    seats = {player.name: seat for seat, player in enumerate(view.players)}
    match action:
        case act.GiveUp(special=name):
            kept = list(who.specials)
            kept.remove(next(card for card in kept if card.name == name))
            return _strength(replace(who, specials=tuple(kept)))
        case act.TakeAlly(tribute=name):
            return fmean(_gained(view, card) for card in _candidates(view, name))
        case act.Steal(tribute=name):
            owner, card = next((p, c) for p in view.players for c in p.chain if c.name == name)
            loss = _links(owner.chain) - _links([each for each in owner.chain if each != card])
            return _gained(view, card) + loss / (len(view.players) - 1)
        case act.MoveAlly(tribute=name):
            chain = list(me.chain)
            at = [card.name for card in chain].index(name)
            to = at + (1 if chain.index(who.tribute) > at else -1)
            chain[at], chain[to] = chain[to], chain[at]
            return _links(chain) - _links(me.chain)
        case act.OfferPact(player=name):
            # A pact helps a rival as much, so an ally comes first.
            return _trust(view, seats[name]) / 2
        case act.AcceptPact():
            return _trust(view, view.offered_by)
        case act.EndPact():
            return -_trust(view, me.partner)
    return 0


def _candidates(view: View, name: str | None) -> list[TributeCard]:
    """Return who the ally could be. The view lacks a district partner, so we stand in for it."""
    found = [card for card in view.available if name in (None, card.name)]
    return found or [bidding.contender(view, view.seat).tribute]


def _links(chain: Sequence[TributeCard]) -> int:
    return sum(allies.link_bonuses(chain).values())


def _gained(view: View, ally: TributeCard) -> float:
    assert view.seat is not None
    me = view.players[view.seat]
    if me.partner is not None and me.chain[-1] == bidding.contender(view, me.partner).tribute:
        return _links([ally, *me.chain]) - _links(me.chain)
    # Its right wing only counts once another ally follows it.
    return _links([*me.chain, ally]) - _links(me.chain) + ally.right_wing / 2


def _trust(view: View, other: int | None) -> float:
    """Return a number from −1 to 1: a pact is welcome with anyone but the outright leader."""
    assert other is not None
    theirs = view.players[other].approval
    best = max(player.approval for seat, player in enumerate(view.players) if seat != other)
    return -1 if theirs > best else 1 - theirs / (best + 1)


def _strength(who: Contender) -> float:
    worths = []
    for bid in (Attempt(who, card, (token,)) for card in TYPICAL_CARDS for token in TOKENS):
        reroll = REROLL_WORTH if any(bid.abilities(Reroll)) else 0
        for rank in bid.ranks():
            gains = [g.approval for won in (True, False) for g in bid.gains(rank.total, won)]
            worths.append(rank.total + reroll + APPROVAL_WORTH * sum(gains) / 2)
    return fmean(worths)
