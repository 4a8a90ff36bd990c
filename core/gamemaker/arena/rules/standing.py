"""Where a tribute stands on one day: the numbers that the modifiers read, and the words."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from gamemaker.arena import events as ev
from gamemaker.arena.lines import Line, total
from gamemaker.arena.state import State
from gamemaker.arena.tribute import SEVERITIES, Tribute, Wound

Count: TypeAlias = Any
"""An int or a bool for one tribute, or a NumPy array of them for many seasons at once."""


_WOUND_FACTS = [fact for s in SEVERITIES for fact in (f"open_{s}", f"treated_{s}", f"{s}_days")]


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
    open_mild: Count
    open_moderate: Count
    open_severe: Count
    treated_mild: Count
    treated_moderate: Count
    treated_severe: Count
    fights_won: Count
    fights_lost: Count
    twist_entries: Count
    poll_entries: Count
    holds: Mapping[str, Count]
    """For each item that a modifier asks about, whether it is in the pack."""


@dataclass(frozen=True)
class Details:
    """What the reasons mention and the sums do not need."""

    alliance: str
    answer: str
    wounds: list[Wound]
    twists: list[ev.TwistAdded]
    polls: list[Line]


def standings(
    state: State, day: int, living: Collection[int], only: Container[int] | None = None
) -> Iterator[tuple[Tribute, Standing, Details]]:
    """Yield the standing of each of the living, or `only` of some, as that day's facts have it."""
    alliances, asked = _alliances(state.alliances(day), living), _items_asked_about(state)
    for id_ in living:
        if only is None or id_ in only:
            yield _standing(state, day, state.tributes[id_], *alliances.get(id_, ("", 1)), asked)


def changed_standings(before: State, after: State, days: Iterable[int]) -> dict[int, set[int]]:
    """By day, return all whose standing or rules may differ. It covers what `_standing` reads."""
    own = {id_ for id_, each in after.tributes.items() if each != before.tributes.get(id_)}
    had, has = Counter(before.twists), Counter(after.twists)
    twists = (had - has) + (has - had)
    found = {}
    for day in days:
        found[day] = own.union(*(twist.tributes for twist in twists if day in twist.days))
        if (before.on(day), before.rules_on(day)) != (after.on(day), after.rules_on(day)):
            found[day].update(after.tributes)
        elif before.alliance_changes != after.alliance_changes:
            was, now = ({*map(tuple, each.alliances(day).values())} for each in (before, after))
            found[day].update(*(was ^ now))
    return found


def standing_of(state: State, day: int, tribute: Tribute, living: Collection[int]) -> Standing:
    theirs = {name: all_ for name, all_ in state.alliances(day).items() if tribute.id in all_}
    alliance = _alliances(theirs, living).get(tribute.id, ("", 1))
    return _standing(state, day, tribute, *alliance, _items_asked_about(state))[1]


def _alliances(
    alliances: Mapping[str, list[int]], living: Collection[int]
) -> dict[int, tuple[str, int]]:
    found: dict[int, tuple[str, int]] = {}
    for name, members in alliances.items():
        present = [member for member in members if member in living]
        found |= dict.fromkeys(present, (name, len(present)))
    return found


def _items_asked_about(state: State) -> set[str]:
    """Under any version of the rules, since a locked wheel keeps its own."""
    return {item for _, rules in state.rules for each in rules.modifiers for item in each.packed}


def chosen(tribute: Tribute, poll: ev.PollOpened) -> ev.PollOption | None:
    return poll.options.get(tribute.votes.get((poll.day, poll.name)) or poll.silence)


def _poll_lines(tribute: Tribute, polls: Iterable[ev.PollOpened]) -> Iterator[Line]:
    for poll in polls:
        if (option := chosen(tribute, poll)) and option.entries:
            how = "chose" if tribute.votes.get((poll.day, poll.name)) else "no vote, so"
            yield Line(poll.name, option.entries, f"{poll.name}: {how} “{option.text}”")


def _standing(
    state: State, day: int, tribute: Tribute, alliance: str, alliance_size: int, asked: set[str]
) -> tuple[Tribute, Standing, Details]:
    facts = state.on(day)
    correct = facts.question.correct if facts.question else ()
    details = Details(
        alliance=alliance,
        answer=tribute.answers.get(day, ""),
        wounds=[wound for wound in tribute.open_wounds(day) if wound.day < day],
        twists=[t for t in state.twists if day in t.days and tribute.id in t.tributes],
        polls=list(_poll_lines(tribute, facts.polls.values())),
    )
    wounds: dict[str, Any] = dict.fromkeys(_WOUND_FACTS, 0)
    for wound in details.wounds:
        wounds[f"open_{wound.severity}"] += 1
        wounds[f"{wound.severity}_days"] += day - wound.day
    for treatment in tribute.treatments:
        if treatment.day == day:
            wounds[f"treated_{tribute.wounds[treatment.wound_day].severity}"] += 1
    pack = tribute.pack(day) if asked else {}
    standing = Standing(
        day=day,
        training_score=tribute.line.training_score,
        cornucopia=day == 1 and bool(tribute.cornucopia),
        injured_yesterday=tribute.was_hurt(day - 1, seen_from=day),
        alliance_size=alliance_size,
        sponsors=tribute.sponsors(day),
        wrong_answer=bool(correct and details.answer and details.answer not in correct),
        no_answer=bool(correct and not details.answer),
        days_unfed=tribute.days_without("food", day),
        days_dry=tribute.days_without("water", day),
        **wounds,
        fights_won=sum(tribute.id in fight.winners.members for fight in facts.fights),
        fights_lost=sum(tribute.id in fight.losers.members for fight in facts.fights),
        twist_entries=sum(twist.entries for twist in details.twists),
        poll_entries=total(details.polls),
        holds={item: pack.get(item, 0) > 0 for item in asked},
    )
    return tribute, standing, details
