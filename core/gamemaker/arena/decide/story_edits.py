"""Deciding a host's changes to the story."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.arena.story import telling
from gamemaker.arena.story.foreign import translated
from gamemaker.arena.story.lines import PLACEHOLDER, placeholders, refusal_of
from gamemaker.arena.story.story_facts import StoryFacts, facts_now, occasions
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_LINE
from gamemaker.errors import RuleError


def switch(state: State, on: bool) -> list[ev.Event]:
    return [] if bool(on) == state.story.on else [ev.StorySwitched(bool(on))]


def invent_killers(state: State, on: bool) -> list[ev.Event]:
    return [] if on == state.story.invents_killers else [ev.KillersChosen(on)]


def bring(state: State, lines: Mapping[str, tuple[str, ...]]) -> list[ev.Event]:
    return [] if lines == state.story.own else [ev.LinesBrought(dict(lines))]


def retell(
    state: State, entries: Sequence[SeasonEntry], number: int, words: str | None
) -> list[ev.Event]:
    if not state.story.on:
        raise RuleError("The story is off. Turn it on first.")
    if not (tale := state.story.tales.get(number)):
        raise RuleError("That is no longer in the story. Look at its lines again.")
    facts = facts_now(state, tale, occasions(entries))
    told = telling.another(state, facts, tale) if words is None else _own(state, facts, tale, words)
    if told is None:
        raise RuleError("No other line fits what happened. Write your own.")
    return [] if told == tale else [ev.Retold(told)]


def _own(state: State, facts: StoryFacts, tale: ev.Told, words: str) -> ev.Told:
    words = translated(text.required_text(words, "The line", LONGEST_LINE))
    heading = facts.headings[0] if facts.headings else "wound"
    if fault := refusal_of(words, heading):
        raise RuleError(fault)
    killer = [each for each in tale.others if each in facts.killers.get(heading, ())]
    words = _following_renames(state, words, killer if "killer" in placeholders(tale.words) else [])
    parts = telling.parts_for(words, facts, heading)
    if parts == []:
        raise RuleError(_nobody_for(state, facts, placeholders(words)))
    if parts and tale.others[:1] in [(each,) for each in parts]:
        facts = replace(facts, killers={heading: tale.others}, allies=tale.others)
    told = replace(tale, words=words, others=facts.losers, weapon="")
    return telling.cast(told, facts, heading, random.Random(words))


def _nobody_for(state: State, facts: StoryFacts, wanted: frozenset[str]) -> str:
    lacking = next(each for each in ("weapon", "killer", "ally") if each in wanted)
    if lacking == "killer" and not state.story.invents_killers:
        return (
            f"No living rival had beaten {state.tributes[facts.who[0]].name} in a fight that day, "
            "so there is no {killer}. Leave it out, or let the story invent killers."
        )
    return f"There was no {{{lacking}}} to tell of at that moment. Leave it out."


def _following_renames(state: State, words: str, killer: Sequence[int]) -> str:
    """Turn each tribute's name into a placeholder. A true killer stays so, if still named."""
    # A tribute called "A" or "I" is rarer than those words.
    named = (each for each in state.tributes.values() if each.name not in ("A", "I"))
    marks = {each.name: f"{{{each.id}}}" for each in named}
    if "ally" not in placeholders(words):
        marks |= {state.tributes[each].name: "{killer}" for each in killer}
    names = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
    either = rf"{PLACEHOLDER.pattern}|(?<!\w)(?:{names})(?!\w)"
    return re.sub(either, lambda found: marks.get(found[0], found[0]), words)
