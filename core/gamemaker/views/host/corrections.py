"""What can be corrected, and what a correction does to the wheels."""

from dataclasses import dataclass, field

from gamemaker.arena import events as ev
from gamemaker.arena.lines import total
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.state import State
from gamemaker.common import text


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


def outlook(state: State) -> dict[tuple[str, int], int]:
    """Return everyone's entries on each death wheel up to the next, as the facts now have them."""
    wheels = {d: state.days[d].rounds["death"].lines or () for d in range(1, state.open_day)}
    return {
        (state.tributes[tribute].name, day): total(lines)
        for day, on_it in (wheels | {state.open_day: state.living}).items()
        for tribute, lines in wheel_lines(state, "death", day, on_it).items()
    }


def effects(before: dict[tuple[str, int], int], state: State) -> list[str]:
    """Say what has changed since that outlook."""
    aired = {(each.name, each.day): each for each in differences(state)}
    told = []
    for (name, day), entries in outlook(state).items():
        was = before.get((name, day), entries)
        if was != entries and day == state.open_day and not state.victor:
            held = text.counted(entries, "entry", "entries")
            told.append(f"{name}: Day {day} will use {held}, not {was}.")
        elif was != entries and (name, day) in aired:
            told.append(f"{aired[name, day]} That wheel stands as it aired.")
    return told
