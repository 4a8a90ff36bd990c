"""Giving each message of a chat its orders, or its doubt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamemaker.inbox import grammar
from gamemaker.inbox.messages import NOT_UNDERSTOOD, ONLY_A_NAME, Message
from gamemaker.inbox.words import Vocabulary

_MOST_LINES_TRIED, _LONGEST_QUOTE = 20, 60
_A_FACE = re.compile(
    r"\W*?[❤♥\U0001f44d\U0001f493-\U0001f49f\U0001f5a4\U0001f600-\U0001f64f\U0001f90d-\U0001f97a]"
)
_UNFINISHED = "_NOT", "_I", "_WILL", "_GO", "_CHOOSE", "_BUY", "_GIVE", "_OR", "_TO", "_COLON"
_LEADS_ON = re.compile(r"(?i)\b(?:should|would|might|could|can|said|says|if|maybe|never)$")


def understood(chat: Sequence[Message], words: Vocabulary) -> Iterator[Message]:
    last: dict[str, Message] = {}
    for message in (part for each in chat for part in _read(each, words)):
        before = last.get(message.who)
        if before and message.orders and _is_unfinished(before, words):
            doubt = f"It may go on from “{before.text[-_LONGEST_QUOTE:]}”"
            message = message.doubted(doubt)
        last[message.who] = message
        yield message


def _is_unfinished(message: Message, words: Vocabulary) -> bool:
    """Some send "don't" and "buy water" as two messages."""
    if message.doubt != NOT_UNDERSTOOD:
        return False
    ending = message.text[-_LONGEST_QUOTE:]
    return bool(_LEADS_ON.search(ending)) or any(
        t.has(*_UNFINISHED) for t in words.tokens(ending)[-1:]
    )


def _read(message: Message, words: Vocabulary) -> Iterator[Message]:
    """Cut off the plain lines that a message opens with. What follows them then holds them."""
    if message.orders or message.doubt == ONLY_A_NAME:
        yield message
        return
    sender, lines = words.setting.matcher.certain(message.who) or "", message.text.split("\n")
    for end in (len(lines), *range(min(len(lines) - 1, _MOST_LINES_TRIED), 0, -1)):
        text = "\n".join(lines[:end])
        orders = grammar.read(text, words, sender)
        # A picture of a mountain may be an answer, which a heart is not.
        if orders or (orders is not None and (re.search(r"\w", text) or _A_FACE.match(text))):
            yield replace(message, text=text, orders=orders, doubt=message.doubt if orders else "")
            break
    else:
        end = 0
    if lines[end:]:
        yield replace(message, text="\n".join(lines[end:]), doubt=NOT_UNDERSTOOD, group="")
