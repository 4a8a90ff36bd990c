"""Reading a typed tally, or sponsors' comments, whose headings say what their numbers are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.inbox.readers.chat import Line
from gamemaker.inbox.readers.lists import is_a_handle
from gamemaker.inbox.readers.matching import without_bullet
from gamemaker.inbox.readers.meaning import LONGEST_MESSAGE, understand
from gamemaker.inbox.readers.messages import Meaning, Message
from gamemaker.inbox.readers.pledges import AGAINST, pledges, tally_tokens
from gamemaker.inbox.readers.tokens import Vocabulary
from gamemaker.inbox.readers.words import ELSEWHEN

_PLACE = re.compile(
    r"(?i)#?(\d{1,3})(?:st|nd|rd|th)?(?:\s*[-–—:.),]\s*|\s+)(?!\d|for\b|to\b|sponsor)"
)
_PLAIN = {"SPONSORS", "SPONSOR", "TODAY", "ASIDE", "FIND", "TO", "COLON", "STOP", "PAUSE", "BE"}
_PLAIN |= {"TOTAL", "TALLY", "I", "GIVE"}
RANKING = "The numbers may be places in a ranking"


def messages(lines: Sequence[Line], vocabulary: Vocabulary) -> Iterator[Message]:
    matcher, ranked = vocabulary.setting.matcher, _ranked(lines, vocabulary)
    heading, above, row = "", "", -1
    for line, following in zip_longest(lines, lines[1:]):
        apart, row = line.row > row + 1, line.row
        text = ranked.get(line.row) or line.text
        text = text if matcher.knows(text) else without_bullet(text)
        kinds = _kinds(text, vocabulary)
        then = _kinds(following.text, vocabulary) if following else set()
        if "TOTAL" in kinds and "NUMBER" in kinds and kinds <= {*_PLAIN, "NUMBER"} and not above:
            continue
        if not line.sender and _introduces(text, kinds, then):
            above = text
            continue
        if not kinds & {"NAME", "NUMBER", "SPONSOR"} or kinds <= _PLAIN:
            titles = not line.sender and (apart or text.endswith(":") or "STRANGER" not in kinds)
            if titles and (following or kinds <= _PLAIN):
                heading = text if kinds - {"ASIDE", "STOP"} else heading
                continue
            if not understand(text, vocabulary).doubt:
                continue
        elif above and "NAME" not in kinds and "STRANGER" not in kinds:
            text, above = f"{above} {text}", ""
        for who, meaning in pledges(text, vocabulary, line.sender or above):
            message = Message(line.row, who, text, meaning, line.sent, line.day)
            if line.row in ranked and not meaning.gain:
                message = replace(message, meaning=Meaning(doubt=RANKING), group=RANKING)
            yield _under(heading, message, vocabulary)
        above = ""


def _kinds(text: str, vocabulary: Vocabulary) -> set[str]:
    return {token.kind for token in tally_tokens(text[:LONGEST_MESSAGE], vocabulary)}


def _introduces(text: str, kinds: set[str], then: set[str]) -> bool:
    """Whether a line is only the name of whoever gives, or gains, in the next."""
    if kinds - {"COLON"} not in ({"NAME"}, {"STRANGER"}) or len(text) > LONGEST_NAME:
        return False
    fan = "NAME" not in kinds and is_a_handle(text) and "NAME" in then
    only_a_number = "NUMBER" in then and then <= {"NUMBER", "AND", "SPONSORS"}
    return bool(fan or only_a_number or ("NAME" in then and then & {"SPONSOR", "I"}))


def _ranked(lines: Sequence[Line], vocabulary: Vocabulary) -> dict[int, str]:
    """Return by row, without their places, the lines that count down the page from 1."""
    found = [
        (line, place)
        for line in lines
        if (place := _PLACE.match(line.text)) and not vocabulary.setting.matcher.knows(line.text)
    ]
    places = [int(place[1]) for _, place in found]
    # A tie repeats a place.
    counts = all(n in (at + 1, places[at - 1] if at else 1) for at, n in enumerate(places))
    if not counts or len(set(places)) < 2:
        return {}
    return {line.row: line.text[place.end() :] for line, place in found}


def _under(heading: str, message: Message, vocabulary: Vocabulary) -> Message:
    kinds, gain = _kinds(heading, vocabulary), message.meaning.gain
    if gain and "TOTAL" in kinds and "TODAY" not in kinds:
        message = replace(message, meaning=replace(message.meaning, gain=replace(gain, total=True)))
    if kinds <= _PLAIN:
        return message
    why = (
        "which may not be a gain for today"
        if kinds & (AGAINST | ELSEWHEN)
        else "which is not understood"
    )
    why = "which may be a ranking" if "RANK" in kinds else why
    doubt = f"It is under “{heading[:LONGEST_NAME]}”, {why}"
    return message.doubted(doubt, group=doubt)
