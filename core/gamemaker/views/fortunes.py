"""The risks that each tribute ran, and their luck: for the review, the finale and the cards."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.views.hazards import hazards


class Risk(NamedTuple):
    tribute: int
    day: int
    wheel: WheelKind
    entries: int
    risk: float
    died: bool


class Luck(NamedTuple):
    expected: float
    died: bool
    luck: float
    survival: float


class Finding(NamedTuple):
    """One of the review's headlines."""

    title: str
    figure: str
    words: str
    tributes: tuple[int, ...] = ()


def risks(entries: Sequence[SeasonEntry], whose: int | None = None) -> list[Risk]:
    """Return each chance of dying in turn: everyone's, or one tribute's."""
    return [
        Risk(id_, each.day, each.wheel, each.entries[id_], each.risks[id_], id_ in each.drawn)
        for each in hazards(entries)
        for id_ in (each.risks if whose is None else each.risks.keys() & {whose})
    ]


def luck_in(faced: Sequence[Risk]) -> Luck:
    expected, deaths = sum(each.risk for each in faced), sum(each.died for each in faced)
    return Luck(expected, deaths > 0, expected - deaths, prod(1 - each.risk for each in faced))


def luck(entries: Sequence[SeasonEntry]) -> dict[int, Luck]:
    """Of those who ran any risk, luckiest first."""
    theirs: dict[int, list[Risk]] = {}
    for each in risks(entries):
        theirs.setdefault(each.tribute, []).append(each)
    found = {id_: luck_in(faced) for id_, faced in theirs.items()}
    return dict(sorted(found.items(), key=lambda pair: -pair[1].luck))


def last_day_over(state: State) -> int:
    return state.day - bool(next_step(state).wheel)


def closest_call(state: State, faced: Iterable[Risk]) -> Risk | None:
    """To survive a day is to see the end of it, whichever wheel the risk was on."""
    over = last_day_over(state)
    survived = [
        each
        for each in faced
        if each.day <= over
        and all(left.day != each.day for left in state.tributes[each.tribute].departures)
    ]
    return max(reversed(survived), key=lambda each: each.risk, default=None)
