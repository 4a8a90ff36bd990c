"""Taking a copied chat apart: who wrote each line and when, without the app's own furniture."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from gamemaker.inbox.readers.matching import Matcher
from gamemaker.inbox.readers.stamps import AGE, DATED, STAMP

_LONGEST_HEADER = 200
_OPENING = 10


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BOLD = re.compile(r"^\*\*([^*]{1,80})\*\*")
_STAMP_FIRST = _compiled(rf"[\[(]?\s*(?P<sent>{STAMP})(?:\s*[\])]\s*|\s+[-–—]\s+|\s+|$)")
_NAME_FIRST = _compiled(
    rf"""(?P<who>[^:]+?)(?P<mark>\s[—–]\s|,?\s?[\[(]|\s[-•·]\s|,?\s|(?={DATED}))\s*
    (?P<sent>{STAMP}|{AGE})[\])]?(?!(?<=\d):\d)(?::\s*(?P<text>.*))?"""
)
_BADGE = _compiled(r"\s*(?:role\sicon,.*|\[\w{2,4}\],?|(?-i:\b(?:APP|BOT|OP)\b))$")
_SENDER = re.compile(r"~?\s*([^:]{1,80}):(?:\s+|$)")
_EDITED = _compiled(rf"(?:\(edited\)|<this\smessage\swas\sedited>)\s*(?:{STAMP})?$")
_SAYS_WHO = _compiled(r"(?P<who>.+?)\s(?:(?P<quotes>replied\sto\s.+)|sent)")
_DAY = _compiled(r"\W*day\s?(\d{1,3})(?:\s(?:replies|orders|answers|sponsors|tally))?\W*")
_FURNITURE = _compiled(
    rf"""(?:(?:seen|delivered|sent|read|active|edited|online|typing\W*)
        (?:\s(?:now|today|yesterday|{AGE}|(?:at\s)?{STAMP}))?
    |seen\sby\s.+|reply|like|enter|new|more|forward|edit|app|bot|instagram|add\sreaction
    |click\sto\sreact|see\stranslation|view\s(?:profile|(?:all\s)?(?:\d+\s)?replies.*)|hide\sreplies
    |\d+\s(?:likes?|repl(?:y|ies))(?:\s*reply)?|{AGE}(?:\W*(?:\d+\slikes?|reply|edited))*
    |new\smessages?|message\W+|user\savatar|.+\sprofile\s(?:picture|photo)|role\sicon,.*
    |(?:.+\s)?(?:liked\s(?:a|your)\smessage|reacted\s.+\smessage|unsent\sa\smessage)
    |(?:this\smessage\swas\sdeleted|you\sdeleted\sthis\smessage)\.?
    |<?(?:media|image|video|sticker|gif)\somitted>?|messages\sand\scalls\sare\send-to-end.*
    |[-—–_=*\s]+|[\[\]])"""
)


@dataclass(frozen=True)
class Line:
    row: int
    text: str
    sender: str = ""
    """Only if the app says so, as with a time stamp."""
    sent: str = ""
    day: int | None = None
    labelled_by: str = ""
    """The sender who wrote the day, which then holds for that message alone."""
    quoted: bool = False
    """It may be the message that the sender replied to."""


def lines(typed: Mapping[int, str], matcher: Matcher) -> Iterator[Line]:
    """Yield what people wrote, apart from the host's own messages."""
    above = Line(0, "")
    for row, line in _rejoined(typed):
        before = above
        above, text = _heading(above, line, matcher)
        if above.labelled_by and (above.sender, above.sent) != (before.sender, before.sent):
            above = replace(above, day=None, labelled_by="")
        text = _EDITED.sub("", text).strip()
        if not text or _is_furniture(text, matcher):
            continue
        if above.sender.lower() == "you" and matcher.knows(text):
            above = replace(above, sender="")
        if above.sender.lower() != "you":
            yield replace(above, row=row, text=text)
        above = replace(above, quoted=False)


def has_headers(typed: Mapping[int, str], matcher: Matcher) -> bool:
    """Whether it opens as a chat does, with a sender beside a time stamp."""
    opening = dict(islice(typed.items(), _OPENING))
    return any(
        line.sender and line.sent and not re.search('["\t]', line.sender)
        for line in lines(opening, matcher)
    )


def _is_furniture(text: str, matcher: Matcher) -> bool:
    return (
        len(text) < _LONGEST_HEADER and bool(_FURNITURE.fullmatch(text)) and not matcher.knows(text)
    )


def _rejoined(typed: Mapping[int, str]) -> list[tuple[int, str]]:
    """Mend a header that Discord has split over lines, and drop reactions with their counts."""
    kept: list[tuple[int, str]] = []
    for row, line in typed.items():
        line = _BOLD.sub(r"\1", _INVISIBLE.sub("", line)).strip()
        last = kept[-1][1] if kept else ""
        stamped = _STAMP_FIRST.fullmatch(line.lstrip("— "))
        if line.isdigit() and _is_a_reaction(last):
            kept.pop()
        elif last and (line == "—" or (stamped and (line[0] == "—" or last[-1] == "—"))):
            kept[-1] = kept[-1][0], f"{last} {line}"
        elif line and _BADGE.match(line) is None and not _is_a_reaction(line, counted=True):
            kept.append((row, line))
    return kept


def _is_a_reaction(line: str, *, counted: bool = False) -> bool:
    pictures = re.sub(r":\w+:", "☺", line)
    one = r"[^\w\s!-~]+" + (r"\s?\d{1,3}" if counted else "")
    return bool(re.fullmatch(rf"{one}(?:\s{one})*", pictures))


def _heading(above: Line, line: str, matcher: Matcher) -> tuple[Line, str]:
    """Return who is writing and when from this line on, and the rest of the line."""
    if found := _STAMP_FIRST.match(line):
        above, rest = replace(above, sent=found["sent"]), line[found.end() :]
        if sender := _SENDER.match(rest):
            return replace(above, sender=sender[1].strip()), rest[sender.end() :]
        return above, rest
    if len(line) > _LONGEST_HEADER:
        return above, line
    if line.lower() in ("today", "yesterday"):
        return replace(above, sent=line), ""
    if day := _DAY.fullmatch(line):
        return replace(above, day=int(day[1]), labelled_by=above.sender), ""
    if line.lower().rstrip(":") == "original message":
        return replace(above, quoted=True), ""
    if (found := _SAYS_WHO.fullmatch(line)) and (found["quotes"] or found["who"].lower() == "you"):
        return replace(above, sender=found["who"], quoted=bool(found["quotes"])), ""
    if (found := _NAME_FIRST.fullmatch(line)) and _is_a_header(found, matcher):
        who = _BADGE.sub("", found["who"]).strip()
        return replace(above, sender=who, sent=found["sent"]), found["text"] or ""
    return above, line


def _is_a_header(found: re.Match[str], matcher: Matcher) -> bool:
    """Tell "Pim 7:30 PM" from "I ate at 7:30 PM", and "Pim 5 h" from a tally."""
    who, sent = found["who"], found["sent"]
    if not re.search(r"\d[:/.-]\d", sent):
        return " " not in who and bool(re.search(r"[@\d_.]", who)) and " " not in sent
    certain = "—" in found["mark"] or "[" in found["mark"]
    alone = " " not in who and re.fullmatch(DATED, sent, re.IGNORECASE | re.VERBOSE)
    return bool(certain or matcher.knows(who) or (alone and re.search(r"[@\d_.]", who)))
