"""Who the tributes were on a day before their substitutes came."""

from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.state import State


def former_lines(now: State, day: int) -> dict[int, ev.RosterLine]:
    """Return the line that each had, of those who have been handed over since that day."""
    if now.victor and day == now.day:
        return {}
    return {
        tribute.id: later[0].replaced
        for tribute in now.tributes.values()
        if (later := [each for each in tribute.substitutes if each.first_day > day])
    }


def as_named_on(day: int, state: State, now: State) -> State:
    """Return that state with the names and pronouns of that day."""
    former = former_lines(now, day)
    tributes = {
        id_: replace(t, line=replace(t.line, name=was.name, pronouns=was.pronouns))
        if (was := former.get(id_))
        else t
        for id_, t in state.tributes.items()
    }
    return replace(state, tributes=tributes, living={id_: tributes[id_] for id_ in state.living})
