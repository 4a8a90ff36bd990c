"""The last word on each entry, by its shape: a tribute, something to leave out, or a doubt."""

import re
from collections import Counter
from collections.abc import Sequence

from gamemaker.roster import words
from gamemaker.roster.details import PRONOUNS, meaning_of_numbers
from gamemaker.roster.entries import (
    JOINER,
    STRUCK,
    is_full_name,
    one_entry,
    several_entries,
    split_ending,
    take,
)
from gamemaker.roster.reading import Entry, quoted

HEADING, EMPTY_SEAT = "is a heading", "is an empty seat"
NO_TRIBUTE = "names someone who is not a tribute"
_OWN_LINE = "Give each tribute a line of their own"
_SIGNS_OF_NO_NAME = (
    r"https?://|\bwww\.|\w@\w|(?-i:^#[a-z])|\d[:/]\d",  # An address, a hashtag, a time.
    r"^[(\[<{][^()\[\]<>]*[)\]>}]$|\u0336|~\w",  # An aside, a name struck out.
    r"(?-i:[a-z ]\?+$)|:$| .*!$",  # A question, a label, a cry.
    r"^[1-9][\d.,]*$|\w \d+[.)]? \w|\bdistri\w+ ?\d",  # A number, or more after one.
    rf"\b(?=\w+/)(?:{PRONOUNS})\b",
)
_NO_NAME = re.compile("|".join(_SIGNS_OF_NO_NAME), re.I)
_A_NUMBER = re.compile(r"(?i)(?<!\S)[d#]?\d+(?:[fm]|st|nd|rd|th)?(?!\S)")
_PARTICLE = re.compile(r"the|of|and|d[aeiu]|de[lnr]|dos|v[ao]n|l[ae]|[ae]l|bin|ibn|[ey]")
_YOUNGEST_REAPED = 12


def declared_entry(row: int, text: str) -> Entry:
    """Return the entry that follows "Name:". It stays as typed unless all beside it is known."""
    entry = one_entry(row, text)
    if entry.unread or not entry.name:
        entry = Entry(row, text, text)
    entry.declared = True
    if are_full_names(several_entries(row, text)):
        entry.doubt, entry.cure = f"{quoted(text)} looks like two tributes.", f"{_OWN_LINE}."
    return entry


def are_full_names(entries: Sequence[Entry]) -> bool:
    return len(entries) > 1 and all(is_full_name(entry.name) for entry in entries)


def why_left_out(entry: Entry) -> str:
    name = entry.name or "".join(entry.unread) or entry.written
    if STRUCK in entry.details and not entry.name:
        return "is struck out"
    is_nobody = entry.is_seat and not entry.declared and words.means_no_value(name)
    if (
        is_nobody
        or words.is_only_marks(name)
        or not (name or entry.declared)
        or words.is_empty_seat(name)
    ):
        return EMPTY_SEAT
    is_staff = len(entry.unread) == 1 and any(map(words.is_no_tribute, [name, *entry.unread]))
    return NO_TRIBUTE if is_staff else ""


def judge(entries: Sequence[Entry]) -> None:
    """Hold back each entry that is not shaped like a name, or like the other names."""
    for entry in entries:
        if entry.is_plain:
            entry.left_out = why_left_out(entry)
    entries = [entry for entry in entries if not entry.left_out]
    _take_habits(entries)
    _settle_numbers(entries)
    cases = Counter(_case(entry.name) for entry in entries)
    is_capitalised = cases["Title"] >= min(max(2, len(entries) / 4), len(entries) / 2)
    usual = "Title" if is_capitalised else cases.most_common(1)[0][0]
    numbered = sum(bool(_A_NUMBER.search(entry.name)) for entry in entries) * 2 > len(entries)
    for entry in entries:
        if not entry.declared or entry.unread:
            _judge(entry, usual, among_numbered=numbered)


def _judge(entry: Entry, usual_case: str, *, among_numbered: bool) -> None:
    name = entry.name[:200]
    is_vouched_for = entry.in_column and entry.described
    if entry.unread and name:
        cure = f"Delete {quoted(entry.unread[0])}, give it a line or a column of its own"
        entry.ask("holds more than a name and its details", cure)
    elif (JOINER.search(name) or re.fullmatch(r"\S+, \S+", name)) and not (
        is_vouched_for and not are_full_names(several_entries(0, name))
    ):
        entry.ask("looks like more than one tribute", _OWN_LINE)
    elif _is_no_name(name) or not (entry.in_column or _is_listed_name(name, among_numbered)):
        entry.ask("does not look like a name")
    elif _case(name) not in ("Title", usual_case) and not (
        entry.described or (entry.in_column and name.islower() and name.isalpha())
    ):
        entry.ask("is not written like the other names")


def _is_no_name(name: str) -> bool:
    first, _, rest = name.partition(" ")
    is_sentence = len(small := _small_words(name)) > 2 or (first in small and not name.islower())
    is_staff = bool(rest) and words.is_no_tribute(first)
    return not name or is_sentence or is_staff or bool(_NO_NAME.search(name))


def _is_listed_name(name: str, among_numbered: bool) -> bool:
    """No header vouches for a line of a list, so more is asked of it."""
    if not re.search(r"[^\W\d_]", name) or re.match(r"\d+ ", name):
        return False
    is_long = sum(word[0].isupper() and word[-1] != "." for word in name.split()) > 3
    return not is_long and (among_numbered or not _A_NUMBER.search(name))


def _small_words(name: str) -> list[str]:
    found = (word for word in name.split() if re.fullmatch(r"[^\W\d_]+(?:['’-]\w+)?[.!]*", word))
    return [word for word in found if word.islower() and not _PARTICLE.fullmatch(word)]


def _case(name: str) -> str:
    """Usernames, initials and scripts without capitals count as "Title"."""
    if name.isupper() and sum(map(str.isalpha, name)) > 3:
        return "UPPER"
    return "small" if _small_words(name[:200]) else "Title"


def _take_habits(entries: Sequence[Entry]) -> None:
    """What most entries have after the name is no part of it: "16", "D4" or "- archer"."""
    most = max(1, len(entries) / 2)
    split = [(entry, *split_ending(entry.name[:200], unsure_too=True)) for entry in entries]
    ending = [each for each in split if each[2]]
    if len({name for _, name, _ in ending}) == len(ending) > most:
        for entry, name, details in ending:
            entry.name = name
            for detail in details:
                take(entry, detail)
    remarked = [e for e in entries if is_full_name(e.name) and "".join(e.unread).islower()]
    for entry in remarked if len(remarked) > most else ():
        entry.details["remarks"], entry.unread = " ".join(entry.unread), []


def _settle_numbers(entries: Sequence[Entry]) -> None:
    """Read the bare numbers beside names, which could be districts, scores or ages."""
    if not (numbered := [entry for entry in entries if entry.name and "number" in entry.details]):
        return
    numbers = [int(entry.details["number"]) for entry in numbered]
    meaning = meaning_of_numbers(numbers)
    if min(numbers) >= _YOUNGEST_REAPED and all(len(entry.details) > 1 for entry in numbered):
        meaning = "age"
    is_rare = len(numbered) * 2 <= len(entries)
    for entry in numbered:
        is_a_count = is_rare and re.fullmatch(r"\D+(?:: \d+|[2-9]\d\)?)", entry.written)
        if meaning and meaning not in entry.details and not is_a_count:  # "Total: 24".
            entry.details[meaning] = entry.details.pop("number")
        elif entry.declared or (is_rare and entry.in_column):  # "Sam (1)" and "Sam (2)".
            entry.name = entry.written
            del entry.details["number"]
        else:
            cure = "Write it as “D7”, “score 7” or “age 12”"
            entry.ask("has a number that could be a district, a score or an age", cure)
