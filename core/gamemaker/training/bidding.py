"""Where the bots put their tokens, and whether they reroll."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from statistics import fmean

from gamemaker.training import actions as act
from gamemaker.training.abilities import Reroll
from gamemaker.training.scoring import EXPERT_TOKEN, Attempt, Contender, Rank, faces_of
from gamemaker.training.state import TOKENS
from gamemaker.training.view import View

# Shared between the rivals, so that a full table takes little longer than a small one.
GUESSED_HANDS = 450
AVERAGE_DIE = 3
# In approval for each day still to come: what an ally or an ability tends to bring in.
LASTING_WORTH = {"alliance": 0.5, "special": 0.7}

Opposition = Mapping[tuple[Rank | None, int], int]
"""How often the best rival on a card has each rank, with the number of rivals who share it."""


def contender(view: View, seat: int | None) -> Contender:
    who = None if seat is None else view.players[seat].contender
    assert who
    return who


def _attempt(view: View, seat: int | None, position: int, more: Sequence[int] = ()) -> Attempt:
    """Return a seat's bid on a card: its tokens whose values can be seen, and any more."""
    lying = view.table[position]
    theirs = [token for token in lying.tokens if token.seat == seat]
    tokens = (*(token.value for token in theirs if token.value), *more)
    return Attempt(contender(view, seat), lying.card, tokens, any(t.all_in for t in theirs))


def place_simply(view: View, rng: random.Random) -> act.Action:
    """Use an Expertise. Otherwise lean to rich, quiet cards that suit the Tribute."""
    token, appeal = max(view.hand), []
    for position, lying in enumerate(view.table):
        (rank,) = _attempt(view, view.seat, position, [token]).ranks([AVERAGE_DIE])
        if rank.expert and token == EXPERT_TOKEN:
            return act.Place(token, position)
        crowd = 1 + len(lying.tokens)
        appeal.append((1 + lying.card.approval) * max(rank.total, 1) / crowd**2)
    return act.Place(token, rng.choices(range(len(appeal)), appeal)[0])


def place_by_sampling(view: View, rng: random.Random) -> act.Action:
    """Find the best way to lay out the whole hand, and begin it."""
    opposition, positions = _sample_opposition(view, rng), range(len(view.table))

    @cache
    def worth(position: int, more: tuple[int, ...]) -> float:
        bid = _attempt(view, view.seat, position, more)
        return _worth(view, bid, bid.ranks(), opposition[position]) if bid.tokens else 0

    def gain(plan: tuple[int, ...]) -> float:
        laid = list(zip(view.hand, plan, strict=True))
        return sum(
            worth(at, tuple(token for token, to in laid if to == at)) - worth(at, ())
            for at in set(plan)
        )

    best = max(product(positions, repeat=len(view.hand)), key=gain)
    # The smallest token goes first, which leaves the big ones free to answer the others.
    moves: dict[act.Action, float] = {act.Place(view.hand[0], best[0]): gain(best)}
    for move in view.actions:
        if isinstance(move, act.AllIn):
            bid = Attempt(contender(view, view.seat), view.table[move.card].card, TOKENS, True)
            moves[move] = _worth(view, bid, bid.ranks(), opposition[move.card])
    return max(moves, key=moves.__getitem__)


def _sample_opposition(view: View, rng: random.Random) -> list[Opposition]:
    """Guess the hidden tokens, the placements still to come and the dice, many times."""
    positions = range(len(view.table))
    appeal = [1 + lying.card.approval for lying in view.table]
    count = GUESSED_HANDS // (len(view.players) - 1)
    samples: list[list[list[Rank]]] = [[[] for _ in range(count)] for _ in positions]

    @cache
    def ranks(seat: int, position: int, more: tuple[int, ...]) -> list[Rank]:
        return _attempt(view, seat, position, more).ranks()

    for seat in (seat for seat in range(len(view.players)) if seat != view.seat):
        lying = [(at, t.value) for at in positions for t in view.table[at].tokens if t.seat == seat]
        face_down = [at for at, value in lying if value is None]
        unseen = [token for token in TOKENS if all(token != value for _, value in lying)]
        for sample in range(count):
            places = face_down + rng.choices(positions, appeal, k=len(unseen) - len(face_down))
            rng.shuffle(places)
            guess = defaultdict[int, tuple[int, ...]](tuple, {at: () for at, _ in lying})
            for token, at in zip(unseen, places, strict=True):
                guess[at] += (token,)
            for at, more in guess.items():
                samples[at][sample].append(rng.choice(ranks(seat, at, more)))
    return [Counter(map(_best_of, card)) for card in samples]


def _best_of(rivals: list[Rank]) -> tuple[Rank | None, int]:
    return (max(rivals), rivals.count(max(rivals))) if rivals else (None, 0)


def _worth(view: View, bid: Attempt, ranks: Sequence[Rank], opposition: Opposition) -> float:
    """Return the approval that a bid can expect, counting what it keeps from the others."""
    lasting = LASTING_WORTH.get(bid.card.kind, 0) * (view.days - view.day + 0.5)
    denied = bid.card.approval / (len(view.players) - 1)
    samples, unopposed = sum(opposition.values()), opposition.get((None, 0), 0)
    worths = []
    for mine in ranks:
        beaten = sum(
            times if mine > best else times / (tied + 1)
            for (best, tied), times in opposition.items()
            if best and mine >= best
        )
        chance = (beaten + unopposed) / samples
        won, lost = (sum(g.approval for g in bid.gains(mine.total, w)) for w in (True, False))
        worths.append(chance * (won + lasting) + (1 - chance) * lost + denied * beaten / samples)
    return fmean(worths)


def reroll_or_keep(view: View) -> act.Action:
    position = next(at for at, lying in enumerate(view.table) if lying.result is None)
    ranks = {seat: _attempt(view, seat, position).ranks([view.dice[seat]]) for seat in view.dice}
    opposition = {_best_of([ranks[seat][0] for seat in ranks if seat != view.seat]): 1}
    bid = _attempt(view, view.seat, position)
    faces = {name: faces_of(ability) for name, ability in bid.abilities(Reroll)}

    def worth(action: act.Action) -> float:
        assert view.seat is not None
        dice = faces[action.using] if isinstance(action, act.RerollDie) else [view.dice[view.seat]]
        # Rounded, so that an equal choice keeps the reroll for a later card.
        return round(_worth(view, bid, bid.ranks(dice), opposition), 6)

    return max(view.actions, key=worth)
