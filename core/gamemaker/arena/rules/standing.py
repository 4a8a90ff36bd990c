"""Where a tribute stands on one day: the numbers that the modifiers read, and the words."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from gamemaker.arena import events as ev
from gamemaker.arena.state import State, Tribute

Count: TypeAlias = Any
"""An int or a bool for one tribute, or a NumPy array of them for many seasons at once."""


def when(holds: Count, amount: Count) -> Count:
    """Return the amount where that holds, and otherwise 0. An `if` would not take an array."""
    return holds * amount


@dataclass(frozen=True)
class Standing:
    day: int
    training_score: Count
    cornucopia: Count
    injured_yesterday: Count
    alliance_size: Count
    sponsors: Count
    wrong_answer: Count
    no_answer: Count
    days_unfed: Count
    days_dry: Count
    mild_days: Count
    """Days since each open mild wound, summed. Likewise for the next two."""
    moderate_days: Count
    severe_days: Count
    fights_lost: Count
    twist_entries: Count


@dataclass(frozen=True)
class Story:
    """What the reasons mention and the sums do not need."""

    alliance: str
    answer: str
    wounds: list[ev.Wounded]
    twists: list[ev.TwistAdded]


def standings(
    state: State, day: int, living: Collection[int]
) -> Iterator[tuple[Tribute, Standing, Story]]:
    """Yield the standing of each of those tributes, as the facts of that day have it."""
    alliances: dict[int, tuple[str, int]] = {}
    for name, members in state.alliances(day).items():
        present = [member for member in members if member in living]
        alliances |= dict.fromkeys(present, (name, len(present)))
    for tribute in living:
        alliance, size = alliances.get(tribute, ("", 1))
        yield _standing(state, day, state.tributes[tribute], alliance, size)


def _standing(
    state: State, day: int, tribute: Tribute, alliance: str, alliance_size: int
) -> tuple[Tribute, Standing, Story]:
    facts = state.on(day)
    correct = facts.question.correct if facts.question else ()
    story = Story(
        alliance=alliance,
        answer=tribute.answers.get(day, ""),
        wounds=[wound for wound in tribute.open_wounds(day) if wound.day < day],
        twists=[t for t in state.twists if day in t.days and tribute.id in t.tributes],
    )

    def days_open(severity: ev.Severity) -> int:
        return sum(day - wound.day for wound in story.wounds if wound.severity == severity)

    standing = Standing(
        day=day,
        training_score=tribute.line.training_score,
        cornucopia=day == 1 and bool(tribute.cornucopia),
        injured_yesterday=day - 1 in tribute.wounds,
        alliance_size=alliance_size,
        sponsors=tribute.sponsors(day),
        wrong_answer=bool(correct and story.answer and story.answer not in correct),
        no_answer=bool(correct and not story.answer),
        days_unfed=tribute.days_without("food", day),
        days_dry=tribute.days_without("water", day),
        mild_days=days_open("mild"),
        moderate_days=days_open("moderate"),
        severe_days=days_open("severe"),
        fights_lost=sum(tribute.id in fight.losers.members for fight in facts.fights),
        twist_entries=sum(twist.entries for twist in story.twists),
    )
    return tribute, standing, story
