"""When a spin is the last. It is known beforehand, so its staging tells nothing of its result."""

from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.log import SeasonEntry, replay
from gamemaker.arena.rules.spins import injury_would_kill
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State

_FINALISTS = 2


def last_wheel(state: State) -> WheelKind | None:
    """Return the wheel whose next spin must end the Games, wherever it lands."""
    step = next_step(state)
    if not (step.wheel and step.spins_left and len(state.living) == _FINALISTS):
        return None
    fatal = (injury_would_kill(state, each) for each in state.still_on("injury"))
    return step.wheel if step.wheel == "death" or all(fatal) else None


def before_the_last_spin(before: Sequence[SeasonEntry], events: Sequence[ev.Event]) -> State | None:
    """Return that log's state, if those events are such a spin."""
    if not any(isinstance(e, ev.WheelSpun) and len(e.entries) <= _FINALISTS for e in events):
        return None
    state = replay(before)
    return state if last_wheel(state) else None
