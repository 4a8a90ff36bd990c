"""Telling what a message asks from what it says."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import tidy
from gamemaker.inbox.readers.clauses import MEALS, Clause
from gamemaker.inbox.readers.messages import ONLY_ASKS, UNCLEAR_NO
from gamemaker.inbox.readers.phrases import Phrase, phrases
from gamemaker.inbox.readers.tokens import Token
from gamemaker.orders.kinds import Request

_ALWAYS_ASKING = {"is", "are", "does", "isnt", "isn't"}
_ASKING = {"was", "were", "am", "do", "did", "can", "could", "should", "will", "would", "has"}
_ASKING |= {"have", "any", "anyone"}
_AFTER_WH = {"BE", "WILL", "MUCH", "TALLY", "HAVE"}
_ORDERING = {"eating", "drinking", "having", "place", "choosing", "buying", "getting", "treating"}
_ORDERING |= {"using", "giving", "attacking", "allying"}
_DEEDS = {"EAT", "DRINK", "BUY", "TREAT", "GIVE", "ATTACK", "ALLY", "FLEE"}
_TELLING = {*_DEEDS, *MEALS, "OPTION", "LETTER", "PLACE", "ITEM"}
_TELLING |= {"UNKNOWN", "UNCLEAR", "NOT", "YES", "NO"}


def _request(tokens: Sequence[Token], clause: Clause, text: str) -> Request:
    """The host reads its words, so a "no" beside them goes along."""
    quoted = [*tokens, *filter(None, [clause.denied])]
    words = text[min(each.start for each in quoted) : max(each.end for each in quoted)]
    return Request(words=tidy(words + ("?" if clause.asks else ""))[:LONGEST_SENTENCE])


def phrases_and_questions(parts: Sequence[Clause], text: str, *, polite: bool) -> Iterator[Phrase]:
    for clause in parts:
        found = [replace(each, polite=polite) for each in phrases(clause)]
        asked_for = clause.tokens and any("ASK" in each.lead for each in found)
        wishes = all(each.shape in ("attacking", "allying") for each in found)
        if _is_a_question(clause, found):
            request = _request(clause.tokens, clause, text)
            yield Phrase("question", clause, clause.tokens, orders=[request])
            continue
        for phrase in (each for each in found if each.shape == "other"):
            phrase.orders = [_request(phrase.tokens, clause, text)]
        if clause.asks and not (asked_for and (polite or wishes)):
            for phrase in found:
                phrase.doubt = phrase.doubt or ONLY_ASKS
        if clause.denied:
            marked = [each for each in found if each.shape != "choosing"] or found
            if len(marked) == 1 and marked[0].shape not in ("talk", "stray"):
                marked[0].negations += 1
            else:
                found.append(Phrase("stray", clause, [clause.denied], doubt=UNCLEAR_NO))
        yield from found


def _is_a_question(clause: Clause, found: Sequence[Phrase]) -> bool:
    """A question goes to the host whole, unless orders may have run on into it."""
    tokens = [each for each in clause.tokens if each.kind != "AND"]
    kinds = [each.kind for each in tokens]
    remark = all(each.shape == "talk" for each in found) and not clause.asks
    if len(tokens) < 2 or (remark and not (kinds[0] == "WH" and kinds[1] in _AFTER_WH)):
        return False
    first = tokens[0]
    word, done = first.written.lower(), sum(kind in _DEEDS for kind in kinds)
    inverted = kinds[1] in ("NAME", "THEY") or tokens[1].written.lower() in ("i", "you", "u")
    asking = word in _ALWAYS_ASKING or (word in _ASKING and (clause.asks or inverted))
    # "Can I eat?" and "how about B?" may be orders.
    ordering = first.kind == "ASK" or tokens[1].written.lower() in ("about", "bout", "not")
    if ordering and any(each.shape in _ORDERING for each in found):
        return False
    opens = first.kind in ("WH", "ASK") or asking or (clause.asks and not {*kinds} & _TELLING)
    return opens and done < 2 + clause.asks and (clause.asks or "LETTER" not in kinds[2:])
