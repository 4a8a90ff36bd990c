"""A season as it stood at an earlier moment."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, apply, in_play
from gamemaker.arena.state import State
from gamemaker.views.audience.former import as_named_on


def at_the_end_of(day: int, entries: Sequence[SeasonEntry], now: State) -> State:
    """It has today's lines, any corrections up to that day, and every rename but a substitute's."""
    if day == now.day:
        return as_named_on(day, now, now)
    then, later = State(), False
    for entry in in_play(entries):
        later |= any(dawn.day > day for dawn in entry.all(ev.DayStarted))
        corrects = any(each.day <= day for each in entry.all(ev.Corrected))
        apply(then, entry.events if corrects or not later else entry.all(ev.TributeEdited))
    tales = {number: tale for number, tale in now.story.tales.items() if tale.day <= day}
    then.story = replace(now.story, tales=tales)
    return as_named_on(day, then, now)


def before_the_death_dice(day: int, entries: Sequence[SeasonEntry]) -> State:
    """Or as that day ended, if they were not rolled. The lock may share an entry with them."""

    def sooner(event: ev.Event) -> bool:
        if isinstance(event, ev.DiceRolled):
            return (event.day, event.wheel) != (day, "death")
        return not (isinstance(event, ev.DayStarted) and event.day > day)

    then = State()
    apply(then, takewhile(sooner, (event for entry in in_play(entries) for event in entry.events)))
    return then
