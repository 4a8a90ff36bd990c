"""The risks that each tribute ran, and their luck: for the review, the finale and the cards."""

from collections.abc import Iterable, Sequence
from math import inf, prod
from typing import NamedTuple

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.views.hazards import hazards

LUCK_MEANS = "Luck counts extra lives: +1.0 means that they dodged enough danger to die once."
_VERDICTS = (
    (1, "Very lucky", "beat the odds"),
    (0.25, "Lucky", "beat the odds"),
    (-0.25, "Average", "as the odds said"),
    (-0.75, "Unlucky", "fell too soon"),
    (-inf, "Very unlucky", "fell far too soon"),
)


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


def luck_in_words(figure: float) -> tuple[str, str]:
    return next((verdict, why) for least, verdict, why in _VERDICTS if figure >= least)


def fatal_share(state: State, death: Risk) -> float:
    """Return their share of the spin that killed them, which is the figure that the stage gave."""
    spins = (each for each in state.draws.values() if isinstance(each, ev.WheelSpun))
    theirs = death.day, death.wheel, death.tribute
    spun = next(each for each in spins if (each.day, each.wheel, each.tribute) == theirs)
    return spun.entries[death.tribute] / sum(spun.entries.values())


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
