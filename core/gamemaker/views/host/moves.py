"""What a tribute could do in a day, each as the events that it would record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gamemaker.arena import events as ev
from gamemaker.arena.decide.day import bought_and_eaten
from gamemaker.arena.rules.items import bought_and_treated, price_of, serving_as
from gamemaker.arena.rules.modifiers import own
from gamemaker.arena.rules.what_if import OwnEvent, paid_for
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.views.host.tiers import tiers_in_force

_MEALS: dict[ev.Need, str] = {"food": "A meal", "water": "A drink"}


@dataclass(frozen=True)
class Move:
    words: str
    events: Sequence[OwnEvent]
    protects: bool = False
    needs_a_gift: bool = False

    @property
    def cost(self) -> int:
        return paid_for(self.events)


def gain(day: int, tribute: Tribute, sponsors: int) -> ev.SponsorsAdded:
    return ev.SponsorsAdded(day, tribute.id, sponsors, "")


def making_up_for(state: State, day: int, tribute: Tribute) -> dict[str, Move]:
    """Return a right answer, a meal and a drink, for each of them that the tribute lacks."""
    question, found = state.on(day).question, {}
    if question and question.correct and tribute.answers.get(day) not in question.correct:
        right = ev.Answered(day, tribute.id, question.correct[0])
        found["answer"] = Move("A right answer", [right])
    for need, words in _MEALS.items():
        if not tribute.met(need, day):
            bought, eaten = bought_and_eaten(state, day, tribute, need)
            found[need] = Move(words, [*bought, *eaten])
    return found


def orders(state: State, tribute: Tribute) -> Iterator[Move]:
    day = state.day
    yield from making_up_for(state, day, tribute).values()
    for wound in tribute.open_wounds(day):
        bought, treated = bought_and_treated(state, day, tribute, wound)
        yield Move(f"Treating the {wound.severity} wound from Day {wound.day}", [*bought, treated])
    for poll in state.today.polls.values():
        for key, option in poll.options.items():
            voted = ev.Voted(day, tribute.id, poll.name, key)
            yield Move(f"Voting “{option.text}” in {poll.name}", [voted])


def with_items(state: State, tribute: Tribute) -> Iterator[Move]:
    """Yield getting or dropping each item that a modifier asks about, and the way to safety."""
    day, rules, pack = state.day, state.rules_on(state.day), tribute.pack(state.day)

    def getting(item: str, *, protects: bool = False) -> Move:
        price = price_of(rules, item)
        words = f"{'Being given' if price is None else 'Buying'}{' and using' if protects else ''}"
        gift = ev.GiftReceived(day, tribute.id, item, 1, price or 0)
        return Move(f"{words} 1 × {item}", [gift], protects, needs_a_gift=price is None)

    for item in dict.fromkeys(item for each in own("death", rules) for item in each.packed):
        dropped = ev.ItemDiscarded(day, tribute.id, item, pack[item])
        yield Move(f"Discarding {pack[item]} × {item}", [dropped]) if pack[item] else getting(item)
    safety = serving_as(rules, "safety")
    if held := [item for item in safety if pack[item]]:
        yield Move(f"Using 1 × {held[0]}", [], protects=True)
    elif safety:
        ways = (getting(item, protects=True) for item in safety)
        yield min(ways, key=lambda move: (move.needs_a_gift, move.cost))


def sponsor_steps(state: State, tribute: Tribute) -> tuple[list[int], list[int]]:
    """Return the gains, and then the losses, that cross a threshold: each nearest first."""
    rules, balance = state.rules_on(state.day), tribute.sponsors(state.day)
    firsts_above = {tier + 1 for tier in tiers_in_force(rules)}
    for modifier in own("death", rules):
        least, most = modifier.limits.get("sponsors", (None, None))
        firsts_above |= {least or 0, 0 if most is None else most + 1}
        if modifier.per == "sponsors":
            firsts_above |= {balance, balance + 1}
    steps = sorted(first - balance for first in firsts_above if first > 0)
    return [n for n in steps if n > 0], [n - 1 for n in reversed(steps) if n <= 0]
