"""A chat as an app copies it: a header, then what that sender wrote, up to the next header."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from gamemaker.common.invisible import visible
from gamemaker.common.stamps import AGE, is_only_a_stamp, stamp
from gamemaker.inbox import grammar
from gamemaker.inbox.messages import ONLY_A_NAME, Message
from gamemaker.inbox.words import Vocabulary

_LONGEST_HEADER = 200
_SENT = r"(?P<sent>[^\[\]()]{4,60})"
_HEADERS = [
    re.compile(each)
    for each in (
        rf"\[{_SENT}\] ?(?P<rest>.+)",  # WhatsApp on an iPhone, and Discord's compact view.
        r"(?P<sent>(?=\d).{4,60}?) [-–] (?P<rest>.+)",  # WhatsApp on Android.
        rf"(?P<who>.+) [—–•·-] {_SENT}",  # Discord.
        rf"(?P<who>.+?),? ?[\[(]{_SENT}[\])](?:: ?(?P<text>.*))?",  # Telegram.
        r"(?P<who>.+?),? ?(?P<sent>(?:Today|Yesterday) at .+|\d[\d/.:, ]{4,20}(?:[AaPp][Mm])?)",
    )
]
_BADGE = re.compile(r"(?:\s*(?:Role icon,.*|\[\w{2,4}\],?|\(pinned\)|\b(?:APP|BOT|OP)\b))+\s*$")
_EDITED = re.compile(
    r"(?i)\s*(?:\((?:edited|modifié|bearbeitet|editado|modificato|bewerkt|edytowane|изменено)\)"
    r"(?:[^\d\n]{0,20}\d.{0,40})?|<this message was edited>)$"
)
_THE_APPS_OWN = re.compile(
    rf"""(?ix)(?:seen|delivered|sent|read|active|edited)
        (?:\ (?:now|today|yesterday|by\ .+)|\ ?{AGE})?
    |reply|like|enter|(?-i:NEW|APP|BOT)|more|forward|edit|instagram|add\ reaction|click\ to\ react
    |see\ translation|view\ profile|new\ messages?|message\W+|user\ avatar|role\ icon,.*|{AGE}
    |[\w.]+\ ·\ instagram|image|\[in\ reply\ to\ .+\]
    |.+\ profile\ (?:picture|photo)|(?:.+\ )?(?:liked|reacted\ .+|unsent)\ (?:a|your)\ message
    |(?:this\ message\ was\ deleted|you\ deleted\ this\ message)\.?|<[^<>]+>|[-—–_=*\s]+
    |(?:[^\w\s!-~]+|:\w+:)\ ?\d{{1,3}}(?:\ (?:[^\w\s!-~]+|:\w+:)\ ?\d{{1,3}})*"""
)
_EXPORTED_PART = re.compile(r"\{(?:Reactions|Attachments|Embed|Stickers)\}")
_A_PICTURE = re.compile(r"[^\w\s!-~]+|:\w+:")
_A_HANDLE = re.compile(r"@\S+|[^\s\d]\S*?(?:[\d_]|\.\w)\S*")
_NOTICE = "\N{LEFT-TO-RIGHT MARK}"
"""WhatsApp puts it before its own words, in any language."""


class Line(NamedTuple):
    row: int
    text: str


def cleaned(typed: Mapping[int, str]) -> list[Line]:
    """Mend a header that Discord has split over lines, and drop what is no one's words."""
    kept: list[Line] = []
    for row, written in typed.items():
        start, marked, rest = written.partition(f": {_NOTICE}")
        if marked and stamp(visible(start).strip("[").split("]")[0]):
            written = f"{start}: <{rest}>"
        text = written if written.isascii() and written.isprintable() else visible(written)
        text = re.sub(r"^\*\*([^*]{1,80})\*\*", r"\1", re.sub(r"[^\S\t]+", " ", text).strip())
        last = kept[-1].text if kept else ""
        if text.isdigit() and _A_PICTURE.fullmatch(last):
            kept.pop()
        elif last and (text == "—" or ("—" in (text[:1], last[-1]) and stamp(text.lstrip("— ")))):
            kept[-1] = Line(kept[-1].row, f"{last} {text}")
        elif text and not _BADGE.fullmatch(text):
            kept.append(Line(row, text))
    return kept


def is_the_apps_own(text: str, vocabulary: Vocabulary) -> bool:
    if len(text) > _LONGEST_HEADER or not _THE_APPS_OWN.fullmatch(text):
        return False
    return not (vocabulary.setting.matcher.knows(text) or any(_orders_in(text, vocabulary)))


def _orders_in(text: str, vocabulary: Vocabulary) -> Iterator[bool]:
    yield bool(re.search(r"(?<![\w.])[A-H](?![\w.])", text))
    yield from (token.written in vocabulary.telling for token in vocabulary.tokens(text))


def is_a_handle(text: str) -> bool:
    return bool(_A_HANDLE.fullmatch(text))


def stamped(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Message]:
    """Read a chat whose headers hold a time, in the one shape that most of them have."""
    likely = [each for each in lines if re.search(r"\d[:./h-]\d", each.text[:_LONGEST_HEADER])]
    found = (dict(_headers(shape, likely, vocabulary)) for shape in _HEADERS)
    headers = max(found, key=lambda rows: (len(rows), -min(rows, default=0)))
    above = None
    for row, text in lines:
        above = headers.get(row, above)
        # Discord puts only a clock above the same sender's next message.
        if above and text[0] + text[-1] == "[]" and is_only_a_stamp(text[1:-1]):
            headers[row] = replace(above, row=row, text="")
    return list(_under(headers, lines, vocabulary)) if headers else []


def _headers(
    shape: re.Pattern[str], lines: Sequence[Line], vocabulary: Vocabulary
) -> Iterator[tuple[int, Message]]:
    short = (
        line for line in lines if "rest" in shape.groupindex or len(line.text) < _LONGEST_HEADER
    )
    fits = [
        (line.row, found.groupdict()) for line in short if (found := shape.fullmatch(line.text))
    ]
    fits = [(row, parts) for row, parts in fits if _is_a_stamp(parts["sent"], vocabulary)]
    # Where a colon ends the sender's name, a line without one is the app's own notice.
    with_colons = sum(": " in parts.get("rest", "") for _, parts in fits) * 2 >= len(fits)
    for row, parts in fits:
        who, text = parts.get("who") or parts["rest"], parts.get("text") or ""
        if "rest" in parts and with_colons:
            who, colon, text = who.removeprefix("~").partition(": ")
            who, text = (who.removesuffix(":"), text) if colon or who[-1:] == ":" else ("", "")
        who = _BADGE.sub("", who).strip()
        # With no mark before the stamp, only a known name tells a header from "I ate at 7:30".
        if shape is not _HEADERS[-1] or vocabulary.setting.matcher.knows(who):
            yield row, Message(row, who, text, parts["sent"])


def _is_a_stamp(written: str, vocabulary: Vocabulary) -> bool:
    found = stamp(written)
    return bool(found and not (found.words and any(_orders_in(written, vocabulary))))


def under_names(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Message]:
    """Read direct messages, in which a line that is only a name says who writes next."""
    matcher, headers, before = vocabulary.setting.matcher, dict[int, Message](), ""
    stamps_follow = is_only_a_stamp(lines[-1].text) and not is_only_a_stamp(lines[0].text)
    sent, alone = "", list[Message]()
    for row, text in lines:
        replying = re.fullmatch(r"(.{1,80}?) replied to .{1,80}", text)
        name = replying[1] if replying else text.removesuffix(":")
        if is_only_a_stamp(text) and (stamps_follow or before) and headers:
            last = next(reversed(headers))
            headers[last] = replace(headers[last], sent=text)
            continue
        if is_only_a_stamp(text):
            sent = text
        elif name in ("You", "You sent"):
            headers[row] = Message(row, "", "")
        elif before and grammar.read(text, vocabulary):
            pass  # Straight under a name, "A" is an answer even if a tribute is called so too.
        elif matcher.knows(name) or replying or (is_a_handle(name) and not before):
            if before and matcher.certain(before) != matcher.certain(name):
                unused = headers[next(reversed(headers))]
                alone.append(replace(unused, doubt=ONLY_A_NAME, group=ONLY_A_NAME))
            headers[row], before = Message(row, name, text if replying else "", sent), name
            continue
        before = ""
    return sorted([*alone, *_under(headers, lines, vocabulary)], key=lambda each: each.row)


def _under(
    headers: Mapping[int, Message], lines: Sequence[Line], vocabulary: Vocabulary
) -> Iterator[Message]:
    """Give each header the lines below it. One with no sender is the app's, or the host's."""
    header, placed = None, []
    for line in lines:
        header = headers.get(line.row, header)
        placed.append((header, header.text if header and line.row == header.row else line.text))
    for header, block in groupby(placed, key=lambda each: each[0]):
        written = _EXPORTED_PART.split("\n".join(text for _, text in block))[0].split("\n")
        texts = [_EDITED.sub("", text) for text in written]
        said = [text for text in texts if text and not _is_furniture(text, vocabulary)]
        if said and (header is None or header.who):
            yield replace(
                header or Message(lines[0].row, "", ""),
                text="\n".join(said),
                edited=texts != written,
            )


def _is_furniture(text: str, vocabulary: Vocabulary) -> bool:
    time = text.strip("[]")
    stamp_alone = is_only_a_stamp(time) and _is_a_stamp(time, vocabulary)
    return stamp_alone or is_the_apps_own(text, vocabulary)
