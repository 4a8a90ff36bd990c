"""Telling when what stands in a name's place may be something else: a remark, a title, a pair."""

import re
from collections.abc import Sequence

from gamemaker.roster.details import PRONOUNS
from gamemaker.roster.entries import JOINER, Entry, is_full_name, several_entries
from gamemaker.roster.reading import quoted
from gamemaker.roster.words import PERHAPS_EMPTY_SEATS, TALK

Doubt = tuple[str, str]  # The cause and the cure.

_KEEP_IT = "or put “Name:” before the name to keep it as typed."
_PARTICLES = re.compile(r"the|of|on|in|and|an?|d[aeiu]|de[lnr]|dos|v[ao]n|l[ae]|[ae]l|bin|ibn|[ey]")
_NUMBERED = re.compile(r"(?i)(?:season|day|week|games?|spot|slot|seat|tribute) #?\d+|.+ .+ 1[2-8]")
_SIGNS_OF_NO_NAME = (
    r"^(?:mentor|stylist|escort|coach|name) \S",  # A label without its colon.
    r"https?://|\bwww\.|\w@\w|^#[a-z]{2}\w+(?: #|$)|^@(?:everyone|here)$",
    r"^[(\[<{][^()\[\]<>]*[)\]>}]$",  # All in brackets.
    r": \d+$|\w \d+[.)]? \w|\) \w+ \w",  # More follows a number or a bracket.
    rf"\b(?=\w+/)(?:{PRONOUNS})\b",
)
_NO_NAME = re.compile("|".join(_SIGNS_OF_NO_NAME), re.I)


def doubt_in_list(entry: Entry, *, declared: bool, among_capitals: bool) -> Doubt | None:
    """Return a question, if any word is not accounted for. "Name:" makes a name `declared`."""
    name = quoted(entry.name)
    if entry.unread:
        cause = f"It is not clear what {quoted(entry.unread[0])} says about {name}."
        return cause, f"Delete it, give it a line of its own if it is a tribute, {_KEEP_IT}"
    several = f"{name} looks like more than one tribute."
    if _is_two_full_names(entry.name):
        return several, "Give each tribute a line of their own."
    if declared:
        return None
    joiner = JOINER.search(entry.name)
    if joiner and " " in joiner[0] and "and" not in joiner[0].casefold():
        return several, f"Give each tribute a line of their own, {_KEEP_IT}"
    small = _small_words(entry.name)
    is_half_small = bool(small) and not entry.name.islower()
    stands_out = among_capitals and (is_half_small or _is_vague(entry.name))
    if stands_out or _is_remark(entry.name) or (is_half_small and "handle" in entry.details):
        return f"{name} does not look like a name.", f"Delete what is not a name, {_KEEP_IT}"
    return None


def doubt_in_cell(written: str, entry: Entry, *, among_capitals: bool) -> Doubt | None:
    """A header vouches for the cells under it, so fewer are doubted than in a list."""
    cell = quoted(written)
    if "\n" in written:
        return f"{cell} takes up several lines.", "Put one name in each cell, on one line."
    if len(written) < 200 and _is_two_full_names(written):
        return f"{cell} looks like more than one tribute.", "Give each tribute a row of their own."
    if entry.unread and entry.details.keys() - {"number"}:
        cause = f"It is not clear what {quoted(entry.unread[0])} says about {quoted(entry.name)}."
        return cause, "Delete it, or move it to a column of its own."
    is_odd = _is_remark(entry.name) or (among_capitals and _is_vague(entry.name))
    if is_odd and not written.casefold().startswith("name:"):
        return f"{cell} does not look like a name.", f"Delete what is not a name, {_KEEP_IT}"
    return None


def are_capitalised(entries: Sequence[Entry]) -> bool:
    """Return whether the host capitalises names, so that small letters tell of something else."""
    capitalised = sum(_is_capitalised(entry.name) for entry in entries)
    return capitalised > max(1, len(entries) / 2)


def _is_capitalised(name: str) -> bool:
    return name[:1].isupper() and not (name.isupper() or _small_words(name) or name[-1].isdigit())


def _is_two_full_names(text: str) -> bool:
    entries = several_entries(text)
    return len(entries) > 1 and all(is_full_name(entry.name) for entry in entries)


def _small_words(name: str) -> list[str]:
    words = re.findall(r"(?<!\S)[a-z'’]+(?=[.!?]*(?: |$))", name)
    return [word for word in words if not _PARTICLES.fullmatch(word)]


def _is_remark(name: str) -> bool:
    small = _small_words(name)
    talk = [word for word in small if TALK.fullmatch(word)]
    is_sentence = (len(name.split()) > 3 and len(small) > 1) or bool(small and name[-1] in "!?")
    return is_sentence or len(talk) > 1 or bool(_NO_NAME.search(name[:200]))


def _is_vague(name: str) -> bool:
    """Return whether the words are everyday ones, as in "idk" or "Coming Later"."""
    words = re.findall(r"[\w'’]+", name)
    is_shouted = name.isupper() and len(name) > 2
    # A last "I" is an initial or a numeral.
    is_talk = all(TALK.fullmatch(word.casefold()) for word in words) and words[-1:] != ["I"]
    if (len(words) > 1 or is_shouted) and is_talk:
        return True
    if _NUMBERED.fullmatch(name):
        return True
    return any(map(TALK.fullmatch, _small_words(name))) or (
        name.islower() and name in PERHAPS_EMPTY_SEATS
    )
