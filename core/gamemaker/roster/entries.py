"""Taking one line or cell apart: the names in it, what is said of each, and what is left over."""

import re
from collections.abc import Iterator
from functools import lru_cache

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.roster.details import HANDLE, Detail, details_in, kind_of_label
from gamemaker.roster.districts import NAMED_DISTRICT, district_label
from gamemaker.roster.reading import FIELDS, Entry

STRUCK = "struck-out text"
STRIKE = re.compile(r"~~([^~\s](?:[^~]*[^~\s])?)~~")
JOINER = re.compile(r",? (?:and|AND|And|x|w/|vs\.?|\+) |,? ?& ?")
_DIVIDERS = (
    JOINER.pattern,
    r" ?[,;|•·](?! ?(?:Jr|Sr|II+|the)\b) ?",
    r" ?(?:[—→]|[-=]>) ?| [-–=~]+ | //? (?!(?i:her|him|them|they|s?he)\b)",
    r"(?<=[a-z])[/-](?=[12]\d\b)|(?<=\d)/(?=[a-z]{2})|(?<=[a-z]{2})/(?=[A-Z]\w+ [A-Z])",
    r" (?:as|AS|aka|(?:is )?play(?:s|ing)(?: as)?) ",
)
_DIVIDER = re.compile(rf"((?:{'|'.join(_DIVIDERS)})(?![^(\[]{{0,200}}[)\]]))")
_BETWEEN_NAMES = ("", ",", ";", "/", "|", "•", "·")
_BRACKET = re.compile(r"\(([^()]*)\)|(?<!\S)[\[{<*]([^\[\]{}<>*]*)[\]}>*](?!\S)")
_OPENING = re.compile(rf"(?i)({HANDLE}|{NAMED_DISTRICT}|(?:fe)?male|[♀♂]\ufe0f?):? (?:is )?(.+)")
_NUMBER_BEFORE_A_NAME = re.compile(r"(\d\d) ([A-Z].+)")
# A name may end as these details begin: "Agent 47", "R2 D2", "Sam M", "Lost Boy".
_COULD_END_A_NAME = re.compile(r"(?i)(?:d?\d+[fm]?|[fm]\d*|(?:fe)?male|nb)\b(?! y|/| sp)")
_ENDS_A_NAME = re.compile(r"(?i)(?:(?:wo)?man|boy|girl|volunteer|the|capitol)\b|(?:s?he|they|any)$")
_MOST_DETAIL_WORDS = 10


def one_entry(row: int, text: str) -> Entry:
    entry = Entry(row, text)
    for mark, piece in _pieces(text):
        is_pair = JOINER.fullmatch(mark) or (mark == ", " and " " not in entry.name + piece.value)
        if piece.kind == "text" and entry.name and is_pair:
            entry.name += mark + piece.value
        elif piece.kind == "text" and entry.name and mark.endswith(" as "):  # "Sam as Rue".
            entry.name, entry.unread = piece.value, [entry.name]
        else:
            take(entry, piece)
    return entry


def several_entries(row: int, text: str) -> list[Entry]:
    """Read the text as if each "and" or comma could begin another tribute."""
    entries = [last := Entry(row, text)]
    for mark, piece in _pieces(text):
        is_again = last.name if piece.kind == "text" else piece.kind in last.details
        begins = is_again and piece.kind != "number" and mark.strip() in _BETWEEN_NAMES
        is_next_district = piece.kind == "district" and last.name and opens_with_district(text)
        if JOINER.fullmatch(mark) or begins or is_next_district:
            entries.append(last := Entry(row, text))
        take(last, piece)
    return entries


def opens_with_district(text: str) -> bool:
    return any(piece.kind == "district" for _, piece in _pieces(text)[:1])


def take(entry: Entry, detail: Detail) -> None:
    """Give the entry a detail. A second name, or a second value for a field, stays unread."""
    kind, value = detail
    if kind == "text" and not entry.name:
        entry.name = value
    elif kind in ("text", "aside"):
        entry.unread.append(value)
    else:
        first = entry.details.setdefault(kind, value)
        if (kind in FIELDS or kind == "number") and district_label(first) != district_label(value):
            entry.unread.append(value)
        entry.described |= kind not in ("district", "gender", "number", STRUCK)


def is_full_name(name: str) -> bool:
    return sum(word[0].isupper() for word in name.split()) > 1


def split_ending(text: str, *, unsure_too: bool) -> tuple[str, list[Detail]]:
    """Return a name, and the details that follow it after nothing but a space."""
    for space in list(re.finditer(" ", text))[-_MOST_DETAIL_WORDS:]:
        ending = text[space.end() :]
        if _ENDS_A_NAME.match(ending) or (_COULD_END_A_NAME.match(ending) and not unsure_too):
            continue
        if details := details_in(ending):
            return text[: space.start()], details
    return text, []


@lru_cache(maxsize=1024)  # A line is read as one tribute and as several.
def _pieces(text: str) -> list[tuple[str, Detail]]:
    """Return each detail, "text" and bracketed "aside", with the mark that stands before it."""
    parts = ["", *_DIVIDER.split(text)]
    found: list[tuple[str, Detail]] = []
    for mark, part in zip(parts[::2], parts[1::2], strict=True):
        is_late = any(piece.kind == "text" for _, piece in found[:_MOST_DETAIL_WORDS])
        found += [("" if at else mark, each) for at, each in enumerate(_of_part(part, is_late))]
    return found


def _of_part(text: str, follows_a_name: bool = False) -> list[Detail]:
    if not (text := text.strip()) or len(text) > LONGEST_SENTENCE:
        return [Detail("text", text)] if text else []
    if whole := details_in(text):
        return whole
    if struck := STRIKE.search(text):
        return _around(struck, [Detail(STRUCK, struck[1])])
    for bracket in _BRACKET.finditer(text):
        inside = list(_of_bracket(bracket[1] or bracket[2] or "", text[: bracket.start()]))
        # The bracket of "Pim (Pip) Lark" is part of the name.
        if bracket.end() == len(text) or any(piece.kind != "aside" for piece in inside):
            return _around(bracket, inside)
    if ": " in text:
        return _of_label(*text.split(": ", 1), follows_a_name=follows_a_name)
    if opening := _OPENING.fullmatch(text) or (
        follows_a_name and _NUMBER_BEFORE_A_NAME.fullmatch(text)
    ):
        return [*details_in(opening[1]), *_of_part(opening[2])]
    name, ending = split_ending(text, unsure_too=False)
    return [Detail("text", name), *ending]


def _around(match: re.Match[str], inside: list[Detail]) -> list[Detail]:
    before, after = match.string[: match.start()], match.string[match.end() :]
    return [*_of_part(before.rstrip(": ")), *inside, *_of_part(after.lstrip(": "), bool(before))]


def _of_bracket(text: str, before: str) -> Iterator[Detail]:
    names_a_handle = re.fullmatch(rf"{HANDLE} ?", before) and is_full_name(text)
    for part in _DIVIDER.split(text)[::2]:
        for kind, value in _of_part(part, follows_a_name=not names_a_handle):
            yield Detail("aside" if kind == "text" and not names_a_handle else kind, value)


def _of_label(label: str, value: str, *, follows_a_name: bool) -> list[Detail]:
    if (kind := kind_of_label(label)) == "name" and not follows_a_name:
        return _of_part(value)
    if kind == "name":
        return [Detail("handle" if value.startswith("@") else "player", value)]
    is_a_trait = follows_a_name and not (is_full_name(label) or details_in(label))
    if kind or is_a_trait:
        return [Detail(kind or label.casefold(), value)]
    return [*_of_part(label), *_of_part(value)]
