"""Finding whose orders each line of a chat, or of a host's own list, holds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Literal

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.inbox.readers import lists
from gamemaker.inbox.readers.chat import Line
from gamemaker.inbox.readers.matching import without_bullet
from gamemaker.inbox.readers.meaning import LONGEST_MESSAGE, understand
from gamemaker.inbox.readers.messages import SOMEONE_ELSE, Meaning, Message
from gamemaker.inbox.readers.tokens import Vocabulary
from gamemaker.inbox.readers.words import ELSEWHEN

ONLY_NAMES = "Names alone"
_AFTER_A_LABEL = re.compile(r"\s*(?:[:=]>?|->|→)\s*|\s+[-–—]\s+|\t+")
_OF_A_TITLE = {
    *ELSEWHEN,
    "TODAY",
    "COLON",
    "FILLER",
    "CHOOSE",
    "TO",
    "AND",
    "BUT",
    "ASIDE",
    "FROM",
    "TALK",
    "IT",
}
_MOST_WORDS_IN_A_NAME = 4
_NAMELIKE = {
    "UNKNOWN",
    "HANDLE",
    "NAME",
    "NUMBER",
    "FILLER",
    "STOP",
    "TALK",
    "ASIDE",
    "PROP",
    "ACT",
}


def messages(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Message]:
    reader, found = _Reader(vocabulary), []
    for line, following in zip_longest(lines, lines[1:]):
        found += reader.read(line, following.text if following and not following.sender else "")
    return found


class _Reader:
    """A line with no name of its own belongs to the name, or the heading, above it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._matcher = vocabulary, vocabulary.setting.matcher
        self._under: Literal["", "name", "label", "heading"] = ""
        self._above = self._or_else = self._title = self._titled_by = ""
        self._header = ("", "")

    def read(self, line: Line, following: str) -> list[Message]:
        if (line.sender, line.sent) != self._header:
            self._header, self._or_else = (line.sender, line.sent), ""
            self._title = "" if self._titled_by else self._title
        if self._is_a_title(line, following):
            return []
        bare = line.text if self._matcher.knows(line.text) else without_bullet(line.text)
        line = replace(line, text=bare)
        found = self._from_the_sender(line) if line.sender else self._typed(line, following)
        if line.quoted:
            return [each.doubted("It may be the message that they replied to") for each in found]
        if self._title:
            return [each.doubted(self._title, group=self._title) for each in found]
        return found

    def _is_a_title(self, line: Line, following: str) -> bool:
        """Take note of a line such as "For tomorrow:", which dates the lines below it."""
        kinds = {token.kind for token in self._vocabulary.tokens(line.text[: LONGEST_NAME * 2])}
        dates = kinds <= _OF_A_TITLE and kinds & {*ELSEWHEN, "TODAY"}
        if not dates or not (line.text.endswith(":") or (following and not self._under)):
            return False
        self._title = f"It is under “{line.text}”" if kinds & ELSEWHEN else ""
        self._titled_by = line.sender or (self._above if self._under == "name" else "")
        return True

    def _said(self, line: Line, who: str, text: str) -> Message:
        meaning = understand(text, self._vocabulary, self._matcher.certain(who) or "")
        return Message(line.row, who, text, meaning, line.sent, line.day, self._or_else)

    def _from_the_sender(self, line: Line) -> list[Message]:
        """A name under a time stamp may start the next sender's lines, or be part of these."""
        message, named = self._said(line, line.sender, line.text), line.text.rstrip(":")
        other = self._matcher.certain(named)
        if other and other == self._matcher.certain(line.sender):
            self._or_else = ""
            return []
        if other and not message.meaning.orders:
            if not line.sent:
                self._under, self._above = "name", named
            self._or_else = named
            return []
        return [message]

    def _typed(self, line: Line, following: str) -> list[Message]:
        text, matcher = line.text, self._matcher
        if len(text) > LONGEST_MESSAGE * 10:
            return [self._said(line, self._above, text)]
        label, rest = self._label(text)
        if matcher.knows(label) and rest and not self._is_a_deed_with_names(label, rest):
            self._move("label", label)
            return [self._said(line, label, rest)]
        if self._under == "heading" and not rest and self._continues_the_list(label):
            return list(lists.listed_under(self._above, label, line, self._vocabulary))
        if not rest and matcher.knows(label) and not self._is_an_answer(label):
            return self._a_name(line, label, following)
        return self._a_list(line, label, rest, following) or self._unnamed(
            line, label, rest, following
        )

    def _move(self, under: Literal["", "name", "label", "heading"], above: str) -> None:
        self._under, self._above, self._or_else = under, above, ""
        self._title = "" if self._titled_by else self._title

    def _label(self, text: str) -> tuple[str, str]:
        """Split at the first colon or dash, unless that is part of a name."""
        marks = list(_AFTER_A_LABEL.finditer(text, endpos=LONGEST_NAME * 2))
        known = (mark for mark in marks if self._matcher.knows(text[: mark.start()]))
        if not marks or self._matcher.knows(text):
            return text, ""
        mark = next(known, marks[0])
        return text[: mark.start()], text[mark.end() :]

    def _is_an_answer(self, text: str) -> bool:
        return self._under == "name" and bool(understand(text, self._vocabulary).orders)

    def _is_a_deed_with_names(self, label: str, rest: str) -> bool:
        """In "A: Odo", A is the option even if a tribute is called so too."""
        listed = lists.is_a_list(rest, self._matcher)
        return listed and bool(self._deed(label).orders) and not self._deed(rest).orders

    def _deed(self, text: str) -> Meaning:
        return lists.deed_of(text, self._vocabulary)

    def _continues_the_list(self, text: str) -> bool:
        misspelt = self._could_be_a_name(text) and (
            lists.is_a_handle(text) or self._matcher.offers(text)
        )
        return lists.is_a_list(text, self._matcher) or bool(misspelt)

    def _could_be_a_name(self, text: str) -> bool:
        kinds = {token.kind for token in self._vocabulary.tokens(text[: LONGEST_NAME * 2])}
        short = len(text.split()) <= _MOST_WORDS_IN_A_NAME and len(text) <= LONGEST_NAME
        return short and bool(kinds & {"UNKNOWN", "HANDLE"}) and kinds <= _NAMELIKE

    def _a_name(self, line: Line, name: str, following: str) -> list[Message]:
        self._move("name", name)
        following = without_bullet(following)
        names_next = lists.is_a_list(self._label(following)[0], self._matcher)
        if following and (not names_next or self._is_an_answer(following)):
            return []
        same = self._matcher.certain(following) == self._matcher.certain(name)
        return [] if following and same else self._only_names(line, [name])

    def _only_names(self, line: Line, names: Sequence[str]) -> list[Message]:
        meaning = Meaning(doubt="There is only a name")
        return [
            Message(line.row, n, "", meaning, line.sent, line.day, group=ONLY_NAMES) for n in names
        ]

    def _a_list(self, line: Line, label: str, rest: str, following: str) -> list[Message]:
        if self._under == "name" and not (rest and lists.is_a_list(rest, self._matcher)):
            return []
        if rest and not self._could_be_a_name(label) and lists.is_a_list(rest, self._matcher):
            found = list(lists.listed_under(label, rest, line, self._vocabulary))
            if self._under == "name" and self._deed(line.text).orders:
                return []
            self._move("heading", label)
            return found or [Message(line.row, "", line.text)]
        if not rest and self._is_a_heading(line.text, following):
            self._move("heading", label)
            return [Message(line.row, "", line.text)]
        return lists.everyone_did(line, self._vocabulary)

    def _is_a_heading(self, text: str, following: str) -> bool:
        following = without_bullet(following)
        opens = self._under in ("", "heading") or text.endswith(":")
        names = self._continues_the_list(following)
        names &= not self._label(following)[1]
        return (
            opens and names and not self._leading_names(text)[0] and bool(self._deed(text).orders)
        )

    def _unnamed(self, line: Line, label: str, rest: str, following: str) -> list[Message]:
        """Read a line that does not open with a tribute's name and a colon."""
        text = line.text
        if self._under != "name":
            names = lists.names_in(text, self._matcher)
            if names[1:] and all(self._matcher.knows(n) or self._could_be_a_name(n) for n in names):
                self._move("", "")
                return self._only_names(line, names)
            names, said = self._leading_names(text)
            if names:
                self._move("label" if len(names) == 1 else "", names[0])
                return [self._said(line, name, said) for name in names]
        if rest and self._is_a_strangers_label(label):
            self._move("label", label)
            return [self._said(line, label, rest)]
        if not rest and self._could_be_a_name(label):
            return self._a_stranger(line, label, following)
        if self._under == "heading":
            self._move("", "")
        message = self._said(line, self._above, text)
        if self._leading_names(text)[0] not in ([], [self._above]) and not message.meaning.orders:
            return [replace(message, meaning=Meaning(doubt=SOMEONE_ELSE))]
        return [message]

    def _is_a_strangers_label(self, label: str) -> bool:
        meaning = understand(label, self._vocabulary)
        named = self._could_be_a_name(label) or (self._under != "name" and not meaning.orders)
        harmless = self._under and not meaning.doubt
        return named and not harmless and len(label) <= LONGEST_NAME

    def _a_stranger(self, line: Line, name: str, following: str) -> list[Message]:
        """Under a sender, a line of unknown words may be theirs, or the name of the next."""
        following = without_bullet(following)
        opens = following and not lists.is_a_list(self._label(following)[0], self._matcher)
        opens = opens and not self._leading_names(following)[0]
        if self._under == "name" and self._matcher.knows(self._above):
            message = self._said(line, self._above, line.text)
            self._or_else = name if opens else self._or_else
            return [message]
        if opens:
            self._move("name", name)
            return []
        self._move("", "")
        if line.text.endswith(":"):
            self._title, self._titled_by = f"It is under “{name}”, which is not understood", ""
            return []
        return self._only_names(line, [name])

    def _leading_names(self, text: str) -> tuple[list[str], str]:
        """Split "Pim and Odo ate" after its names."""
        names: list[str] = []
        end, joined = 0, True
        for token in self._vocabulary.tokens(text[:LONGEST_MESSAGE]):
            named = token.kind in ("NAME", "HANDLE") or (token.sense.names and not names)
            if joined and named and token.written[0].isalnum() | (token.written[0] == "@"):
                names, end, joined = [*names, token.written], token.end, False
            elif names and token.kind in ("AND", "PAUSE"):
                joined = True
            else:
                break
        rest = text[end:].lstrip(" \t,;|:=-–—")
        lettered = self._under == "label" and names and self._deed(names[0]).orders
        return ([], text) if not rest or lettered else (names, rest)
