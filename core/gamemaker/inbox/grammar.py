"""Reading a message by grammar.lark: what each of its rules orders, and when that is certain."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import chain, product
from math import prod
from typing import Any, NamedTuple

import lark

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import tidy
from gamemaker.inbox.messages import LONGEST_MESSAGE
from gamemaker.inbox.words import (
    DRINKS,
    EATS,
    GOES,
    GRAMMAR,
    Sense,
    Switch,
    Thing,
    Token,
    Vocabulary,
)
from gamemaker.orders.kinds import Buy, Order, PassItem, Request, Treat, Use, topic

_LONGEST_PHRASE, _LONGEST_PART, _MOST_PARTS, _MOST_READINGS = 12, 30, 20, 48
_NUMBERED = re.compile(r"(?<!\S)\d[.)]\s")
_BULLET = re.compile(r"(?m)^\s*[-–—]\s|(?<=:)\s*\n")
_A_QUESTION = re.compile(
    r"(?i)(?:(?:who|what|when|where|why|how|which)(?! about| not)(?:'?s)?( [^\s.,;!?]+)+"
    r"|(?:is|are|does|was|(?:do|did|am) (?:i|we))( [^\s.,;!?]+){2,}) ?\?+\W*"
)
# Phrases that a player could mean otherwise where they stand.
_UNSURE = re.compile(
    r"""\b(?:
      (?:denial|no)\ (?:and\ )?(?:verb|drink|noun|place|poll)  # don't eat and drink
    | (?:denial|no)\ pause\ noun                            # no food, water
    | poll\ (?:(?:and|dash|pause)\ )?(?:a|letter)            # feast, B
    | (?:noun|place|poll)\ no                                  # food no water
    | a\ (?:noun|drink)                                     # a drink
    | purchase\ (?:(?:and|dash|pause|hello|thanks)\ )*noun  # buy food, water
    | (?:verb|drink|told|denial|no)\ option | option\ noun  # drink the creek water
    | (?:hello|thanks(?:\ pause)*)\ (?:a|letter)            # thanks b
    | (?:and|dash|colon)\ pause                             # B+
    | (?<!pause\ )(?<!\ba\ )(?<!letter\ )colon              # eat: drink
    )\b""",
    re.VERBOSE,
)
_ONLY_NAMES_THINGS = {"noun", "and", "dash", "pause", "hello", "thanks"}
# In one run of phrases, ticks stand all before their words, or all after them, or nowhere.
# So "food no water yes" and "no food yes water" can each be read in only one way.
_ANY_STYLE = frozenset({"before", "after", "words"})
_STYLES = {"before": {"before"}, "after": {"after"}, "no": {"before", "words"}}
_STYLES |= {
    form: {"words"} for form in ("verb", "drink", "noun", "place", "poll", "told", "denial")
}


class _Said(NamedTuple):
    """One phrase. `form` is for `_UNSURE`, and `needs` is a topic that another must settle."""

    form: str
    orders: tuple[Order, ...] = ()
    needs: str = ""


_Reading = tuple[_Said, ...]
_PAUSE, _CHANGE = _Said("pause"), _Said("change")


class _NoSenseError(Exception):
    """The words fit a rule but not this season, or they fit in too many ways."""


def read(text: str, vocabulary: Vocabulary, sender: str = "") -> tuple[Order, ...] | None:
    """Return a message's orders if they are certain. A greeting alone has none."""
    if len(text) > LONGEST_MESSAGE:
        return None
    if len(text) <= LONGEST_SENTENCE and _A_QUESTION.fullmatch(text):
        return (Request(words=tidy(text)),)
    if re.match(r"\W*1[.)]\s", text):
        text = _NUMBERED.sub(", ", text)
    tokens = vocabulary.tokens(_BULLET.sub(" ", text))
    parts = list(_parts(tokens, sender)) if all(token.senses for token in tokens) else []
    if not 0 < len(parts) <= _MOST_PARTS:
        return None
    readings: set[_Reading] = {(_PAUSE,)}
    for part, after in parts:
        try:
            own = _readings(part, _ANY_STYLE) if len(part) <= _LONGEST_PART else ()
        except _NoSenseError:
            return None
        if not own or len(readings) * len(own) > _MOST_READINGS:
            return None
        readings = {(*before, *each, after) for before in readings for each in own}
    if any(map(_orders_nothing, readings)):
        return None
    meant = {_orders(each) for each in readings} - {None}
    return meant.pop() if len(meant) == 1 else None


def _parts(tokens: Sequence[Token], sender: str) -> Iterator[tuple[tuple[Token, ...], _Said]]:
    """Cut at each break, and leave out the words that say nothing."""
    part, dropped = list[Token](), set[str]()
    for token in (*tokens, Token("", (Sense("BREAK"),))):
        kind = token.senses[0].kind if len(token.senses) == 1 else ""
        asks_politely = "PLEASE" in dropped and part and part[0].has("ASK")
        if kind in ("BREAK", "CHANGE") or (kind == "QUESTION" and asks_politely):
            part = part[1:] if asks_politely else part
            unread = [Token("", ())] if "ASIDE" in dropped else []
            if part or unread or kind == "CHANGE" or not token.written:
                yield tuple(part or unread), _CHANGE if kind == "CHANGE" else _PAUSE
            part, dropped = [], set()
        elif kind in ("PLEASE", "TITLE", "ASIDE"):
            dropped.add(kind)
        elif (own := Sense("NAME", sender)) in token.senses:
            senses = tuple(Sense("_OWN_NAME") if each == own else each for each in token.senses)
            part.append(token._replace(senses=senses))
        else:
            part.append(token)


def _orders_nothing(reading: _Reading) -> bool:
    """ "Water" alone and "Odo ate" are no orders, even if an option has the same words."""
    forms = {said.form for said in reading}
    return "anothers" in forms or ("noun" in forms and forms <= _ONLY_NAMES_THINGS)


def _orders(reading: _Reading) -> tuple[Order, ...] | None:
    if _UNSURE.search(" ".join(said.form for said in reading)):
        return None
    topics = [topic(order) for said in reading for order in said.orders]
    if topics == ["answer"] and reading[1] is _CHANGE:
        reading = reading[2:]
    kept: dict[object, Order] = {}
    changing = False
    for said in reading:
        changing |= said is _CHANGE
        for order in said.orders:
            key = topic(order) or (order if isinstance(order, Request | Treat) else len(kept))
            # After a change of mind an order must replace one, and otherwise it must not.
            if changing != (kept.get(key, order) != order):
                return None
            kept[key], changing = order, False
    unsettled = {said.needs for said in reading} - {""} - kept.keys()
    return None if changing or unsettled else tuple(kept.values())


@lru_cache(maxsize=8192)
def _readings(part: tuple[Token, ...], styles: frozenset[str]) -> frozenset[_Reading]:
    """Return every way to cut a part into phrases."""
    found: set[_Reading] = set() if part else {()}
    for end in range(1, min(len(part), _LONGEST_PHRASE) + 1):
        for said in _phrases(part[:end]):
            left = _ANY_STYLE if said.form in ("and", "dash") else styles
            if left := left.intersection(_STYLES.get(said.form, left)):
                found |= {(said, *rest) for rest in _readings(part[end:], left)}
    if len(found) > _MOST_READINGS:
        raise _NoSenseError
    return frozenset(found)


@lru_cache(maxsize=32_768)
def _phrases(tokens: tuple[Token, ...]) -> frozenset[_Said]:
    """Return what these words say as one phrase, in each of their senses."""
    if prod(len(token.senses) for token in tokens) > _MOST_READINGS:
        return frozenset()
    found = set()
    for senses in product(*(token.senses for token in tokens)):
        if tree := _tree(tuple(sense.kind for sense in senses)):
            words = [
                _Word(*sense, each.written) for sense, each in zip(senses, tokens, strict=True)
            ]
            with suppress(_NoSenseError):
                found.add(_value(tree, words))
    return frozenset(found)


class _Word(NamedTuple):
    kind: str
    value: Any
    written: str


@cache
def _parser() -> lark.Lark:
    return lark.Lark(GRAMMAR, parser="lalr", lexer="basic", maybe_placeholders=False)


@lru_cache(maxsize=32_768)
def _tree(kinds: tuple[str, ...]) -> Any:
    """The words are cut already, so each token holds only its place."""
    parser = _parser().parse_interactive("")
    try:
        for at, kind in enumerate(kinds):
            parser.feed_token(lark.Token(kind, str(at)))
        return parser.feed_token(lark.Token("$END", ""))
    except lark.UnexpectedToken:
        return None


def _value(node: Any, words: Sequence[_Word]) -> Any:
    if isinstance(node, lark.Token):
        return words[int(node)]
    return _RULES[node.data](*(_value(child, words) for child in node.children))


class _Deed(NamedTuple):
    switch: Switch
    form: str


def _deed(first: _Word, *rest: _Word, form: str) -> _Deed:
    if first.kind == "FLEE" and rest and rest[0].value.no != first.value.yes:
        raise _NoSenseError
    forms = {"drink": "drink"} if not rest else {}
    switch = {"FOOD": EATS, "WATER": DRINKS}.get(first.kind, first.value)
    if first.kind == "PLACE":
        return _Deed(switch, "place" if switch == GOES else "poll")
    return _Deed(switch, forms.get(first.written, form))


def _labelled(labels: Sequence[_Deed], deed: _Deed | None = None) -> _Said:
    """Read "Food: ate", "Cornucopia: flee" and "Cornucopia: go"."""
    label, *more = labels
    if (
        more
        or label.form not in ("noun", "place")
        or {*(deed.switch if deed else GOES)} != {*label.switch}
    ):
        raise _NoSenseError
    return _Said("after", ((deed or label).switch.yes,))


def _bare(deed: _Deed) -> _Said:
    """A picture of food only adorns a message that says whether they ate."""
    if deed.form == "picture":
        return _Said(deed.form, needs=topic(deed.switch.yes))
    return _Said(deed.form, (deed.switch.yes,))


def _only(deed: _Deed) -> _Said:
    """ "Just water" may also mean no food, so the message has to say."""
    if not (other := {EATS: DRINKS, DRINKS: EATS}.get(deed.switch)):
        raise _NoSenseError
    return _Said("told", (deed.switch.yes,), topic(other.yes))


def _ticked(form: str, deeds: Sequence[_Deed], mark: _Word | None = None) -> _Said:
    yes = mark and mark.kind == "YES"
    return _Said(form, tuple(each.switch.yes if yes else each.switch.no for each in deeds))


def _list(*parts: Any) -> list[Any]:
    *before, last = parts
    return [*chain(*before), last]


def _answer(word: _Word) -> _Said:
    if word.kind == "LETTER" and topic(word.value) != "answer":
        raise _NoSenseError
    letter = "a" if word.written == "a" else "letter"
    return _Said("option" if word.kind == "OPTION" else letter, (word.value,))


def _vote(*words: _Word) -> _Said:
    poll, option = sorted(words, key=lambda word: word.kind != "POLL")
    if topic(option.value) != poll.value:
        raise _NoSenseError
    return _Said("vote", (option.value,))


def _goods(*words: _Word) -> tuple[str, int]:
    if not (name := next(word.value.name for word in words if isinstance(word.value, Thing))):
        raise _NoSenseError
    return name, next((word.value for word in words if isinstance(word.value, int)), 1)


def _purchase(basket: Sequence[tuple[str, int]], *then: _Word) -> _Said:
    return _Said("purchase", (*(Buy(*goods) for goods in basket), *(w.value.yes for w in then)))


def _gift(*parts: Any) -> _Said:
    receiver, basket = sorted(parts, key=lambda part: not isinstance(part, _Word))
    return _Said("purchase", tuple(PassItem(receiver.value, *goods) for goods in basket))


def use_of(thing: Thing) -> list[Order]:
    """Return what using an item orders, unless it could be used in two ways."""
    meals = [switch.yes for job, switch in (("food", EATS), ("water", DRINKS)) if job in thing.jobs]
    jobs = set(thing.jobs) - {"food", "water"}
    others: set[Order] = {Use(thing.name) if job == "safety" else Treat() for job in jobs}
    return [*others, *meals] if len(others) + bool(meals) == 1 else []


def _use(*items: _Word) -> _Said:
    if not all(uses := [use_of(each.value) for each in items]):
        raise _NoSenseError
    return _Said("errand", tuple(chain(*uses)))


_RULES: dict[str, Callable[..., Any]] = {
    "verb": partial(_deed, form="verb"),
    "noun": partial(_deed, form="noun"),
    "thing": lambda each: _Deed(each.value, "picture") if isinstance(each, _Word) else each,
    "things": _list,
    "either": _list,
    "bare": _bare,
    "affirmed": lambda deed: _Said("told", (deed.switch.yes,)),
    "labelled": _labelled,
    "anothers": lambda *_: _Said("anothers"),
    "only": _only,
    "no": partial(_ticked, "no"),
    "denied": partial(_ticked, "denial"),
    "nothing": lambda deed: _ticked("denial", [deed]),
    "ticked_before": lambda mark, deed: _ticked("before", [deed], mark),
    "ticked_after": partial(_ticked, "after"),
    "answer": _answer,
    "vote": _vote,
    "goods": _goods,
    "basket": _list,
    "purchase": _purchase,
    "shopping": lambda *words: _purchase([_goods(*words)]),
    "gift": _gift,
    "treat": lambda: _Said("errand", (Treat(),)),
    "buy_and_treat": lambda: _Said("errand", (Treat(buy=True),)),
    "use": _use,
    "wish": lambda wish, *names: _Said(
        "errand", tuple(Request(wish.value, n.value) for n in names)
    ),
    "blank": lambda *_: _Said("blank"),
    "joint": partial(_Said, "and"),
    **{form: partial(_Said, form) for form in ("dash", "colon", "hello", "thanks")},
}
