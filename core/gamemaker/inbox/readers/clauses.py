"""Dividing a message's tokens into clauses, and settling the words that depend on their place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from gamemaker.inbox.readers.tokens import Token
from gamemaker.inbox.readers.words import Choice, Sense, codes, pattern

MEALS = {"EAT", "DRINK", "FOOD", "WATER", "FOOD_PICTURE", "WATER_PICTURE"}
OPTIONS = {"OPTION", "LETTER"}
_BREAKS = {"PAUSE", "COLON", "BUT", "BECAUSE", "STOP", "QUESTION"}
_FACTS_OF = {"YES", "NO", "CROSS"}
_MARKED = {*MEALS, "PLACE", "FLEE", "OPTION", "POLL", "TREAT", "WOUND"}
_THINGS = {"FOOD", "WATER", "ITEM", "WOUND", "WHICH_WOUND", "SOURCE", "TALK", "UNKNOWN", "MUCH"}
_THINGS |= {"PROP", "ACT"}
_INTENSIFIED = {"TALK", "MUCH", "HUNGRY", "THIRSTY"}
_FROM_TO = pattern("(ASK|I|WANT|TO|IT|CHOOSE)* FROM (OPTION|LETTER|PLACE|FLEE)+ TO")
_BEFORE_A_NAME = {"GIVE", "ATTACK", "ALLY", "SPONSOR"}
_SCAFFOLD = {"I", "WILL", "WANT", "GO", "CHOOSE", "BE", "TO", "WITH", "TODAY"}


@dataclass
class Clause:
    tokens: list[Token] = field(default_factory=list)
    after: set[str] = field(default_factory=set)
    """The kinds of break, and of change of mind, that come before it."""
    asks: bool = False
    denied: Token | None = None
    """A cross or a "no" that follows it."""


def meaningful(tokens: Sequence[Token]) -> list[Token]:
    """Drop what is harmless, once each word that could be two things has been made one."""
    ticks = any(each.kind == "YES" for each in tokens)
    kept = [each for each in tokens if each.kind not in ("FILLER", "PLEASE") or _is_option(each)]
    kept = _without_numbering(kept)
    kinds = ["STOP", "STOP", *(each.kind for each in kept), "STOP"]
    for at, token in enumerate(kept):
        earlier, before, _, after = kinds[at : at + 4]
        word = token.written.lower()
        aimed = before in _BEFORE_A_NAME or (before in ("TO", "WITH") and earlier != "GO")
        if token.sense.names and (aimed or (token.written.istitle() and word[1:])):
            token.kind = "NAME"
        elif word == "a":
            _settle_a(token, before, kept[at + 1 : at + 2])
        elif word == "them" and before in ("EAT", "DRINK", "USE"):
            token.kind = "IT"
        elif token.kind == "FIND" and word.startswith("hunt") and after == "NAME":
            token.kind = "ATTACK"
        elif word == "one" and after in ("FOOD", "WATER", "ITEM") and token.kind == "IT":
            token.kind, token.sense = "NUMBER", Sense("NUMBER", 1)
        elif (word == "n" and (after in _BREAKS or before == "COLON")) or (
            word == "x" and ticks and not all(t.written.isalpha() for t in kept if t.kind == "YES")
        ):
            token.kind = "CROSS"
        elif token.kind in ("NO", "CROSS"):
            token.kind = _kind_of_no(token, earlier, before, after)
        elif (word == "so" and after in _INTENSIFIED and before not in MEALS | OPTIONS) or (
            token.kind == "TO" and before in _FACTS_OF
        ):
            token.kind = "ARTICLE"
    return kept


def _without_numbering(tokens: Sequence[Token]) -> list[Token]:
    """Read "1. B 2. ate" as two clauses."""
    numbers = [a for a, b in pairwise(tokens) if a.kind == "NUMBER" and b.written in (".", ")")]
    # The "1." that opens a line has already gone, as a list's bullet.
    values = [each.value for each in numbers if each.value != 1]
    counts = values and values == [*range(2, len(values) + 2)]
    counts = counts and tokens[-2] not in numbers
    return [each for each in tokens if not (counts and each in numbers)]


def _kind_of_no(token: Token, earlier: str, before: str, after: str) -> str:
    """The "no" of "wait no, B" changes a mind. In "wait no cornucopia" it may also deny."""
    if before == "CHANGE" and after not in ("FOOD", "WATER"):
        return "UNCLEAR" if after in _MARKED - {"OPTION", "FLEE"} else "CHANGE"
    alone = before == "BUT" or (earlier in OPTIONS and before in ("PAUSE", "STOP"))
    alone &= after in ("PAUSE", "STOP", "CHANGE")
    return "CHANGE" if alone and token.written.isalpha() and not _is_option(token) else token.kind


def _is_option(token: Token) -> bool:
    return isinstance(token.value, Choice) and token.kind != "OPTION"


def _settle_a(token: Token, before: str, following: Sequence[Token]) -> None:
    """Tell the answer A from the "a" of "a bandage". Where it could be either, it is an echo."""
    after = following[0] if following else None
    if after is None or (before == "CHOOSE" and after.kind not in _THINGS):
        return
    taking = before in ("HAVE", "GO", "FIND", "BUY", "GIVE", "NAME", "USE", "EAT", "DRINK")
    if after.kind in ("EAT", "DRINK"):
        noun = not (after.sense.past or after.written.lower().endswith("ing"))
        article = noun and before in ("HAVE", "GO", "FIND")
        # "Not a sip" denies a drink, and "not A drink" an answer.
        if noun and before in ("NOT", "NO"):
            token.kind = "UNCLEAR"
    elif after.written.lower() in ("food", "water"):
        article = taking
    else:
        article = after.kind in _THINGS or (
            after.kind in (*OPTIONS, "TOPIC") and before not in _BREAKS
        )
        article |= after.kind == "ASIDE" and token.written == "a"
    if article:
        opens = before in _BREAKS or before in ("WITH", "CHOOSE")
        token.kind, token.sense = (
            "ARTICLE",
            Sense("ARTICLE", echo=Choice("", "A") if opens else None),
        )


def clauses(tokens: Sequence[Token]) -> list[Clause]:
    found = [Clause(after={"STOP"})]
    tokens = [each for each in tokens if each.kind != "ARTICLE"]
    for at, token in enumerate(tokens):
        clause, following = found[-1], tokens[at + 1 : at + 3]
        if token.kind in ("CHANGE", "RETRACT"):
            _change_of_mind(found, token, last=not following or following[0].kind in _BREAKS)
        elif token.kind not in _BREAKS:
            clause.tokens.append(token)
        elif clause.tokens and (glue := _glue(clause.tokens[-1], token, following)):
            clause.tokens.append(replace(token, kind=glue))
        elif clause.tokens:
            clause.asks = token.kind == "QUESTION"
            found.append(Clause(after={token.kind, "STOP" if clause.asks else token.kind}))
        else:
            clause.after.add(token.kind)
            if token.kind == "QUESTION" and len(found) > 1:
                found[-2].asks = True
    return [part for clause in found for part in _marked(_chosen(_changed_to(clause)))]


def _changed_to(clause: Clause) -> Clause:
    """Of "change me from A to B", only B is left."""
    found = _FROM_TO.match(codes(each.kind for each in clause.tokens))
    if found and "CHANGE" in clause.after:
        clause.tokens = clause.tokens[found.end() :]
    return clause


def _change_of_mind(found: list[Clause], token: Token, *, last: bool) -> None:
    clause = found[-1]
    said = any(each.kind not in {*_SCAFFOLD, "NOT", "ASK"} for each in clause.tokens)
    if said and last and token.written.lower() in ("instead", "actually"):
        clause.after.add("INSTEAD")
    elif said:
        found.append(Clause(after={token.kind}))
    else:
        clause.after.add(token.kind)


def _glue(before: Token, token: Token, following: Sequence[Token]) -> str:
    """Return what a colon means if it joins its two sides, as in "food: no" and "feast: A"."""
    after = following[0] if following else None
    if after is None or token.kind not in ("COLON", "QUESTION"):
        return ""
    ends = len(following) == 1 or following[1].kind in _BREAKS
    marks = before.kind in _MARKED and after.kind in {*_FACTS_OF, "NOT", "NOTHING"}
    if marks and (ends or (after.kind in _FACTS_OF and token.written in ":=")):
        return "IS"
    if token.kind == "QUESTION":
        return ""
    if before.sense.poll and after.kind in OPTIONS:
        return "TO"
    going = before.kind == "PLACE" and after.kind in ("GO", "FLEE") and ends
    return "TO" if going or before.kind in ("BUY", "ATTACK", "ALLY") else ""


def _chosen(clause: Clause) -> Clause:
    """An option that is an everyday word, such as "Yes", counts where it stands alone."""
    rest = [each for each in clause.tokens if each.kind not in _SCAFFOLD or _is_option(each)]
    if len(rest) == 1 and _is_option(rest[0]) and rest[0].kind not in MEALS:
        rest[0].kind = "OPTION"
    clause.tokens = [each for each in clause.tokens if each.kind not in ("FILLER", "PLEASE")]
    return clause


def _marked(clause: Clause) -> Iterator[Clause]:
    """Cut a clause at its ticks and crosses, if it is plain which side each belongs to."""
    tokens, kinds = clause.tokens, [each.kind for each in clause.tokens]
    in_words = kinds[-1:] in (["YES"], ["NO"], ["CROSS"]) and tokens[-1].written.isalpha()
    marks = [
        at
        for at, kind in enumerate(kinds)
        if kind in ("YES", "CROSS") or kinds[at - 1 : at] == ["IS"] or (kind == "NO" and in_words)
    ]
    follow = bool(marks) and (marks[-1] == len(kinds) - 1 or "IS" in kinds)
    lead = bool(marks) and not follow and not _MARKED.intersection(kinds[: marks[0]]) - OPTIONS
    crosses = [tokens[at] for at in marks if kinds[at] != "YES"]
    # "nah im eating" is no cross before a deed.
    if not marks or (crosses and not follow and (not lead or crosses[0].written.isalpha())):
        yield clause
        return
    for start, end in zip([-1, *marks], [*marks, len(kinds)], strict=True):
        part = Clause([t for t in tokens[start + 1 : end] if t.kind != "IS"], asks=clause.asks)
        part.after = clause.after if start < 0 else {"PAUSE"}
        beside = end if follow else start
        mark = tokens[beside] if beside in marks else None
        if mark:
            # The "yes" of "ate: yes" is no answer to a question of yes or no.
            mark.sense = mark.sense._replace(echo=None) if follow and part.tokens else mark.sense
            part.denied = None if mark.kind == "YES" else mark
            for each in part.tokens:
                each.kind = each.kind.removesuffix("_PICTURE")
        yield part
