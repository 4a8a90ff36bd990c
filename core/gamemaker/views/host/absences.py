"""Why a living tribute is not on a wheel, and why a wheel was not spun."""

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.state import State
from gamemaker.common.text import listed, stopped


def ended_by(state: State, day: int) -> ev.Decreed | None:
    """Return the quiet day or the crowning that closed that day's wheels."""
    endings = (each for each in state.decrees if each.act in ("quiet_day", "crown"))
    return next((each for each in endings if each.day == day), None)


def cut_short(state: State, day: int) -> list[WheelKind]:
    """Return the wheels that such a decision left with draws to make."""
    return [
        wheel
        for wheel, round_ in state.on(day).rounds.items()
        if ended_by(state, day) and (not round_.roll or len(round_.drawn) < round_.roll.spins)
    ]


def absences(state: State, wheel: WheelKind, day: int) -> list[str]:
    facts, told = state.on(day), []
    if (ending := ended_by(state, day)) and wheel in cut_short(state, day):
        how = f"ended Day {day} quietly" if ending.act == "quiet_day" else "crowned the victors"
        when = "finished" if facts.rounds[wheel].drawn else "spun"
        return [f"The host {how} before the {wheel} wheel was {when}: “{ending.reason}”."]
    everyone = state.tributes.values()
    if wheel == "death" and (safe := [t.name for t in everyone if t.id in facts.protected]):
        told.append(stopped(f"Protected, and off the death wheel: {listed(safe)}"))
    if back := [each.name for each in everyone if each.id in facts.rounds[wheel].excused]:
        told.append(
            stopped(f"Revived after the {wheel} wheel was locked, so off it: {listed(back)}")
        )
    return told
