"""Alliance chains: their bonuses, and who can be taken into them."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from gamemaker.training.abilities import Attribute
from gamemaker.training.cards import TributeCard
from gamemaker.training.state import State


def link_bonuses(left_to_right: Sequence[TributeCard]) -> dict[Attribute, int]:
    bonuses: Counter[Attribute] = Counter()
    for left, right in pairwise(left_to_right):
        bonuses[right.left_wing] += left.right_wing
    return dict(bonuses)


def chain(state: State, seat: int) -> tuple[TributeCard, ...]:
    """Return the cards whose links count for a seat, as they lie from left to right."""
    mine = state.seats[seat]
    outwards = [state.tribute_of(seat), *(state.deck.tributes[ally] for ally in mine.allies)]
    if mine.partner is not None:
        outwards.insert(0, state.tribute_of(mine.partner))
    return tuple(reversed(outwards) if mine.on_the_left else outwards)


def _protected(state: State) -> set[int]:
    """Return the district partners, whom nobody else may have."""
    played = [seat.tribute for seat in state.seats if seat.tribute is not None]
    return set() if state.options.free_first_ally else set(map(state.deck.partner, played))


def pool(state: State) -> list[int]:
    taken = {card for seat in state.seats for card in (seat.tribute, *seat.allies)}
    return sorted(set(range(len(state.deck.tributes))) - taken - _protected(state))


def forced_ally(state: State, seat: int) -> int | None:
    """Return the district partner, while it has to come first."""
    mine = state.seats[seat]
    assert mine.tribute is not None
    return (
        None if mine.allies or state.options.free_first_ally else state.deck.partner(mine.tribute)
    )


def stealable(state: State, seat: int) -> dict[int, int]:
    """Return the allies that a seat could steal, each with its owner."""
    protected = _protected(state)
    return {
        ally: owner
        for owner, theirs in enumerate(state.seats)
        for ally in theirs.allies
        if owner != seat and ally not in protected
    }


def movable(state: State, seat: int) -> list[int]:
    """Return the allies that could swap with the one before them."""
    fixed = 0 if state.options.free_first_ally else 1
    return state.seats[seat].allies[fixed + 1 :]
