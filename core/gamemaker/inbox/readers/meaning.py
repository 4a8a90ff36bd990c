"""Reading a player's message as orders. Every word is accounted for, or it is a doubt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gamemaker.inbox.readers import deeds
from gamemaker.inbox.readers.asking import phrases_and_questions
from gamemaker.inbox.readers.clauses import clauses, meaningful
from gamemaker.inbox.readers.context import (
    check_neighbours,
    drop_the_stranded,
    leave_out_other_days,
    spread_negation,
    together,
)
from gamemaker.inbox.readers.doubts import AN_ANSWER, with_doubts
from gamemaker.inbox.readers.messages import Meaning
from gamemaker.inbox.readers.phrases import Phrase
from gamemaker.inbox.readers.tokens import Setting, Token, Vocabulary
from gamemaker.inbox.readers.words import is_a_thing
from gamemaker.orders.kinds import Order, topic

LONGEST_MESSAGE = 2000


def understand(text: str, vocabulary: Vocabulary, sender: str = "") -> Meaning:
    if len(text) > LONGEST_MESSAGE:
        return Meaning(doubt=f"It is longer than {LONGEST_MESSAGE:,} characters")
    every = vocabulary.tokens(text)
    tokens = meaningful(every)
    _find_the_sender(tokens, sender)
    parts = clauses(tokens)
    found = list(
        phrases_and_questions(parts, text, polite=any(each.kind == "PLEASE" for each in every))
    )
    before = None
    for phrase in found:
        spread_negation(phrase, before)
        deeds.read(phrase, before, vocabulary.setting, sender)
        check_neighbours(phrase, before)
        before = phrase
    leave_out_other_days(found)
    drop_the_stranded(found)
    orders = together(found)
    if field := _left_open(orders, vocabulary.setting):
        _doubt_what_may_settle(found)
    meaning = with_doubts(orders, found, parts, tokens)
    opens_with_a_picture = every and every[0].kind == "FILLER" and is_a_thing(every[0].written)
    if field and orders and opens_with_a_picture and not meaning.doubt:
        return replace(meaning, doubt=AN_ANSWER, unread=[(every[0].start, every[0].end)])
    return meaning


def _left_open(orders: Sequence[Order], setting: Setting) -> str:
    """Return the day's choice, if the message has not made it."""
    made = {topic(order) for order in orders}
    wanted = (["answer"] if setting.options else []) + (["cornucopia"] if setting.day == 1 else [])
    return "" if made & {*wanted} else next(iter(wanted), "")


def _doubt_what_may_settle(found: Sequence[Phrase]) -> None:
    """ "I'm going" or "I slip into the dark" may make that choice in other words."""
    for phrase in (each for each in found if each.shape in ("talk", "other")):
        if phrase.has("GO", "ACT") or (phrase.has("PROP") and phrase.has("I")):
            phrase.doubt = phrase.doubt or AN_ANSWER


def _find_the_sender(tokens: Sequence[Token], sender: str) -> None:
    """Their own name is "I", and so is "we", or "she" after it, if nobody else is named."""
    named = False
    for before, token in pairwise(tokens):
        if before.written.lower() == "for" and token.sense.names == (sender,):
            before.kind = token.kind = "ARTICLE"
            named = True
    others = any(t.kind in ("NAME", "WHOSE") and t.sense.names != (sender,) for t in tokens)
    for token in tokens:
        word = token.written.lower()
        if token.kind in ("NAME", "WHOSE") and token.sense.names == (sender,):
            token.kind, named = "I", True
        elif token.kind == "THEY" and not others and (word == "we" or (named and word != "us")):
            token.kind = "I"
        elif token.kind == "HANDLE" and tokens[1:] and token is tokens[0]:
            token.kind = "ARTICLE"  # It is whom they are writing to.
