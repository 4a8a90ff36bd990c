"""Total Scores and what they earn. The bots weigh their moves with these same sums."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from gamemaker.common.limits import SIDES
from gamemaker.training import allies
from gamemaker.training import events as ev
from gamemaker.training.abilities import (
    Ability,
    Attribute,
    Bonus,
    Reroll,
    Reward,
    Situation,
    Steady,
)
from gamemaker.training.cards import Challenge, SpecialCard, TributeCard
from gamemaker.training.state import TOKENS, State

ALL_IN_BONUS = 2
EXPERT_TOKEN = max(TOKENS)
FACES = range(1, SIDES + 1)

A = TypeVar("A", bound=Ability)


class Rank(NamedTuple):
    """The highest wins the card, so Expertise beats any total."""

    expert: bool
    total: int


@dataclass(frozen=True)
class Contender:
    """All that a player brings to a card, apart from tokens and the die. None of it is secret."""

    seat: int
    tribute: TributeCard
    specials: tuple[SpecialCard, ...]
    bonuses: Mapping[Attribute, int]
    situations: frozenset[Situation]


@dataclass(frozen=True)
class Attempt:
    """One player's tokens on one card."""

    who: Contender
    card: Challenge
    tokens: tuple[int, ...]
    all_in: bool = False

    def abilities(self, kind: type[A]) -> Iterator[tuple[str, A]]:
        """Yield the abilities of that kind that apply, each with the name of its card."""
        card, who = self.card, self.who
        bid = (card.kind, *card.attributes), who.situations, sum(self.tokens)
        held: list[tuple[str, Ability | None]] = [(who.tribute.name, who.tribute.ability)]
        held += [(special.name, special.ability) for special in who.specials]
        if isinstance(card, SpecialCard):
            held.append((card.name, card.rule))
        return ((name, a) for name, a in held if isinstance(a, kind) and a.applies(*bid))

    @property
    def is_expert(self) -> bool:
        theirs = self.card.kind == "event" and self.card.name == self.who.tribute.expertise
        return theirs and EXPERT_TOKEN in self.tokens

    @cached_property
    def _parts(self) -> tuple[ev.Part, ...]:
        """Everything in the Total Score but the die."""
        attributes, who = self.card.attributes, self.who
        extras = [
            *(ev.Part(getattr(who.tribute, each), each.capitalize()) for each in attributes),
            ev.Part(sum(who.bonuses.get(each, 0) for each in attributes), "allies"),
            ev.Part(ALL_IN_BONUS * self.all_in, "all in"),
            *(ev.Part(a.amount, self._label(name)) for name, a in self.abilities(Bonus)),
        ]
        return ev.Part(sum(self.tokens), "effort"), *(part for part in extras if part.amount)

    @cached_property
    def _die_floors(self) -> list[int]:
        return [ability.at_least for _, ability in self.abilities(Steady)]

    def _counted(self, die: int) -> int:
        return max([die, *self._die_floors])

    def score(self, die: int) -> ev.Score:
        counted = self._counted(die)
        rolled = ev.Part(counted, "die" if counted == die else f"die (raised from {die})")
        return ev.Score(self.who.seat, (*self._parts, rolled))

    def ranks(self, dice: Iterable[int] = FACES) -> list[Rank]:
        """Return how it would stand with each of those dice."""
        expert, before = self.is_expert, sum(part.amount for part in self._parts)
        return [Rank(expert, before + self._counted(die)) for die in dice]

    def gains(self, total: int, won: bool) -> list[ev.Gain]:
        seat = self.who.seat
        prize = [ev.Gain(seat, self.card.approval, "the card")] if won else []
        earned = ((n, a) for n, a in self.abilities(Reward) if a.earned(total, won))
        return prize + [ev.Gain(seat, a.amount, self._label(name)) for name, a in earned]

    def _label(self, card: str) -> str:
        return "ability" if card == self.who.tribute.name else card


def contender(state: State, seat: int) -> Contender:
    mine, approval = state.seats[seat], [each.approval for each in state.seats]
    allied = bool(mine.allies) or mine.partner is not None
    holds: dict[Situation, bool] = {
        "lowest": mine.approval == min(approval),
        "highest": mine.approval == max(approval),
        "alone": not allied,
        "allied": allied,
    }
    return Contender(
        seat=seat,
        tribute=state.tribute_of(seat),
        specials=state.specials_of(seat),
        bonuses=allies.link_bonuses(allies.chain(state, seat)),
        situations=frozenset(situation for situation in holds if holds[situation]),
    )


def attempts(state: State) -> dict[int, Attempt]:
    """Return the bids on the card being resolved, from the leader on."""
    position = len(state.turn.results)
    found = {}
    for seat in state.in_order():
        if mine := [p for p in state.turn.placed if (p.seat, p.position) == (seat, position)]:
            tokens = tuple(token for each in mine for token in each.tokens)
            all_in = is_all_in(mine[0].tokens)
            found[seat] = Attempt(contender(state, seat), state.card(position), tokens, all_in)
    return found


def faces_of(reroll: Reroll) -> list[int]:
    return [face + reroll.change for face in FACES]


def is_all_in(placed_at_once: Sequence[object]) -> bool:
    return len(placed_at_once) == len(TOKENS)
