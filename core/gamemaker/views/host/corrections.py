"""What can be corrected, and what a correction does to the wheels."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from gamemaker.arena import events as ev
from gamemaker.arena.decide.corrections import strikable
from gamemaker.arena.events import SponsorsAdded
from gamemaker.arena.lines import total
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.rules.standing import changed_standings
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.views.narration import all_names, sentence


@dataclass(frozen=True)
class Fact:
    """Something recorded that a correction can strike out."""

    words: str
    event: ev.Strikable = field(repr=False)

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class Difference:
    """A tribute's entries on an aired death wheel, and what the corrected facts would give."""

    day: int
    name: str
    used: int
    corrected: int

    def __str__(self) -> str:
        used = text.counted(self.used, "entry", "entries")
        return f"{self.name}: Day {self.day} used {used}; corrected, {self.corrected}."


def differences(state: State) -> list[Difference]:
    found = []
    for day in range(1, state.day + 1) if state.corrected else ():
        aired = state.days[day].rounds["death"].lines or {}
        for tribute, lines in wheel_lines(state, "death", day, aired).items():
            if (used := total(aired[tribute])) != total(lines):
                found.append(Difference(day, state.tributes[tribute].name, used, total(lines)))
    return found


def _wheels(state: State) -> dict[int, Collection[int]]:
    """Return who is on each death wheel, up to the next."""
    aired = {d: state.days[d].rounds["death"].lines or {} for d in range(1, state.open_day)}
    return {**aired, state.open_day: state.living}


def effects(before: State, state: State) -> list[str]:
    """Say whose entries have changed on each death wheel, up to the next."""
    earlier, wheels, told = _wheels(before), _wheels(state), []
    for day, whose in changed_standings(
        before, state, sorted(earlier.keys() & wheels.keys())
    ).items():
        # One who leaves a wheel, or joins it, changes the size of an alliance.
        only = whose if {*earlier[day]} == {*wheels[day]} else None
        old = wheel_lines(before, "death", day, earlier[day], only)
        had = {before.tributes[tribute].name: total(lines) for tribute, lines in old.items()}
        aired = state.on(day).rounds["death"].lines or {}
        for tribute, lines in wheel_lines(state, "death", day, wheels[day], only).items():
            name, entries = state.tributes[tribute].name, total(lines)
            if (was := had.get(name, entries)) == entries:
                continue
            if day == state.open_day and not state.victor:
                held = text.counted(entries, "entry", "entries")
                told.append(f"{name}: Day {day} will use {held}, not {was}.")
            elif tribute in aired and (used := total(aired[tribute])) != entries:
                difference = Difference(day, name, used, entries)
                told.append(f"{difference} That wheel stands as it aired.")
    return told


def sponsor_gains(
    entries: Sequence[SeasonEntry], state: State, day: int
) -> dict[Fact, tuple[str, str]]:
    """Return that day's gains, each with the tribute who gained and the giver."""
    known = all_names(entries, state)
    gains = (each for each in strikable(state, day) if isinstance(each, SponsorsAdded))
    return {Fact(sentence(each, known), each): (known[each.tribute], each.source) for each in gains}
