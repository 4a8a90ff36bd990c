"""A host's own list: a line for each tribute, names under each deed, or a poll's voters."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gamemaker.common.limits import LONGEST_NAME, LONGEST_OPTION
from gamemaker.inbox import grammar
from gamemaker.inbox.layouts.chats import Line, is_a_handle, is_the_apps_own
from gamemaker.inbox.matching import Matcher, without_bullet
from gamemaker.inbox.messages import LONGEST_MESSAGE, ONLY_A_NAME, Message
from gamemaker.inbox.words import Vocabulary
from gamemaker.orders.kinds import Order

DAY = re.compile(
    r"(?i)\W*(?:(?:sponsors|orders)\W+(?:for )?)?day ?(\d{1,3})"
    r"(?:\s(?:replies|orders|answers|sponsors|tally))?\W*"
)
ANOTHER_DAY = re.compile(r"(?i)\b(?:yesterday|tomorrow|tmrw|last|next|earlier|later|previous|old)")
_TODAYS = re.compile(
    r"(?i)\W*(?:today['’]?s? ?)?(?:replies|orders|answers|choices)?(?: for today)?\W*"
)
_BETWEEN = re.compile(r"(?i)[,;&+/|\t]|\sand\s|\s(?=@)")
_AFTER_A_LABEL = re.compile(r"\s*(?:[:=]>?|->|→)\s*|\s+[-–—]\s+|\t+")
_NOBODY = re.compile(r"(?i)(?:no ?(?:one|body)|none|n/a|[-–—])\.?")
_MOST_WORDS_IN_A_NAME, _MOST_WORDS_OF_NAMES = 4, 24
_NO_COLON = "It has no colon after its name, so it may be someone else's words"


def deed_of(label: str, vocabulary: Vocabulary) -> tuple[Order, ...]:
    """Read "Who ate (12)", "Voted B" or "Water" as what those under it did."""
    if len(label) > LONGEST_OPTION + LONGEST_NAME:
        return ()
    words = re.sub(r"(?i)^who\s|\(\d+\)|[?:]+$", "", label).strip()
    return grammar.read(words, vocabulary) or grammar.read(f"{words}: yes", vocabulary) or ()


def names_in(text: str, vocabulary: Vocabulary) -> list[str]:
    """Return each name of a list as it was written, if at least half of them are known."""
    matcher = vocabulary.setting.matcher
    if matcher.knows(text):
        return [text]
    if len(text) > LONGEST_MESSAGE * 10:
        return []
    names: list[str] = []
    for piece in filter(None, (each.strip(" .!") for each in _BETWEEN.split(text))):
        words = piece.split()
        names += words if not matcher.knows(piece) and all(map(matcher.knows, words)) else [piece]
    strangers = [name for name in names if not matcher.knows(name)]
    is_a_list = sum(name[0] != "@" for name in strangers) * 2 <= len(names)
    is_a_list = is_a_list and all(_could_be_a_name(name, vocabulary) for name in strangers)
    return list(dict.fromkeys(names)) if is_a_list else []


def _could_be_a_name(text: str, vocabulary: Vocabulary) -> bool:
    """It is short, and has none of the grammar's words."""
    if len(text) > LONGEST_NAME or len(text.split()) > _MOST_WORDS_IN_A_NAME:
        return False
    return all(each.has("NAME", "BREAK") or not each.senses for each in vocabulary.tokens(text))


def is_under_names(lines: Sequence[Line], vocabulary: Vocabulary) -> bool:
    """Whether names stand above what they wrote, and not beside it or below a deed."""
    matcher = vocabulary.setting.matcher
    texts = [without_bullet(text) for _, text in lines if not is_the_apps_own(text, vocabulary)]
    texts = [text.partition(" replied to ")[0] for text in texts]
    alone = [matcher.knows(text.removesuffix(":")) or is_a_handle(text) for text in texts]
    heads = sum(name and not following for name, following in pairwise(alone))
    labels = sum(matcher.knows(_split(text, matcher)[0]) for text in texts) - sum(alone)
    if heads <= max(labels, 0):
        return False
    opens_a_list = not alone[0] and (texts[0].endswith(":") or deed_of(texts[0], vocabulary))
    return not (opens_a_list and alone[-1])


def _split(text: str, matcher: Matcher) -> tuple[str, str]:
    """Split at the first colon or dash, unless that is part of a name."""
    marks = list(_AFTER_A_LABEL.finditer(text, endpos=LONGEST_NAME * 2))
    if not marks or matcher.knows(text):
        return text, ""
    mark = next((each for each in marks if matcher.knows(text[: each.start()])), marks[0])
    return text[: mark.start()], text[mark.end() :]


def messages(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Message]:
    reader = _Reader(vocabulary, lines)
    for line, following in zip(lines, [*(each.text for each in lines[1:]), ""], strict=True):
        if not is_the_apps_own(line.text, vocabulary):
            reader.read(line, without_bullet(following))
    return reader.found


class _Reader:
    def __init__(self, vocabulary: Vocabulary, lines: Sequence[Line]) -> None:
        self._vocabulary, self._matcher = vocabulary, vocabulary.setting.matcher
        splits = (_split(without_bullet(text), self._matcher) for _, text in lines)
        self._has_colons = any(rest and self._matcher.knows(label) for label, rest in splits)
        self.found: list[Message] = []
        self._heading = self._title = ""
        self._day: int | None = None
        self._goes_on = False
        """Whether a line with no name of its own belongs to the last message."""

    def read(self, line: Line, following: str) -> None:
        text = line.text if self._matcher.knows(line.text) else without_bullet(line.text)
        if found := self._named(Message(line.row, "", text, day=self._day), following):
            doubt = f"It is under “{self._title}”" if self._title else ""
            self.found += [
                replace(m, doubt=doubt, group=doubt) if doubt and not m.doubt else m for m in found
            ]
        elif found is not None:
            self._goes_on = False
        elif self._goes_on:
            self.found[-1] = replace(self.found[-1], text=f"{self.found[-1].text}\n{text}")
        else:
            self.found.append(Message(line.row, "", text, day=self._day))
            self._heading = ""

    def _named(self, line: Message, following: str) -> list[Message] | None:
        """Return what a line says of the tributes it names, or None if it cannot be placed."""
        text, matcher = line.text, self._matcher
        if len(text) > LONGEST_MESSAGE * 10:
            return None
        label, rest = _split(text, matcher)
        listed = names_in(rest, self._vocabulary) if rest else []
        deed = deed_of(label, self._vocabulary) if listed or _NOBODY.fullmatch(rest) else ()
        if deed and not (matcher.knows(label) and grammar.read(rest, self._vocabulary)):
            self._heading = label
            return self._listed(line, listed)
        if rest and (names := names_in(label, self._vocabulary)):
            return self._each(line, names, rest)
        if not rest and (names := names_in(label, self._vocabulary) or self._a_stranger(label)):
            return self._listed(line, names)
        if not rest and self._is_a_title(label, following, text.endswith(":")):
            return []
        if rest and len(label.split()) <= _MOST_WORDS_IN_A_NAME and not self._is_an_order(text):
            self._heading = label if listed else ""
            return self._listed(line, listed) if listed else self._each(line, [label], rest)
        names, rest = _leading_names(text, matcher)
        doubt = _NO_COLON if self._has_colons else ""
        return self._each(replace(line, doubt=doubt, group=doubt), names, rest) if names else None

    def _is_an_order(self, text: str) -> bool:
        return self._goes_on and grammar.read(text, self._vocabulary) is not None

    def _a_stranger(self, text: str) -> list[str]:
        """Among names alone, a handle or a near miss is one more."""
        in_a_list = not self._goes_on and _could_be_a_name(text, self._vocabulary)
        return [text] if in_a_list and (is_a_handle(text) or self._matcher.offers(text)) else []

    def _is_a_title(self, label: str, following: str, has_a_colon: bool) -> bool:
        """Take note of a line that bears on those below it."""
        if day := DAY.fullmatch(label):
            self._day, self._title, self._heading = int(day[1]), "", ""
        elif _TODAYS.fullmatch(label) and re.search(r"\w", label):
            self._title = self._heading = ""
        elif deed_of(label, self._vocabulary) and names_in(following, self._vocabulary):
            self._heading = label
        elif (ANOTHER_DAY.search(label) and not self._goes_on) or has_a_colon:
            self._title, self._heading = label[:LONGEST_NAME], ""
        else:
            return False
        return True

    def _each(self, line: Message, names: Sequence[str], text: str) -> list[Message]:
        self._heading, self._goes_on = "", len(names) == 1
        return [replace(line, who=name, text=text) for name in names]

    def _listed(self, line: Message, names: Sequence[str]) -> list[Message]:
        self._goes_on = False
        orders = deed_of(self._heading, self._vocabulary)
        doubt = "" if orders else ONLY_A_NAME
        said = replace(
            line, text=self._heading, orders=orders, doubt=doubt, group=doubt + self._heading
        )
        return [replace(said, who=name) for name in names]


def _leading_names(text: str, matcher: Matcher) -> tuple[list[str], str]:
    """Split "Pim and Odo ate" after its names."""
    ends = [each.start() for each in re.finditer(r"[\s,;|]+", text[: LONGEST_NAME * 3])]
    for end in reversed(ends[:_MOST_WORDS_OF_NAMES]):
        names = [each.strip() for each in _BETWEEN.split(text[:end])]
        if all(map(matcher.knows, names)):
            return list(dict.fromkeys(names)), text[end:].lstrip(" \t,;|")
    return [], text
