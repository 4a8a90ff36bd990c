"""Filling in a line with today's names and pronouns."""

import re
from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.story.foreign import HE_OR_SHE
from gamemaker.arena.story.lines import PLACEHOLDER, placeholders
from gamemaker.arena.story.pronouns import Pronouns, pronouns
from gamemaker.common.text import counted, listed

_MOST_NAMED = 4


def filled(
    state: State, words: str, who: Sequence[int], others: Sequence[int] = (), weapon: str = ""
) -> str:
    first = state.tributes[who[0]]
    theirs, owning = pronouns(first.line.pronouns), f"{first.name}'s"
    forms = theirs or Pronouns(first.name, first.name, owning, owning, first.name)

    def fill(found: re.Match[str]) -> str:
        written, key = found[1], found[1].lower()
        if key == HE_OR_SHE:
            if theirs and theirs.plural:
                return first.name
            key = "they"
        elif "/" in written:
            return written.split("/")[bool(theirs and theirs.plural)].strip()
        if key in Pronouns._fields:
            form: str = getattr(forms, key)
            return form.capitalize() if theirs and written[0].isupper() else form
        if key.isdecimal():
            return state.tributes[int(key)].name
        return weapon if key == "weapon" else named(state, who if key in _WHO else others)

    def fill_and_stop(found: re.Match[str]) -> str:
        """The line's own full stop serves for that of "Jr." too."""
        stop_follows = re.match(r"\.(?!\.)", words[found.end() :])
        return fill(found).removesuffix(".") if stop_follows else fill(found)

    return PLACEHOLDER.sub(fill_and_stop, words)


_WHO = ("name", "winners")


def named(state: State, ids: Sequence[int]) -> str:
    names = [state.tributes[each].name for each in ids]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [counted(len(names) - _MOST_NAMED + 1, "other")]
    return listed(names)


def line_of(state: State, tale: ev.Told | None) -> str:
    """Return a tale's line, or "" if it has none or the story is off."""
    if tale is None or not state.story.on:
        return ""
    return filled(state, tale.words, tale.who, tale.others, tale.weapon)


def killer_in(state: State, tale: ev.Told) -> str | None:
    named_one = state.story.on and "killer" in placeholders(tale.words)
    return state.tributes[tale.others[0]].name if named_one else None


def deaths(state: State) -> dict[int, ev.Told]:
    """Return the tale of each tribute who is among the fallen now."""
    latest = {each.who[0]: each for each in state.story.tales.values() if each.occasion == "death"}
    return {
        id_: tale
        for id_, tale in latest.items()
        if (left := state.tributes[id_].left) and left.cause != "withdrew"
    }


def victory(state: State) -> ev.Told | None:
    won = tuple(each.id for each in state.victors)
    tales = reversed(state.story.tales.values())
    return next((each for each in tales if (each.occasion, each.who) == ("victory", won)), None)
