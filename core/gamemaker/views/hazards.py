"""The chance of dying that each wheel carried, at the moment that it was locked.

A decision is nobody's luck. So one that changes a wheel splits it in two: the spins already made,
and what is left of the wheel afterwards.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.log import SeasonEntry, apply, in_play
from gamemaker.arena.rules.spins import injury_would_kill, spins_ahead
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.chance import odds
from gamemaker.common.memory import remembered


@dataclass(frozen=True)
class Hazard:
    day: int
    wheel: WheelKind
    entries: dict[int, int]
    spins: odds.Spins
    risks: dict[int, float]
    drawn: list[int] = field(default_factory=list)


@remembered(logs=8)
def hazards(entries: Sequence[SeasonEntry]) -> list[Hazard]:
    """Return the finished wheels that could kill. An unfinished one has not been survived yet."""
    state, found = State(), list[Hazard]()
    for event in (event for entry in in_play(entries) for event in entry.events):
        before = _ahead(state) if isinstance(event, ev.Decreed) else None
        apply(state, [event])
        if isinstance(event, ev.WheelLocked):
            found.append(_hazard(state, event.wheel))
        elif isinstance(event, ev.WheelSpun):
            found[-1].drawn.append(event.tribute)
        elif before and (after := _ahead(state)) != before:
            found += _as_far_as_spun(found.pop())
            found += [after] if after else []
    return [each for each in found if each.risks and _finished(state, each)]


def _ahead(state: State) -> Hazard | None:
    """Return what is left of the wheel in play, if one is locked."""
    wheel = next_step(state).wheel
    return _hazard(state, wheel) if wheel and state.today.rounds[wheel].lines is not None else None


def _hazard(state: State, wheel: WheelKind) -> Hazard:
    entries, spins = state.still_on(wheel), spins_ahead(state, wheel)
    fatal = [id_ for id_ in entries if wheel == "death" or injury_would_kill(state, id_)]
    return Hazard(state.day, wheel, entries, spins, _risks(entries, spins, fatal))


def _as_far_as_spun(hazard: Hazard) -> list[Hazard]:
    if not hazard.drawn:
        return []
    spins = replace(hazard.spins, chances={len(hazard.drawn): 1.0})
    return [replace(hazard, spins=spins, risks=_risks(hazard.entries, spins, [*hazard.risks]))]


def _risks(entries: dict[int, int], spins: odds.Spins, fatal: list[int]) -> dict[int, float]:
    chances = odds.chances(entries, spins) if fatal else {}
    return {id_: chances[id_] for id_ in fatal}


def _finished(state: State, hazard: Hazard) -> bool:
    rolled = state.days[hazard.day].rounds[hazard.wheel].roll is not None
    return rolled and (hazard.day < state.day or not state.spins_left(hazard.wheel))
