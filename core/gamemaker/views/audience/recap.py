"""A day's story so far. All of it is public."""

from collections.abc import Iterator
from dataclasses import dataclass

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import killer_in, line_of, named, victory
from gamemaker.common.text import counted, stopped
from gamemaker.views.audience.former import as_named_on
from gamemaker.views.narration import decision

NO_CANNON = "No cannon fired: nobody fell."
_CHAPTERS: dict[ev.Occasion, str] = {
    "fight": "⚔️ The fights",
    "wound": "🩹 The wounded",
    "death": "💥 The fallen",
    "victory": "👑 The end of the Games",
}


@dataclass(frozen=True)
class Tale:
    """A death, a wound, a fight or the victory, as the story has it."""

    number: int
    day: int
    occasion: ev.Occasion
    tributes: tuple[str, ...]
    """Who fell, was hurt or won."""
    fact: str
    """What happened, in plain words."""
    line: str
    """Empty if it has none, or the story is off."""
    killer: str | None
    severity: ev.Severity | None

    def __str__(self) -> str:
        how_bad = f" (A {self.severity} wound.)" if self.severity else ""
        return self.line + how_bad if self.line else self.fact


def tales(state: State, day: int) -> list[Tale]:
    return [
        Tale(
            each.number,
            day,
            each.occasion,
            tuple(state.tributes[id_].name for id_ in each.who),
            _fact(state, each),
            line_of(state, each),
            killer_in(state, each),
            each.severity,
        )
        for each in told_on(state, day)
    ]


def told_on(state: State, day: int) -> list[ev.Told]:
    """A correction can take a victory back."""
    won, theirs = victory(state), (t for t in state.story.tales.values() if t.day == day)
    return [each for each in theirs if each.occasion != "victory" or each is won]


def _fact(state: State, tale: ev.Told) -> str:
    who = named(state, tale.who)
    return {
        "death": stopped(f"The cannon fires for {who}"),
        "wound": f"{who} has a {tale.severity} wound.",
        "fight": stopped(f"{who} beat {named(state, tale.others)}"),
        "victory": f"{who} {'share the victory' if tale.who[1:] else 'is the victor'}!",
    }[tale.occasion]


def story_of(entry: SeasonEntry, state: State) -> str:
    """Return the line of an entry's death, wound or fight, as it is told now."""
    first = next((each for each in entry.all(ev.Told) if each.occasion != "victory"), None)
    now = first and state.story.tales.get(first.number)
    # After an overrule, its number may have gone to another.
    return line_of(state, now) if first and now and now.who == first.who else ""


def besides(state: State, day: int) -> Iterator[str]:
    """Yield what else became of anyone. A withdrawal's reason is private."""
    for each in state.tributes.values():
        if any((left.day, left.cause) == (day, "withdrew") for left in each.departures):
            yield f"🚪 {each.name} has left the Games."
    for decree in state.decrees:
        if decree.day == day and decree.act in ("revive", "quiet_day"):
            yield f"⚖️ By the host's decision, {stopped(decision(decree, state.names))}"
    if nobody_fell(state, day):
        yield f"🕊️ {NO_CANNON}"


def nobody_fell(state: State, day: int) -> bool:
    """Whether the dice have ended that day, and no cannon fired in it."""
    roll = state.on(day).rounds["death"].roll
    left = (left for each in state.tributes.values() for left in each.departures if left.day == day)
    return bool(roll and not roll.spins) and all(each.cause == "withdrew" for each in left)


def alive_after(state: State, day: int) -> list[int]:
    return [
        each.id
        for each in state.tributes.values()
        if not (each.was_out(day) or (each.left and each.left.day <= day))
        or (day == state.day and not each.left)
    ]


def standing_after(state: State, day: int) -> str:
    return f"{counted(len(alive_after(state, day)), 'tribute remains', 'tributes remain')}."


def _in_a_recap(tale: Tale) -> str:
    """A victory's line need not say that it is one."""
    return f"{tale.fact} {tale.line}" if tale.occasion == "victory" and tale.line else str(tale)


def recap(state: State, day: int) -> str:
    state = as_named_on(day, state, state)
    told = tales(state, day)
    chapters = [
        "\n".join([title, *lines])
        for occasion, title in _CHAPTERS.items()
        if (lines := [_in_a_recap(each) for each in told if each.occasion == occasion])
    ]
    body = [*chapters, *filter(None, ["\n".join(besides(state, day))])] or ["All is quiet."]
    over = any(each.occasion == "victory" for each in told)
    title = f"Day {day}" if day else "Before Day 1"
    return "\n\n".join([title, *body, *([standing_after(state, day)] if not over else [])])
