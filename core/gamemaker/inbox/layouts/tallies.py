"""A typed tally: a line for each gain, such as "Rue 5" or "Mags gives Rue 5"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamemaker.common.limits import LONGEST_NAME, LONGEST_SENTENCE
from gamemaker.common.preferences import Tallies
from gamemaker.common.text import tidy
from gamemaker.inbox import comments
from gamemaker.inbox.layouts.chats import Line, is_a_handle
from gamemaker.inbox.layouts.lists import ANOTHER_DAY, DAY
from gamemaker.inbox.matching import without_bullet
from gamemaker.inbox.messages import Gain, Message
from gamemaker.inbox.words import NUMBERS, Vocabulary

NO_GAIN = "It may not be a gain. To take sponsors away, make a correction"
RANKING = "The numbers may be places in a ranking"
_UNREAD = "It is not clear who gains what. Write it as in “Rue 5”"

_NUMBER = (
    r"[0-9]{1,3}(?:[, '’][0-9]{3})+|[0-9]{1,4}(?:[.,][0-9]{1,2})?\ ?k|[0-9]{1,9}(?:[.,]0)?"
    rf"|\b(?:{'|'.join(NUMBERS)})"
)
_COUNT = rf"(?:\+\ ?|x)?(?P<count>{_NUMBER})(?:\ (?:more|new))?(?:\ (?:sponsors?|points))?"
_EACH = r"(?P<each>\ each)?"
_WHO = r"(?P<who>.{1,160}?)"
_SHAPES = [
    re.compile(
        rf"(?ix){shape}(?:\ today|(?P<total>\ (?:in\ )?total))?[.!\ \U0001f300-\U0001faff❤\ufe0f]*"
    )
    for shape in (
        rf"(?P<giver>\S+(?:\ \S+)?)\ (?:gives|gave|sends|sent|->|→)\ {_WHO}\ {_COUNT}{_EACH}",
        rf"(?P<giver>\S+(?:\ \S+)?)\ (?:gives|gave|sends|sent)\ {_COUNT}{_EACH}\ to\ {_WHO}",
        rf"(?:give\ )?{_WHO}(?:\ (?:gets?|got|gains?|gained))?"
        r"(?:\ ?[:=;,→\t]\ ?|\ [-–—]\ |\ \(?|(?<!\ )-|(?=\+))"
        rf"{_COUNT}\)?{_EACH}",
        rf"{_COUNT}{_EACH}(?:\ for|\ to|\ ?[:\t])?\ {_WHO}",
    )
]
_FROM = re.compile(r"(?i),? \(?from (?P<giver>[^?()]{1,80}?)\)?[.!]?$")
_PLACE = re.compile(
    r"(?i)#?(\d{1,3})(?:st|nd|rd|th)?(?:\s*[-–—:.),]\s*|\s+)(?!\d|for\b|to\b|sponsor)"
)
_A_TITLE = re.compile(
    r"(?i)\W*(?:(?:today['’]?s?|new|gained|gains|sponsors?|tally|count|for"
    r"|(running )?(?P<total>totals?))\W*)+"
)
_A_SUM = re.compile(r"(?i)total\W*[\d,]+")


def count_in(cell: str) -> int | None:
    if not (found := re.fullmatch(rf"(?ix){_COUNT}", cell[:LONGEST_NAME])):
        return None
    written = found["count"].casefold()
    if written.endswith("k"):
        return round(float(written[:-1].replace(",", ".")) * 1000)
    return NUMBERS.get(written) or int(re.sub(r"[.,]0$|\D", "", written))


def messages(lines: Sequence[Line], vocabulary: Vocabulary) -> Iterator[Message]:
    """A title that is not understood, such as "Spent", puts the lines below it in doubt."""
    matcher, ranked = vocabulary.setting.matcher, _ranked(lines)
    called: Tallies | None = None
    title, day = "", None
    for row, written in _joined(lines, vocabulary):
        text = written if matcher.knows(written) else ranked.get(row) or without_bullet(written)
        plain, dated = _A_TITLE.fullmatch(text[:LONGEST_NAME]), DAY.fullmatch(text)
        if (plain or dated) and not matcher.knows(text):
            title, day = "", int(dated[1]) if dated else day
            called = "season" if plain and plain["total"] and "today" not in text.lower() else None
        elif _is_a_title(text, vocabulary):
            title = f"It is under “{text[:LONGEST_NAME]}”, which may not be a list of gains"
        elif not _A_SUM.fullmatch(text):
            for each in _line(Message(row, "", text, day=day), called, vocabulary):
                ranks = row in ranked and not each.gain
                each = replace(each, doubt=RANKING, group=RANKING) if ranks else each
                yield each.doubted(title) if title else each


def _joined(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    """A number alone belongs to the name above it, if every such number has one."""
    kept: list[Line] = []
    for line in lines:
        if (
            kept
            and count_in(line.text) is not None
            and vocabulary.setting.matcher.knows(kept[-1].text)
        ):
            kept[-1] = Line(kept[-1].row, f"{kept[-1].text} {line.text}")
        else:
            kept.append(line)
    return list(lines) if any(count_in(each.text) is not None for each in kept) else kept


def _is_a_title(text: str, vocabulary: Vocabulary) -> bool:
    tokens = vocabulary.tokens(text[:LONGEST_SENTENCE])
    says_more = re.search(r"\d|@", text) or any(each.has("NAME", "NUMBER") for each in tokens)
    return bool(tokens) and not says_more and not vocabulary.setting.matcher.offers(text)


def _ranked(lines: Sequence[Line]) -> dict[int, str]:
    """Return by row, without their places, the lines that count down the page from 1."""
    found = [(line, place) for line in lines if (place := _PLACE.match(line.text))]
    places = [int(place[1]) for _, place in found]
    # A tie repeats a place.
    counts = all(n in (at + 1, places[at - 1] if at else 1) for at, n in enumerate(places))
    if not counts or len(set(places)) < 2:
        return {}
    return {line.row: line.text[place.end() :] for line, place in found}


def _line(line: Message, called: Tallies | None, vocabulary: Vocabulary) -> list[Message]:
    text, matcher = line.text, vocabulary.setting.matcher
    if len(text) <= LONGEST_SENTENCE and not matcher.knows(text):
        for parts in ([text], re.split(r"(?<=\d) ?[,;|] (?!from)| and (?=\+?\d)", text)):
            gains = [_gains(replace(line, text=part), called, vocabulary) for part in parts]
            if all(gains):
                return [each for part in gains for each in part]
    fan, _, words = text.partition(" ")
    if fan.endswith(":") or is_a_handle(fan) or words.startswith("sponsors "):
        comment = comments.read(replace(line, who=fan.removesuffix(":"), text=words), vocabulary)
        # One tribute's name beside another's may be a list.
        if comment.gain and (not matcher.knows(comment.fan or "") or "sponsor" in words.lower()):
            return [comment]
    return [_suggested(line, vocabulary)]


def _gains(line: Message, called: Tallies | None, vocabulary: Vocabulary) -> list[Message]:
    """Return a line's gains, if it has one of our shapes and names only tributes."""
    matcher, giver = vocabulary.setting.matcher, _FROM.search(line.text)
    text = line.text[: giver.start()] if giver else line.text
    for found in filter(None, (shape.fullmatch(text) for shape in _SHAPES)):
        who, source = (
            found["who"],
            giver["giver"] if giver else found.groupdict().get("giver") or "",
        )
        names = (
            re.split(r", | and | & ", who) if found["each"] and not matcher.knows(who) else [who]
        )
        is_a_giver = (
            giver or not source or source.istitle() or is_a_handle(source) or matcher.knows(source)
        )
        if all(map(matcher.knows, names)) and is_a_giver and not ANOTHER_DAY.match(source):
            count = count_in(found["count"]) or 0
            gain = Gain(count, tidy(source), "season" if found["total"] else called)
            return [replace(line, who=name, gain=gain) for name in dict.fromkeys(names)]
    return []


def _suggested(line: Message, vocabulary: Vocabulary) -> Message:
    text = line.text[:LONGEST_SENTENCE]
    names = (token.written for token in vocabulary.tokens(text) if token.has("NAME"))
    numbers = re.findall(r"[+−–-]?\d+(?:[.,]\d+)*k?", text)
    count = count_in(numbers[0]) if len(numbers) == 1 else None
    if who := next(names, ""):
        # A number in a fan's words never multiplies their sponsor.
        count = 1 if re.search(r"(?i)\bsponsor(?:ing)? \D", text) else count
        loses = re.search(r"(?i)[−–-]\d|\b(?:spent|los[et]|minus|take|fine|not|won['’]?t)", text)
        gain = Gain(count) if count and not loses else None
        return replace(line, who=who, gain=gain, doubt=NO_GAIN if loses else _UNREAD)
    # With a plain shape, only the name is in doubt.
    if (plain := _SHAPES[2].fullmatch(text) or _SHAPES[3].fullmatch(text)) and not plain["each"]:
        return replace(line, who=plain["who"], gain=Gain(count_in(plain["count"]) or 0))
    return replace(line, doubt=_UNREAD)
