"""Reading one line of a tally, or one sponsor's comment, such as "Rue +5 from Mags"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gamemaker.common.text import tidy
from gamemaker.inbox.readers.lists import is_a_handle
from gamemaker.inbox.readers.meaning import LONGEST_MESSAGE, understand
from gamemaker.inbox.readers.messages import WHICH_DAY, Gain, Meaning
from gamemaker.inbox.readers.tokens import Token, Vocabulary
from gamemaker.inbox.readers.words import ELSEWHEN, Sense, codes, pattern

NO_GAIN = "It may not be a gain. To take sponsors away, make a correction"
AGAINST = {"LOSS", "SPEND", "BUY", "USE", "NOT", "NO", "CROSS", "RETRACT", "MINUS"}
Pledges = list[tuple[str, Meaning]]
"""Each with its receiver, as written."""

_WHO = "(?P<who>(NAME|STRANGER) ((AND|PAUSE)+ (NAME|STRANGER))*)"
_AMOUNT = "(AND? (?P<count>NUMBER) (SPONSORS|SPONSOR|CHOOSE)?)"
_GAP = "(COLON|ARROW|PAUSE)*"
_GIVER = f"((?P<giver>NAME|STRANGER) {_GAP})?"
_WISH = "(I|WILL|WANT|BE|TO|ASK|GO|TODAY)*"
_END = "(EACH|TODAY|TOTAL|SPONSORS|BOTH|PAUSE|STOP)*"
_SHAPES = [
    pattern(f"{shape} {_END} (?=$|(?<=PAUSE)|(?<=STOP))")
    for shape in (
        f"{_WHO} {_GAP} (EACH|BOTH|TODAY|TOTAL|HAVE|FIND|SPONSORS|COLON)* {_AMOUNT}",
        f"(GIVE)? {_AMOUNT} (EACH|TODAY)* (TO|GO TO|{_GAP}) {_WHO}",
        f"{_GIVER} {_WISH} (GIVE|SPONSOR) {_AMOUNT} EACH? TO {_WHO}",
        f"{_GIVER} {_WISH} (GIVE|SPONSOR|SPONSORS) (TO|COLON)? {_WHO} (WITH|TO|{_GAP}) {_AMOUNT}",
        f"{_GIVER} {_WISH} (?P<one>SPONSOR|SPONSORS(?!TO)) (GO? TO|COLON)? {_WHO}"
        f" (?!{_GAP} AND? NUMBER)",
        f"(?P<giver>NAME|STRANGER) (ARROW|TO) {_WHO} {_GAP} {_AMOUNT}",
        f"(?P<giver>NAME|STRANGER) {_GAP} {_AMOUNT} EACH? TO {_WHO}",
        f"(?P<giver>FAN) {_GAP} {_WHO} {_GAP} {_AMOUNT}",
    )
]
_GAINING = re.compile("g[eo]t|gain|earn|receive|collect")
_ONE = ("one", "a", "an", "another")


def pledges(text: str, vocabulary: Vocabulary, giver: str = "") -> Pledges:
    if len(text) > LONGEST_MESSAGE:
        return [("", understand(text, vocabulary))]
    tokens = tally_tokens(text, vocabulary)
    parts = _parts(tokens)
    if parts[1:]:
        found = [_fitted(part, text, vocabulary, giver) for part in parts]
        if all(found):
            return [pledge for each in found for pledge in each]
    return _fitted(tokens, text, vocabulary, giver) or [_doubt(tokens, text)]


def tally_tokens(text: str, vocabulary: Vocabulary) -> list[Token]:
    """Return the tokens that count, with each run of unknown words as one stranger."""
    every, kept = vocabulary.tokens(text), list[Token]()
    named = any(token.kind == "NAME" for token in every)
    for token, following in zip(every, [*every[1:], None], strict=False):
        token.kind = _kind(token, following, text, named=named)
        if token.kind == "NUMBER" and token.written.lower() in _ONE:
            token.sense = Sense("NUMBER", 1)
        last = kept[-1] if kept else None
        kinds = {token.kind, last.kind if last else ""}
        apart = last and ("@" in last.written + token.written or "FAN" in kinds)
        if last and "STRANGER" in kinds and kinds <= {"STRANGER", "NAME"} and not apart:
            kept[-1] = Token(
                "STRANGER", text[last.start : token.end], last.start, Sense("STRANGER")
            )
        elif token.kind not in ("FILLER", "PLEASE"):
            kept.append(token)
    return kept


def _kind(token: Token, following: Token | None, text: str, *, named: bool) -> str:
    word, after = token.written.lower(), following.kind if following else ""
    if token.sense.names and not (named and token.written.islower() and token.kind != "NAME"):
        return "NAME"
    if (word in _ONE and after in ("SPONSOR", "SPONSORS")) or word == "one":
        return "NUMBER"
    if word in "-−–" and following and after == "NUMBER" and following.start == token.end:
        return "COLON" if text[token.start - 1 : token.start].isalnum() else "MINUS"
    if token.kind in ("UNKNOWN", "HANDLE"):
        return "STRANGER"
    if word == "x" and after == "NUMBER":
        return "FILLER"
    arrows = dict.fromkeys(("->", "=>", "→", "➡"), "ARROW")
    if token.kind == "FIND" and not _GAINING.match(word):
        return "WANT"
    return (arrows | {"by": "FROM", "off": "MINUS"}).get(word, token.kind)


def _parts(tokens: Sequence[Token]) -> list[list[Token]]:
    """Cut "Rue 5, Cato 3" wherever a name and a number have both been given."""
    parts: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        so_far, to_come = ({t.kind for t in side} for side in (parts[-1], tokens[at : at + 12]))
        whole = all("NUMBER" in side and side & {"NAME", "STRANGER"} for side in (so_far, to_come))
        if whole and token.kind in ("PAUSE", "AND", "STOP") and token.written not in "()+":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _fitted(tokens: Sequence[Token], text: str, vocabulary: Vocabulary, giver: str) -> Pledges:
    if any(token.kind in AGAINST | ELSEWHEN for token in tokens):
        return []
    tokens, source = _without_the_source(tokens, text)
    kinds = [token.kind for token in tokens]
    if kinds[:1] == ["STRANGER"] and is_a_handle(tokens[0].written):
        fan = codes(["FAN", *kinds[1:]])
    else:
        fan = ""
    for shape in _SHAPES:
        found = shape.match(codes(kinds)) or shape.match(fan)
        if found and _is_small_talk(tokens[found.end() :], text, vocabulary):
            return _gains(found, tokens, source or giver)
    return []


def _without_the_source(tokens: Sequence[Token], text: str) -> tuple[Sequence[Token], str]:
    kinds = [token.kind for token in tokens]
    if "FROM" not in kinds:
        return tokens, ""
    start = kinds.index("FROM")
    ends = (at for at in range(start + 2, len(kinds)) if kinds[at] in ("TO", "ARROW", "COLON"))
    end = next(ends, len(kinds))
    if {"QUESTION", "OR"} & {*kinds[start:end]} or kinds[start + 1 : end] == ["NUMBER"]:
        return tokens, ""
    last = tokens[end].start if tokens[end:] else tokens[-1].end
    source = tidy(text[tokens[start].end : last]).strip(" :,.!").removesuffix(")")
    return [*tokens[:start], *tokens[end + (start == 0) :]], source


def _is_small_talk(tokens: Sequence[Token], text: str, vocabulary: Vocabulary) -> bool:
    if not tokens:
        return True
    meaning = understand(text[tokens[0].start : tokens[-1].end], vocabulary)
    return not (meaning.doubt or meaning.orders or any(t.kind == "CHANGE" for t in tokens))


def _gains(found: re.Match[str], tokens: Sequence[Token], source: str) -> Pledges:
    def group(name: str) -> Sequence[Token]:
        return tokens[slice(*found.span(name))] if found.groupdict().get(name) else ()

    receivers = [token.written for token in group("who") if token.kind in ("NAME", "STRANGER")]
    kinds = {token.kind for token in tokens[: found.end()]}
    number = next(iter(group("count")), None)
    source = next((token.written for token in group("giver")), source)
    total = "TOTAL" in kinds or ("HAVE" in kinds and "FIND" not in kinds)
    meaning = Meaning(gain=Gain(number.value or 0 if number else 1, source, total))
    if number and number.value is None:
        doubt = f"“{number.written}” is not one whole number"
        meaning = Meaning(doubt=doubt, unread=[(number.start, number.end)])
    elif number and receivers[1:] and not kinds & {"EACH", "BOTH"}:
        meaning = replace(meaning, doubt="It is not clear whether that is for each of them")
    return [(receiver, meaning) for receiver in receivers]


def _doubt(tokens: Sequence[Token], text: str) -> tuple[str, Meaning]:
    names = [token.written for token in tokens if token.kind == "NAME"]
    numbers = [token for token in tokens if token.kind == "NUMBER"]
    strangers = [token for token in tokens if token.kind == "STRANGER"]
    gain = Gain(numbers[0].value) if len(numbers) == 1 and numbers[0].value else None
    before = text[: numbers[0].start].strip(" \t:,;+-") if numbers else ""
    who = next(iter(names), strangers[0].written if strangers else before)
    if marked := [token for token in tokens if token.kind in AGAINST]:
        doubt = NO_GAIN
    elif marked := [token for token in tokens if token.kind in ELSEWHEN]:
        doubt = WHICH_DAY
    elif names and (marked := strangers):
        doubt = f"“{marked[0].written}” is not understood"
    else:
        doubt = "Write it as in “Rue 5”"
        doubt = f"{'It is not clear who gains what' if numbers else 'It has no number'}. {doubt}"
    return who, Meaning(gain=gain, doubt=doubt, unread=[(t.start, t.end) for t in marked])
