"""What people write beside a name: a district, a handle, pronouns, an age, "Weapon: sling"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gamemaker.roster.districts import GENDER, NAMED_DISTRICT
from gamemaker.roster.headers import exact_field, plain_words
from gamemaker.roster.words import STAFF, TRAITS


class Detail(NamedTuple):
    """`kind` is a roster's field, or else what a note calls something that a roster leaves out."""

    kind: str
    value: str


HANDLE = r"@\w(?:[\w.-]*\w)?(?:#\d{4})?"
_PRONOUN = (
    "(?:s?he|hers?|him|his|they|them|theirs?|its?|any|all|xe|xem|ze|zie|zir|hir|ey|em|fae|ae|ve|ne"
    "|thon|elle|ella|él|il|iel|sie)"
)
PRONOUNS = (
    rf"(?:{_PRONOUN}(?: ?/ ?{_PRONOUN}\b|/[^\W\d]+)+|(?:[^\W\d]+/)+{_PRONOUN}"
    r"|(?P<stem>[^\W\d]{2,})/(?P=stem)\w*(?:/\w+)*|e/em(?:/\w+)*)"
    rf"(?: (?:or|and|&) {_PRONOUN}/\w+)?(?: pronouns)?"
    r"|(?:any|all|no|ask|neo|ask (?:for|my|me for)) ?(?:pronouns|prns)|name only"
)
_BY = "(?:played|portrayed|written|submitted|owned|claimed|controlled|created|made) by"
_YEARS = r"(?:yo|y/o|y\.o\.?|yrs?|years?)(?: old)?"
_TEENS = "(?:four|fif|six|seven|eigh|nine)teen"
_AGE = rf"aged? ?\d+|\d+ ?{_YEARS}|\d\d/?[fm]|[fm]/?\d\d|{_TEENS}(?: {_YEARS})?"
_KINDS = {
    "district": rf"(?:from |of )?(?P<district>{NAMED_DISTRICT}|(?:the )?capitol(?: {GENDER})?)",
    "handle": rf"(?:(?:{_BY}|by|from|aka|is|ig|insta|instagram|discord):? )?(?P<handle>{HANDLE})",
    "player": rf"{_BY}:? (?P<player>.+)",
    "pronouns": rf"(?:uses )?(?P<pronouns>{PRONOUNS})",
    "training_score": r"(?:(?:training )?score (?:of )?|(?=\d+/12))(?P<training_score>[\d/]+)",
    "sponsors": r"(?P<sponsors>\d+) sponsors?",
    "age": rf"(?:is )?(?P<age>{_AGE})",
    "gender": rf"(?P<gender>{GENDER})(?: tribute)?",
    "volunteer": "(?P<volunteer>volunteer(?:ed)?|reaped)",
    "number": r"(?:is )?(?P<number>\d{1,3})",
}
_ONE = re.compile(rf"(?:{'|'.join(_KINDS.values())})(?:[ /]|\.?$)", re.I)
_LONE_PRONOUN = re.compile("s?he|they|it|any|all|ask")
_STAFFED_BY = re.compile(r"(?i)((?:mentored|styled|escorted|hosted|run) by)( )(.+)")
_LABELLED = re.compile(r"([^\W\d_][\w '’/.#?()&-]{0,40}?) ?(:|=| [-–—](?= )) ?(.*)")
YOUNGEST, OLDEST, HIGHEST_DISTRICT = 10, 30, 13


def details_in(text: str) -> list[Detail]:
    """Return the details that make up the whole text, or none if a word is left over."""
    if _LONE_PRONOUN.fullmatch(text):
        return [Detail("pronouns", text)]
    found: list[Detail] = []
    at = 0
    while at < len(text):
        if len(found) > len(_KINDS) or not (match := _ONE.match(text, at)):
            return []
        found += [Detail(kind, match[kind]) for kind in _KINDS if match[kind]]
        at = match.end()
    return found


def labelled(text: str) -> tuple[str, str] | None:
    """Return the label and the value of "Age: 16" or "Age - 16"."""
    match = _LABELLED.fullmatch(text) or _STAFFED_BY.fullmatch(text)
    return (match[1], match[3]) if match else None


def kind_of_label(label: str) -> str | None:
    if label in STAFF or label in TRAITS:
        return plain_words(label)
    # "District 1: Rue" and "Team 2: Cato" name a group, not a field.
    return None if re.search(r"\d", label) else exact_field(label)


def meaning_of_numbers(numbers: Sequence[int]) -> str | None:
    """Return "district" for 1, 1, 2, 2 and "age" for 16, 12, 18. Others could be anything."""
    in_pairs = numbers[::2] == numbers[1::2] and len(set(numbers)) * 2 == len(numbers)
    if min(numbers) >= YOUNGEST and HIGHEST_DISTRICT < max(numbers) <= OLDEST:
        return "age"
    return "district" if in_pairs else None
