"""Taking one line or cell apart: the names in it, what is said of each, and what is left over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gamemaker.roster.details import HANDLE, Detail, details_in, kind_of_label, labelled
from gamemaker.roster.words import STAFF

_OUTSIDE_BRACKETS = r"(?![^(\[]*[)\]])"
JOINER = re.compile(
    rf"(?:,? (?:and|AND|And|x|n|w/|vs\.?|with(?= [A-Z]\w+ [A-Z])|\+) |,? ?& ?"
    rf"| y (?=@)){_OUTSIDE_BRACKETS}"
)
_BETWEEN_PARTS = re.compile(
    r"( ?[,;|] ?(?! ?(?:Jr|Sr|II+|the)\b)|(?<=[a-z])[/-](?=[12]\d\b)|(?<=\d)/(?=[a-z]{2})"
    r"|(?<=[a-z]{2})/(?=[A-Z]\w+ [A-Z])| //? (?!(?i:her|him|them|they|s?he)\b)"
    r"| ?[•·] | ?[—→] ?| ?[-=]> ?| [-–=~]+ |(?<=\w)[-–] (?=[\d@])"
    rf"| (?:as|AS|aka|(?:is |will be |will )?play(?:s|ing)?(?: as)?|will be) ){_OUTSIDE_BRACKETS}"
)
_BETWEEN_NAMES = frozenset({",", ";", "/", "|", "•", "·"})
_LAST_BRACKET = re.compile(r"(.*?) ?(?:\(([^()]*)\)|(?<!\S)[\[{]([^\[\]{}]*)[\]}])")
_LAST_FRAMED = re.compile(r"(.+) [*_<]([^*<>]+)[*_>]")
_AFTER_A_SEAT = re.compile(r"(?<=\([MFmf]\)) (?=\w.*\([MFmf]\))")
_FIRST_BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]] ?(.+)")
_FIRST_HANDLE = re.compile(rf"({HANDLE}):? (?:(?i:is|as) )?(.+)")
# A name may end as these begin: "Agent 47", "R2 D2", "Sam M", "Lost Boy".
_COULD_END_A_NAME = re.compile(
    r"(?i)(?:d?\d+[fm]?|[fm]\d*|(?:fe)?male|nb|\w+teen|volunteer|reaped"
    r"|(?:the )?capitol)\b(?! y|/| sp)"
)
_ENDS_A_NAME = re.compile(r"(?i)(?:(?:wo)?man|boy|girl)\b|(?:s?he|they|it|any|all|ask)$")
_MOST_DETAIL_WORDS = 10


@dataclass
class Entry:
    name: str = ""
    details: dict[str, str] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)

    def take(self, detail: Detail) -> None:
        if (
            detail.kind in ("text", "aside")
            or self.details.setdefault(detail.kind, detail.value) != detail.value
        ):
            self.unread.append(detail.value)


def one_entry(text: str) -> Entry:
    entry = Entry()
    for _, piece in _pieces(text):
        if piece.kind == "text" and not entry.name:
            entry.name = piece.value
        else:
            entry.take(piece)
    return entry


def several_entries(text: str) -> list[Entry]:
    """Read the text as if each "and" or comma could begin another tribute."""
    entries = []
    for side in filter(None, JOINER.split(_AFTER_A_SEAT.sub(" & ", text))):
        entries.append(Entry())
        for mark, piece in _pieces(side):
            last = entries[-1]
            is_name = piece.kind == "text"
            again = last.name if is_name else piece.kind in last.details.keys() - {"number"}
            if again and (mark in _BETWEEN_NAMES or (piece.kind == "handle" and not last.name)):
                entries.append(last := Entry())
            if is_name and not last.name:
                last.name = piece.value
            else:
                last.take(piece)
    return entries


def take_habitual_endings(entries: Sequence[Entry]) -> None:
    """Take "16" or "D4" from the end of names, when most end so and differ without it."""
    split = [(entry, *_split_ending(entry.name, unsure_too=True)) for entry in entries]
    ending = [(entry, name, details) for entry, name, details in split if details]
    if len({name for _, name, _ in ending}) == len(ending) > max(1, len(entries) / 2):
        for entry, name, details in ending:
            entry.name = name
            for detail in details:
                entry.take(detail)


def is_full_name(name: str) -> bool:
    words = name.split()
    return len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()


def _pieces(text: str) -> Iterator[tuple[str, Detail]]:
    """Yield each detail, "text" and bracketed "aside", with the mark that stands before it."""
    parts = ["", *_BETWEEN_PARTS.split(text)]
    for mark, part in zip(parts[::2], parts[1::2], strict=True):
        for at, piece in enumerate(_of_part(part.strip())):
            yield "" if at else mark.strip(), piece


def _of_part(text: str) -> list[Detail]:
    if not text:
        return []
    if whole := details_in(text) or _of_label(text):
        return whole
    if text in STAFF and not is_full_name(text.removeprefix("Head ")):
        return [Detail("staff", text)]
    if last := _LAST_BRACKET.fullmatch(text):
        inside = last[2] or last[3] or ""
        if re.fullmatch(HANDLE, last[1]) and is_full_name(inside):
            return [Detail("handle", last[1]), *_of_part(inside)]
        known = _of_bracket(inside)
        if last[1] or all(piece.kind != "aside" for piece in known):
            return [*_of_part(last[1]), *known]
    if (last := _LAST_FRAMED.fullmatch(text)) and (known := details_in(last[2])):
        return [*_of_part(last[1]), *known]
    if (first := _FIRST_BRACKET.fullmatch(text)) and (known := details_in(first[1])):
        return [*known, *_of_part(first[2])]
    if first := _FIRST_HANDLE.fullmatch(text):
        return [Detail("handle", first[1]), *_of_part(first[2])]
    name, ending = _split_ending(text, unsure_too=False)
    if ending:
        return [*_of_part(name.removesuffix(":")), *ending]
    if len(sides := re.split(rf": {_OUTSIDE_BRACKETS}|(?<=[)\]]) (?=\d)", text, maxsplit=1)) > 1:
        return [*_of_part(sides[0]), *_of_part(sides[1])]
    return [Detail("text", text)]


def _of_label(text: str) -> list[Detail]:
    label, value = labelled(text) or ("", "")
    kind = kind_of_label(label) if value else None
    if kind == "name":
        return _of_part(value) if "player" not in label.casefold() else _of_player(value)
    return [Detail(kind, value)] if kind else []


def _of_player(value: str) -> list[Detail]:
    return [Detail("handle" if value.startswith("@") else "player", value)]


def _of_bracket(text: str) -> list[Detail]:
    pieces = [piece for _, piece in _pieces(text)]
    if any(piece.kind == "text" for piece in pieces) and "," not in text:
        return [Detail("aside", text)]
    return [Detail("aside", piece.value) if piece.kind == "text" else piece for piece in pieces]


def _split_ending(text: str, *, unsure_too: bool) -> tuple[str, list[Detail]]:
    """Return a name, and the details that follow it after nothing but a space."""
    for space in list(re.finditer(" ", text))[-_MOST_DETAIL_WORDS:]:
        ending = text[space.end() :]
        if _ENDS_A_NAME.match(ending) or (_COULD_END_A_NAME.match(ending) and not unsure_too):
            continue
        if details := details_in(ending):
            return text[: space.start()], details
    return text, []
