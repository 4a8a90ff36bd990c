"""A season as it stood at an earlier moment."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, apply, in_play
from gamemaker.arena.state import State


def at_the_end_of(day: int, entries: Sequence[SeasonEntry], now: State) -> State:
    """It has today's names and lines, and whatever has since been corrected up to that day."""
    if day == now.day:
        return now
    then, later = State(), False
    for entry in in_play(entries):
        later |= any(dawn.day > day for dawn in entry.all(ev.DayStarted))
        corrects = any(each.day <= day for each in entry.all(ev.Corrected))
        apply(then, entry.events if corrects or not later else entry.all(ev.TributeEdited))
    tales = {number: tale for number, tale in now.story.tales.items() if tale.day <= day}
    then.story = replace(now.story, tales=tales)
    return then


def before_the_death_dice(day: int, entries: Sequence[SeasonEntry]) -> State:
    """Or as that day ended, if they were not rolled. The lock may share an entry with them."""

    def sooner(event: ev.Event) -> bool:
        if isinstance(event, ev.DiceRolled):
            return (event.day, event.wheel) != (day, "death")
        return not (isinstance(event, ev.DayStarted) and event.day > day)

    then = State()
    apply(then, takewhile(sooner, (event for entry in in_play(entries) for event in entry.events)))
    return then
