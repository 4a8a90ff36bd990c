"""The chance of dying that each wheel carried, at the moment that it was locked."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.log import SeasonEntry, apply, in_play
from gamemaker.arena.rules.spins import injury_would_kill, spins_ahead
from gamemaker.arena.state import State
from gamemaker.chance import odds
from gamemaker.stats.source import remembered


@dataclass(frozen=True)
class Hazard:
    day: int
    wheel: WheelKind
    entries: dict[int, int]
    spins: odds.Spins
    risks: dict[int, float]


@remembered
def hazards(entries: Sequence[SeasonEntry]) -> list[Hazard]:
    """Return the finished wheels that could kill. An unfinished one has not been survived yet."""
    state, found = State(), []
    for entry in in_play(entries):
        apply(state, entry.events)
        if locked := entry.first(ev.WheelLocked):
            found.append(_hazard(state, locked.wheel))
    return [each for each in found if each.risks and _finished(state, each)]


def _hazard(state: State, wheel: WheelKind) -> Hazard:
    entries, spins = state.still_on(wheel), spins_ahead(state, wheel)
    fatal = [id_ for id_ in entries if wheel == "death" or injury_would_kill(state, id_)]
    chances = odds.chances(entries, spins) if fatal else {}
    return Hazard(state.day, wheel, entries, spins, {id_: chances[id_] for id_ in fatal})


def _finished(state: State, hazard: Hazard) -> bool:
    rolled = state.days[hazard.day].rounds[hazard.wheel].roll is not None
    return rolled and (hazard.day < state.day or not state.spins_left(hazard.wheel))
