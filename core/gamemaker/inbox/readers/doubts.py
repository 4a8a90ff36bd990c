"""Choosing the one doubt that the host is shown, and the words to mark."""

from collections.abc import Sequence
from dataclasses import replace

from gamemaker.common.text import listed
from gamemaker.inbox.readers import deeds
from gamemaker.inbox.readers.clauses import Clause
from gamemaker.inbox.readers.context import CHANGES, TAKEN_BACK
from gamemaker.inbox.readers.messages import SOMEONE_ELSE, Meaning
from gamemaker.inbox.readers.phrases import ANY_OPTION, Phrase
from gamemaker.inbox.readers.tokens import Token
from gamemaker.inbox.readers.words import Choice
from gamemaker.orders.kinds import Order, topic

AN_ANSWER = "That may be an answer"
_STRANGERS = ("UNKNOWN", "HANDLE", "UNCLEAR")
_SAME_DEED = {"using": "treating", "getting": "buying"}
_SAYS_NOTHING = {"I", "TO", "WITH", "BE", "WILL", "AND", "OR", "AT", "FROM", "IT", "ASIDE", "HAVE"}
_SAYS_NOTHING |= {"TODAY", "NOT", "BUT", "CHOOSE", "FILLER", "ONLY", "ANY"}


def with_doubts(
    orders: Sequence[Order],
    found: Sequence[Phrase],
    parts: Sequence[Clause],
    tokens: Sequence[Token],
) -> Meaning:
    doubted = [each for each in found if each.doubt]
    changes = [each for each in tokens if each.kind in CHANGES]
    denials = [each for each in found if each.strength == "ruled out" and not each.orders]
    retracts = bool(changes or any(p.has("NOT", "NO", "CROSS") or p.clause.denied for p in doubted))
    meaning = Meaning(orders, retracts=retracts)

    def doubt(words: str, marked: Sequence[Token]) -> Meaning:
        return replace(meaning, doubt=words, unread=[(t.start, t.end) for t in marked])

    strangers = [t for each in doubted for t in each.tokens if t.kind in _STRANGERS]
    if strangers:
        words = list(dict.fromkeys(f"“{each.written}”" for each in strangers))
        return doubt(
            f"{listed(words[:3])} {'are' if words[1:] else 'is'} not understood", strangers
        )
    if others := [
        t for p in doubted for t in p.tokens if p.shape == "stray" and t.kind in ("NAME", "THEY")
    ]:
        return replace(doubt(SOMEONE_ELSE, others), orders=())
    if doubted:
        return doubt(doubted[0].doubt, [token for each in doubted for token in each.tokens])
    answered = {topic(order) for order in orders}
    dangling = not parts[-1].tokens and parts[-1].after & CHANGES
    if dangling or (any(t.kind == "RETRACT" for t in changes) and "answer" not in answered):
        return doubt(TAKEN_BACK, changes)
    done = {_SAME_DEED.get(each.shape, each.shape) for each in found if each.orders}
    contradicted = any(_SAME_DEED.get(each.shape, each.shape) in done for each in denials)
    if contradicted or (denials and changes):
        return doubt(TAKEN_BACK, denials[0].tokens)
    asking = {id(t) for p in found if p.shape == "question" for t in p.tokens}
    if echoes := [t for t in tokens if id(t) not in asking and _echoes(t, answered)]:
        return doubt(AN_ANSWER, echoes)
    if bare := _bare_assent(found, tokens):
        return doubt("It is not clear what this says yes to", bare)
    instead = changes or any("INSTEAD" in part.after for part in parts)
    return replace(meaning, retracts=bool(instead) and not all(map(topic, orders)))


def _bare_assent(found: Sequence[Phrase], tokens: Sequence[Token]) -> Sequence[Token]:
    """A bare "yes" or "I did" answers something that is not in the message."""
    empty = [each for each in found if each.shape == "talk" and not each.has("TALK")]
    for phrase in empty:
        if phrase.tokens[-1].kind == "WILL" and phrase.tokens[-1].written.lower() in ("did", "do"):
            return phrase.tokens
    # In "B yes yes" they answer the host's own list, which may be of food and water.
    yeses = [t for t in tokens if t.kind == "YES"]
    if len(yeses) > max(1, sum(bool(each.orders) for each in found)) and yeses[0] is not tokens[0]:
        return yeses
    assent = [t for t in tokens if t.kind in ("YES", "WILL", "GO") and t.written.isalpha()]
    return assent if len(empty) == len(found) else ()


def _echoes(token: Token, answered: set[str]) -> bool:
    echo = Choice(token.sense.poll, "") if token.kind == "POLL" else token.sense.echo
    telling = token.kind not in _SAYS_NOTHING and token.written.lower() not in ANY_OPTION
    return bool(echo and telling and topic(deeds.chosen(echo)) not in answered)
