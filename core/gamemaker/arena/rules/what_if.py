"""What a tribute's death wheel would be, had other things been recorded."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Any, TypeVar

from gamemaker.arena import events as ev
from gamemaker.arena.log import apply
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.modifiers import entries_on, lines_sum
from gamemaker.arena.rules.standing import Standing, standing_of
from gamemaker.arena.state import State
from gamemaker.arena.tribute import SEVERITIES, Tribute

T = TypeVar("T")

OwnEvent = (
    ev.Answered
    | ev.NeedReported
    | ev.CornucopiaChosen
    | ev.Voted
    | ev.SponsorsAdded
    | ev.GiftReceived
    | ev.WoundTreated
    | ev.ItemDiscarded
)
"""These change one tribute, and nothing else in the season."""

_CONTAINERS = (list, dict, set)
_NOT_LACKING: dict[str, dict[str, Any]] = {
    "answer": {"no_answer": False, "wrong_answer": False},
    "food": {"days_unfed": 0},
    "water": {"days_dry": 0},
    "treatment": {fact: 0 for each in SEVERITIES for fact in (f"open_{each}", f"{each}_days")},
}


def _apart(original: T) -> T:
    """Return a copy with lists, dicts and sets of its own."""
    other = copy(original)
    held = vars(other).items()
    vars(other).update({k: v.copy() for k, v in held if isinstance(v, _CONTAINERS)})
    return other


def as_it_stands(state: State) -> State:
    """Return a copy whose wheels no later event changes."""
    other = _apart(state)
    other.tributes = {id_: _apart(each) for id_, each in state.tributes.items()}
    other.living = {id_: other.tributes[id_] for id_ in state.living}
    other.days = {number: _apart(day) for number, day in state.days.items()}
    for day in other.days.values():
        day.rounds = {wheel: _apart(round_) for wheel, round_ in day.rounds.items()}
    return other


def for_orders_of(state: State, tributes: Iterable[int]) -> State:
    """Return a copy on which to try today's orders that change only those tributes."""
    other = _apart(state)
    other.days[state.day] = _apart(state.today)
    for id_ in state.living.keys() & tributes:
        other.tributes[id_] = other.living[id_] = _apart(state.tributes[id_])
    return other


def supposed(state: State, tribute: Tribute, events: Iterable[OwnEvent]) -> Tribute:
    """Return a copy of the tribute with those events recorded."""
    other = _apart(tribute)
    apply(replace(state, tributes={other.id: other}), events)
    return other


def standing_if(
    state: State, day: int, tribute: Tribute, events: Iterable[OwnEvent] = ()
) -> Standing:
    living = state.on(day).rounds["death"].living or state.living
    return standing_of(state, day, supposed(state, tribute, events) if events else tribute, living)


def entries_if(state: State, day: int, tribute: Tribute, events: Iterable[OwnEvent] = ()) -> int:
    """Every line follows, the host's own included. A protected tribute has none."""
    if tribute.id in state.on(day).protected:
        return 0
    return int(entries_on("death", standing_if(state, day, tribute, events), state.rules_on(day)))


def lines_if(
    state: State, day: int, tribute: Tribute, events: Iterable[OwnEvent] = (), **facts: Any
) -> int:
    """As `entries_if`, before the minimum is made up, and with any facts in place of the true."""
    if tribute.id in state.on(day).protected:
        return 0
    standing = replace(standing_if(state, day, tribute, events), **facts)
    return int(lines_sum("death", standing, state.rules_on(day)))


def paid_for(events: Iterable[OwnEvent]) -> int:
    return sum(each.cost for each in events if isinstance(each, ev.GiftReceived))


def cost_of_lacking(now: Standing, rules: HouseRules, what: str) -> int:
    """Return the entries that a right answer, food, water or treatment would save, were it free."""
    had = replace(now, **_NOT_LACKING[what])
    return int(lines_sum("death", now, rules) - lines_sum("death", had, rules))
