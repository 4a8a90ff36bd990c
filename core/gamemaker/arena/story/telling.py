"""Choosing a line. It has a chance of its own, so telling never changes a draw."""

import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, apply, voided
from gamemaker.arena.state import State
from gamemaker.arena.story.foreign import foreign_in, translated
from gamemaker.arena.story.lines import Lines, our_lines, placeholders
from gamemaker.arena.story.pronouns import Pronouns, pronouns
from gamemaker.arena.story.story_facts import StoryFacts, story_facts

_BY_A_CAUSE = 0.7
"""How often a death that has a cause is told by it."""


def tell(state: State, events: Sequence[ev.Event]) -> list[ev.Told]:
    """Return the tales of an entry, and record them in the state that follows it."""
    told = []
    for facts in list(story_facts(state, events)):
        number = max(state.story.tales, default=0) + 1
        blank = ev.Told(number, state.day, facts.occasion, facts.who, "", facts.losers)
        blank = replace(blank, severity=facts.severity)
        tale = choose(state, facts, blank, state.story.used)
        # Only a very large season runs out, and there too every death gets a line.
        again = choose(state, facts, blank, ()) if not tale and facts.occasion == "death" else None
        told.append(tale or again or blank)
        apply(state, told[-1:])
    return told


def another(
    state: State, facts: StoryFacts, tale: ev.Told, besides: Iterable[str] = ()
) -> ev.Told | None:
    """Lines that were passed over come round again only when there are no others."""
    blank = replace(tale, others=facts.losers, weapon="")
    standing = {each.words for each in state.story.tales.values()}
    tries = (choose(state, facts, blank, u.union(besides)) for u in (state.story.used, standing))
    return next(filter(None, tries), None)


def choose(
    state: State, facts: StoryFacts, blank: ev.Told, used: Collection[str]
) -> ev.Told | None:
    """The host's own lines come first. The choice depends on nothing that is secret."""
    roster = [each.name for each in state.tributes.values()]
    rng = random.Random(f"{state.seed}/{roster}/{blank}")
    groups = [facts.causes, facts.headings][:: 1 if rng.random() < _BY_A_CAUSE else -1]
    for lines in state.story.own, our_lines():
        for headings in groups:
            fitting = [
                (heading, words)
                for heading, words in _shuffled(lines, headings, rng)
                if words not in used and parts_for(words, facts, heading) != []
            ]
            if fitting:
                heading, words = _suiting(state, facts, fitting)[0]
                return cast(replace(blank, words=words), facts, heading, rng)
    return None


def _shuffled(lines: Lines, headings: Sequence[str], rng: random.Random) -> list[tuple[str, str]]:
    """Used lines are shuffled too, so that taking one offer leaves the others as they were."""
    # A stored file may be from before other simulators' placeholders were read.
    read = ((each, translated(words)) for each in headings for words in lines.get(each, ()))
    found = [(heading, words) for heading, words in read if not foreign_in(words)]
    rng.shuffle(found)
    return found


def parts_for(words: str, facts: StoryFacts, heading: str) -> list[int] | None:
    """Return who could truly be the line's killer or ally, or None if it has neither."""
    if not {"killer", "ally"} & (wanted := placeholders(words)):
        return None
    if "ally" in wanted:
        return list(facts.allies)
    killers = facts.killers.get(heading, ())
    return [each for each in killers if "weapon" not in wanted or each in facts.weapons]


def cast(tale: ev.Told, facts: StoryFacts, heading: str, rng: random.Random) -> ev.Told:
    if not (parts := parts_for(tale.words, facts, heading)):
        return tale
    other, armed = rng.choice(parts), "weapon" in placeholders(tale.words)
    return replace(tale, others=(other,), weapon=facts.weapons[other] if armed else "")


def _suiting(
    state: State, facts: StoryFacts, fitting: list[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Where the name must stand in for each pronoun, a line that has none reads better."""
    if pronouns(state.tributes[facts.who[0]].line.pronouns):
        return fitting
    return [each for each in fitting if not placeholders(each[1]) & {*Pronouns._fields}] or fitting


def gift_line(state: State, tribute: int, used: Collection[str]) -> str:
    """Return a line for a parachute, if one has really come since yesterday."""
    if all(each.day < state.day - 1 for each in state.tributes[tribute].gifts):
        return ""
    # It is told on stage alone, since even the fact of a gift is the host's to reveal.
    blank = ev.Told(0, state.day, "victory", (tribute,), "")
    return (choose(state, StoryFacts("victory", (tribute,), ["gift"]), blank, used) or blank).words


def with_lines(entries: Sequence[SeasonEntry]) -> list[SeasonEntry]:
    """Give a log from format 1 its lines. Those days were played with no killer invented."""
    state, void, found = State(), voided(entries), []
    for entry in entries:
        if entry.number not in void:
            apply(state, entry.events)
            state.story.invents_killers = False
            told = [] if entry.first(ev.Told) else tell(state, entry.events)
            entry = replace(entry, events=(*told, *entry.events))
        found.append(entry)
    return found
