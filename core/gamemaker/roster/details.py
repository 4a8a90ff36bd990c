"""What people write beside a name: a district, a handle, pronouns, an age, "Weapon: sling"."""

import re
from collections.abc import Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

from gamemaker.roster.districts import GENDER, NAMED_DISTRICT
from gamemaker.roster.headers import exact_field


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
_AGE = rf"aged? ?\d+|\d+ ?{_YEARS}|\d\d/?[fm]|[fm]/?\d\d"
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
    "number": r"(?:is )?(?P<number>(?!00)\d{1,3})",
}
_ONE = re.compile(rf"(?:{'|'.join(_KINDS.values())})(?:[ /]|\.?$)", re.I)
_LABELLED = re.compile(r"([^\W\d_][\w '’/.#?()&-]{0,40}?) ?(?::|=| [-–—](?= )) ?(.*)")
_YOUNGEST, _OLDEST, _HIGHEST_DISTRICT = 10, 30, 13


def details_in(text: str) -> list[Detail]:
    """Return the details that make up the whole text, or none if a word is left over."""
    if text in ("she", "he", "they", "any"):
        return [Detail("pronouns", text)]
    found: list[Detail] = []
    at = 0
    while at < len(text):
        if len(found) > len(_KINDS) or not (match := _ONE.match(text, at)):
            return []
        found += [Detail(kind, match[kind]) for kind in _KINDS if match[kind]]
        at = match.end()
    return found


def labelled(text: str) -> tuple[str, str]:
    """Return the label and the value of "Age: 16" or "Age - 16", or else two blanks."""
    match = _LABELLED.fullmatch(text)
    return (match[1], match[2]) if match else ("", "")


def kind_of_label(label: str) -> str | None:
    if label.casefold() in ("age", "gender", "sex"):
        return label.casefold()
    # "District 1: Rue" and "Team 2: Cato" name a group, not a field.
    return None if re.search(r"\d|^.?$", label) else exact_field(label)


def meaning_of_numbers(numbers: Sequence[int]) -> str | None:
    """Return "district" for 1, 1, 2, 2 and "age" for 16, 12, 18. Others could be anything."""
    if min(numbers) >= _YOUNGEST and _HIGHEST_DISTRICT < max(numbers) <= _OLDEST:
        return "age"
    runs = [len(list(run)) for _, run in groupby(numbers)]
    in_pairs = runs.count(2) * 2 > len(runs) or (numbers[0] == 1 and median(runs) > 1)
    return "district" if in_pairs and len(runs) == len(set(numbers)) else None
