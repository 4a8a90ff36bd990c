"""Reading a host's list by deed, such as "Ate: Pim, Odo" or "Everyone drank but Juno"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.inbox.readers.chat import Line
from gamemaker.inbox.readers.matching import Matcher, without_bullet
from gamemaker.inbox.readers.meaning import understand
from gamemaker.inbox.readers.messages import Meaning, Message, report
from gamemaker.inbox.readers.tokens import Vocabulary
from gamemaker.orders.kinds import Order, topic

_BETWEEN = re.compile(r"(?i)[,;&+/|\t]|\sand\s|\s(?=@)")
_EVERYONE = r"(?:every(?:one|body)|all(?: tributes)?)"
_EXCEPT = r",?\s(?:except(?: for)?|but(?: not)?|apart from|besides|other than)\s"
_ALL_NAMED = re.compile(rf"(?i){_EVERYONE}(?:{_EXCEPT}(?P<but>.+?))?\.?")
_ALL_DID = re.compile(rf"(?i){_EVERYONE}:?\s(?P<deed>.+?)(?:{_EXCEPT}(?P<but>.+?))?\.?")
_NOBODY = re.compile(r"(?i)(?:no ?(?:one|body)|none|n/a|[-–—])\.?")
_NOT_NAMES = {"NOT", "NO", "CROSS", "EARLIER", "LATER", "QUESTION", "OR", "CHANGE", "RETRACT"}
_NOT_NAMES |= {"EAT", "DRINK", "BUT", "NOTHING"}


def names_in(text: str, matcher: Matcher) -> list[str]:
    """Split a list of names, each as it was written."""
    if matcher.knows(text):
        return [text]
    names: list[str] = []
    for piece in filter(None, (each.strip(" .!") for each in _BETWEEN.split(text))):
        words = piece.split()
        names += words if not matcher.knows(piece) and all(map(matcher.knows, words)) else [piece]
    return names


def is_a_handle(text: str) -> bool:
    return bool(re.fullmatch(r"@\S+|[^\s\d]\S*?(?:[\d_]|\.\w)\S*", text))


def is_a_list(text: str, matcher: Matcher) -> bool:
    general = _ALL_NAMED.fullmatch(text) or _NOBODY.fullmatch(text)
    return bool(general) or any(map(matcher.knows, names_in(text, matcher)))


def deed_of(heading: str, vocabulary: Vocabulary) -> Meaning:
    """Read "Who ate (12)" or "Voted B" as what those under it did."""
    words = re.sub(r"(?i)^(?:(?:those|people|tributes) )?who\s|\(\d+\)|[?:]+$", "", heading)
    return understand(words, vocabulary)


def everyone_did(line: Line, vocabulary: Vocabulary) -> list[Message]:
    found = _ALL_DID.fullmatch(line.text)
    if not found or not deed_of(found["deed"], vocabulary).orders:
        return []
    names = f"everyone but {found['but']}" if found["but"] else "everyone"
    return list(listed_under(found["deed"], names, line, vocabulary))


def listed_under(heading: str, names: str, line: Line, vocabulary: Vocabulary) -> Iterator[Message]:
    setting, meaning = vocabulary.setting, deed_of(heading, vocabulary)
    if _NOBODY.fullmatch(names := without_bullet(names)):
        return
    everyone = _ALL_NAMED.fullmatch(names)
    written = names_in(everyone["but"] or "" if everyone else names, setting.matcher)
    strangers = [each for each in written if not setting.matcher.certain(each)]
    if (everyone and strangers) or any(_is_no_name(each, vocabulary) for each in strangers):
        meaning = replace(meaning, doubt=f"“{strangers[0][:LONGEST_NAME]}” is not a name")
    message = Message(line.row, "", heading, meaning, line.sent, line.day, group=f"“{heading}”")
    if everyone:
        excepted = set(map(setting.matcher.certain, written))
        yield from (replace(message, who=name) for name in setting.living if name not in excepted)
        others = replace(meaning, orders=opposite(meaning.orders), unread=())
        message = replace(message, text=f"Not: {heading}", meaning=others)
    yield from (replace(message, who=name) for name in written)


def _is_no_name(written: str, vocabulary: Vocabulary) -> bool:
    return any(token.kind in _NOT_NAMES for token in vocabulary.tokens(written))


def opposite(orders: Sequence[Order]) -> list[Order]:
    """Return what a "no" to one yes-or-no report says. To anything else it says nothing."""
    if len(orders) != 1 or (field := topic(orders[0])) not in ("ate", "drank", "cornucopia"):
        return []
    return [report(field, not getattr(orders[0], field))]
