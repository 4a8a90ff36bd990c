"""Deciding a host's changes to the story."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.state import State
from gamemaker.arena.story import telling
from gamemaker.arena.story.lines import HEADINGS, PLACEHOLDER, fault_in, placeholders
from gamemaker.arena.story.truths import Truths, truths
from gamemaker.arena.story.wording import killer_in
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
    truth = _truths_then(entries, tale)
    blank = replace(tale, others=truth.losers, weapon="")
    told = _another(state, truth, blank) if words is None else _own(state, truth, tale, words)
    return [] if told == tale else [ev.Retold(told)]


def _truths_then(entries: Sequence[SeasonEntry], tale: ev.Told) -> Truths:
    standing = in_play(entries)
    told = ([each.number for each in entry.all(ev.Told)] for entry in standing)
    at, numbers = next((at, numbers) for at, numbers in enumerate(told) if tale.number in numbers)
    then = replay(standing[: at + 1])
    then.story.tales.clear()
    return list(truths(then, standing[at].events))[numbers.index(tale.number)]


def _another(state: State, truth: Truths, blank: ev.Told) -> ev.Told:
    """Lines that were passed over come round again only when there are no others."""
    standing = {each.words for each in state.story.tales.values()}
    for used in state.story.used, standing:
        if told := telling.choose(state, truth, blank, used):
            return told
    raise RuleError("No other line fits what happened. Write your own.")


def _own(state: State, truth: Truths, tale: ev.Told, words: str) -> ev.Told:
    words = text.required_text(words, "The line", LONGEST_LINE)
    heading = truth.headings[0] if truth.headings else "wound"
    if fault := fault_in(words, HEADINGS[heading]):
        raise RuleError(fault)
    words = _following_renames(state, tale, words)
    told = replace(tale, words=words)
    parts = telling.parts_for(words, truth, heading)
    if parts == []:
        lacking = next(e for e in ("weapon", "killer", "ally") if e in placeholders(words))
        raise RuleError(f"There was no {{{lacking}}} to tell of at that moment. Leave it out.")
    if parts and tale.others[:1] in [(each,) for each in parts]:
        truth = replace(truth, killers={heading: tale.others}, allies=tale.others)
    return telling.cast(told, truth, heading, random.Random(words))


def _following_renames(state: State, tale: ev.Told, words: str) -> str:
    """Turn each tribute's name into a placeholder. The killer stays the killer, if still named."""
    # A tribute called "A" or "I" is rarer than those words.
    named = (each for each in state.tributes.values() if each.name not in ("A", "I"))
    marks = {each.name: f"{{{each.id}}}" for each in named}
    if (killer := killer_in(state, tale)) and "ally" not in placeholders(words):
        marks[killer] = "{killer}"
    names = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
    either = rf"{PLACEHOLDER.pattern}|(?<!\w)(?:{names})(?!\w)"
    return re.sub(either, lambda found: marks.get(found[0], found[0]), words)
