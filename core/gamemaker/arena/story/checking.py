"""Finding the lines that were told, and that the record no longer bears out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.arena.story.foreign import foreign_in, translated
from gamemaker.arena.story.lines import CAUSES, Lines, our_lines, placeholders
from gamemaker.arena.story.story_facts import StoryFacts, facts_now, occasions
from gamemaker.arena.story.telling import parts_for

_NO_LONGER_OURS: Lines = {
    "thirst": (
        "{name} tips the empty flask one more time, just in case.",
        "Too parched to call for a sponsor, {name} watches the empty sky.",
    ),
    "wrong answer": ("The arena asks {name} one question today, and gives no second try.",),
}
"""Stored seasons still hold these, and a correction can take their cause away."""


class Fault(NamedTuple):
    tale: ev.Told
    facts: StoryFacts
    why: str


def faults(state: State, entries: Sequence[SeasonEntry]) -> Iterator[Fault]:
    """Of the host's own words for one tale, only the placeholders can be checked."""
    events, written_under = occasions(entries), _headings(entries)
    for tale in state.story.tales.values():
        headings = written_under.get(tale.words, ["death"])
        if foreign := foreign_in(tale.words):
            why = f"{foreign} is another simulator's placeholder."
            yield Fault(tale, facts_now(state, tale, events), why)
        elif tale.occasion == "death" and (tale.others or CAUSES.keys() >= {*headings}):
            facts = facts_now(state, tale, events)
            reasons = [_why_not(state, tale, facts, heading) for heading in headings]
            if all(reasons):
                yield Fault(tale, facts, reasons[0])


def _headings(entries: Sequence[SeasonEntry]) -> dict[str, list[str]]:
    """A line claims what its heading says, and the host may have dropped its file since."""
    brought = (each.lines for entry in entries for each in entry.all(ev.LinesBrought))
    found: dict[str, list[str]] = {}
    for lines in our_lines(), _NO_LONGER_OURS, *brought:
        for heading, rows in lines.items():
            for words in rows:
                found.setdefault(translated(words), []).append(heading)
    return found


def _why_not(state: State, tale: ev.Told, facts: StoryFacts, heading: str) -> str:
    name = state.tributes[tale.who[0]].name
    if heading in CAUSES and heading not in facts.causes:
        return f"As the record stands, {name} did not fall {CAUSES[heading]}."
    parts = parts_for(tale.words, facts, heading)
    if parts is None or tale.others[0] in parts:
        return ""
    other = state.tributes[tale.others[0]]
    if "ally" in placeholders(tale.words):
        return f"{other.name} was not {name}'s ally that day."
    if other.id in facts.allies:
        return f"{other.name} was {name}'s ally that day."
    if other.id not in facts.killers["death"]:
        return f"{other.name} did not beat {name} in a fight that day."
    if heading == "cornucopia" and not other.cornucopia:
        return f"{other.name} did not go to the Cornucopia."
    return f"{other.name} had no {tale.weapon} that day."
