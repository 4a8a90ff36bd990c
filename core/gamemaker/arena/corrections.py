"""Correcting past facts. Later wheels change, and aired ones stand."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gamemaker import text
from gamemaker.arena import events as ev
from gamemaker.arena.modifiers import wheel_lines
from gamemaker.arena.sentences import Names, sentence
from gamemaker.arena.state import State, Tribute
from gamemaker.errors import RuleError
from gamemaker.wheel import total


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


def begin(state: State, day: int, reason: str) -> list[ev.Event]:
    if state.day == 0:
        raise RuleError("The Games have not begun, so nothing is past. Edit the roster instead.")
    if state.correcting:
        raise RuleError("One correction is already under way. Finish it before the next.")
    day = text.whole_number(day, "The day to correct", 1, state.day)
    return [ev.Corrected(day, text.required_text(reason, "The reason", text.LONGEST_SENTENCE))]


def strikable(state: State, day: int) -> list[ev.Strikable]:
    found: list[ev.Strikable] = [twist for twist in state.twists if twist.days[0] == day]
    found += [change for change in state.alliance_changes if change.day == day]
    for tribute in state.tributes.values():
        theirs: list[ev.Dated] = [
            *tribute.sponsorships,
            *tribute.gifts,
            *(each for each in tribute.handovers if each.giver == tribute.id),
            *tribute.treatments.values(),
            *tribute.awards,
            *filter(None, [tribute.withdrawal]),
        ]
        found += [fact for fact in theirs if fact.day == day]
    return found


def strike(state: State, fact: ev.Strikable) -> list[ev.Event]:
    if state.correcting is None:
        raise RuleError("Striking a fact is a correction. Do it inside season.correction().")
    if fact not in strikable(state, state.correcting):
        raise RuleError(f"That is not a fact of Day {state.correcting}. Choose one from its list.")
    if isinstance(fact, ev.Withdrew) and state.today.rounds["injury"].lines:
        raise RuleError("A tribute cannot come back in the middle of the draws. Do it tomorrow.")
    return [ev.Struck(fact)]


def require_nothing_overdrawn(state: State, names: Names) -> None:
    for tribute in state.tributes.values():
        for day in range(1, state.open_day + 1):
            for lacking, spent in _overdrafts(tribute, day):
                depends = " ".join(sentence(event, names) for event in spent)
                raise RuleError(
                    f"That would leave {tribute.name} short of {lacking} on Day {day}. "
                    f"This depends on it: {depends} Correct that first."
                )


def _overdrafts(tribute: Tribute, day: int) -> Iterator[tuple[str, list[ev.Event]]]:
    if tribute.sponsors(day) < 0:
        yield "sponsors", [gift for gift in tribute.gifts if gift.day == day and gift.cost]
    for item in -tribute.pack(day):
        uses: list[ev.WoundTreated | ev.NeedReported | ev.ItemPassed] = [
            *(each for each in tribute.treatments.values() if item in each.used),
            *(each for each in tribute.needs.values() if each.from_pack and each.need == item),
            *(each for each in tribute.handovers if (each.giver, each.item) == (tribute.id, item)),
        ]
        yield item, [each for each in uses if each.day == day]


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
