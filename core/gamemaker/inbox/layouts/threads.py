"""A thread of comments as Instagram's page copies it: a handle, the words, and a footer."""

import re
from collections.abc import Iterator, Sequence

from gamemaker.common.stamps import AGE
from gamemaker.inbox.layouts.chats import Line, is_a_handle
from gamemaker.inbox.matching import Matcher
from gamemaker.inbox.messages import Message

_LIKES = r"[\d.,]+k? ?likes?"
_AFTER = r"(?:reply|see translation|edited|[ ·•])"
_FOOTER = re.compile(rf"(?i)(?:{AGE})?[ ·•]*(?:{_LIKES} ?)?reply{_AFTER}*")
_AN_AGE = re.compile(rf"(?i){_AFTER}*{AGE}(?:[ ·•]*{_LIKES})?{_AFTER}*")
_A_PICTURE = re.compile(r"(?i).{1,80} profile (?:picture|photo)")
_BETWEEN = re.compile(
    rf"(?i){_LIKES}|verified|like|follow|author|pinned|edited|see translation|[·•]"
    r"|\W*(?:hide|view|load)(?: all| more| hidden| \d+)* (?:repl(?:y|ies)|comments)(?: \(\d+\))?"
    r"|add a comment\W*|(?:\W )?(?:liked )?by author"
)
_GLUED_FOOTER = re.compile(rf"(?<=\S)\s*\d{{1,3}}[smhdw](?:{_LIKES})?Reply$")
_OPENING = re.compile(
    rf"(?P<who>@?[\w.]{{1,32}}?)(?: ?Verified)?(?::\s*|\s+|$)"
    rf"(?:(?P<age>{AGE})(?:[ ·•]+Edited)?$)?(?P<text>.*)"
)
_LONGEST = 120


def is_a_thread(lines: Sequence[Line]) -> bool:
    ends = (_FOOTER.fullmatch(text) or _GLUED_FOOTER.search(text[-_LONGEST:]) for _, text in lines)
    footers = [end[0].casefold() for end in ends if end]
    ages = sum(bool(_AN_AGE.fullmatch(text[:_LONGEST])) for _, text in lines)
    # A chat app may put one "Reply" beside the message under the pointer.
    return footers not in ([], ["reply"]) or ages * 8 > len(lines) > 2


def comments(lines: Sequence[Line]) -> Iterator[Message]:
    for (first, *rest), age in (each for each in _apart(lines) if each[0]):
        opening = _OPENING.fullmatch(first.text)
        who, text = (opening["who"], opening["text"]) if opening else ("", first.text)
        if said := "\n".join(filter(None, [text, *(each.text for each in rest)])):
            yield Message(first.row, who, said, (opening and opening["age"]) or age)


def _apart(lines: Sequence[Line]) -> Iterator[tuple[list[Line], str]]:
    """An age ends a comment, unless it stands between the handle and the words."""
    comment, age = list[Line](), ""
    for row, text in lines:
        short = text[:_LONGEST]
        footer, aged = _FOOTER.fullmatch(short), _AN_AGE.fullmatch(short)
        has_words = comment[1:] or (comment and " " in comment[0].text)
        if not footer and (footer := _GLUED_FOOTER.search(text[-_LONGEST:])):
            comment.append(Line(row, text.removesuffix(footer[0])))
        if (end := footer or aged) and (found := re.search(AGE, end[0])):
            age = found[0]
        if footer or (aged and has_words) or _A_PICTURE.fullmatch(short):
            yield comment, age
            comment, age = [], ""
        elif not (aged or _BETWEEN.fullmatch(short) or [text] == [each.text for each in comment]):
            comment.append(Line(row, text))
    yield comment, age


def bare_comments(lines: Sequence[Line], matcher: Matcher) -> Iterator[Message]:
    """Read comments with no footers: "@fan words", "fan: words", or a handle above its words."""
    fan: Line | None = None
    for (row, text), following in zip(lines, [*lines[1:], None], strict=True):
        opening = _OPENING.fullmatch(text)
        who, words = (opening["who"], opening["text"]) if opening else ("", "")
        if fan:
            yield Message(fan.row, fan.text, text)
            fan = None
        elif who and words and (is_a_handle(who) or text.startswith(f"{who}:")):
            yield Message(row, who, words)
        elif who and not words and following and (is_a_handle(who) or not matcher.knows(who)):
            fan = Line(row, who)
        else:
            yield Message(row, "", text)
