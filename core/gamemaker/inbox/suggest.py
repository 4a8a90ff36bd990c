"""Guessing what a chatty message orders, by spotting words. The host accepts it or not."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import tidy
from gamemaker.inbox.grammar import use_of
from gamemaker.inbox.messages import LONGEST_MESSAGE
from gamemaker.inbox.words import DRINKS, EATS, Sense, Thing, Token, Vocabulary
from gamemaker.orders.kinds import Buy, Order, PassItem, Request, Treat, topic

_AS_IF = {
    "eat": "munch nibble snack fed chew devour jerky apple breakfast",
    "drink": "chug sip gulp swig hydrate hydrated canteen",
    "flee": "dip dipping escape bail",
    "cornucopia": "corn cornu horn",
    "buy": "bought get grab order",
    "not": "never without cant aint save scratch hold zero nah away",
    "attack": "kill ambush stab",
    "ally with": "ally alliance team",
    "treat": "patch",
    ",": "so bc because cause btw anyway lol lmao",
}
_LOOSE = {word: plain for plain, words in _AS_IF.items() for word in words.split()}
_FILLERS = "PLEASE", "TITLE", "ASIDE", "PICTURE"
_NOT_TODAYS = re.compile(
    r"^(?:who|what|how|why|should|does|is|tell|imagine)\b"
    r"|\b(?:if|might|maybe|tomorrow|tmrw|yesterday|last|wish"
    r"|almost ate|said|was go\w+|everyones?|yall)\b"
)
_AWAY = re.compile(r"(?i)\bfrom(?= the (?:corn|blood))")
_TAKES_BACK = re.compile(
    r"(?i)\b(?:jk|j/k|nvm|never ?mind|kidding|joking|cancel|undo|scratch|scrap|ignore|sike"
    r"|hold (?:on|that|off)|wait|back|oops|mistake|wrong|delete)\b"
)


def copies_another(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:same|ditto|me too)\b", text[:LONGEST_MESSAGE]))


def also_named(text: str, orders: Sequence[Order], words: Vocabulary, sender: str) -> list[str]:
    """Return the other tributes who may be ordering too, as in "me and Ash both say B"."""
    meant = {getattr(each, field, "") for each in orders for field in ("target", "receiver")}
    senses = (sense for token in words.tokens(text[:LONGEST_MESSAGE]) for sense in token.senses)
    return sorted({each.value for each in senses if each.kind == "NAME"} - meant - {sender})


def suggest_after(
    earlier: Sequence[Order], text: str, words: Vocabulary, sender: str
) -> tuple[list[Order], list[Order]]:
    """Return what a message adds to its sender's earlier orders, and those that it takes back."""
    # What is ordered already is not suggested again, or it would be bought twice.
    adds = [each for each in suggest(text, words, sender) if topic(each) or each not in earlier]
    tokens = words.tokens(text[:LONGEST_MESSAGE]) if earlier else []
    retracts = bool(earlier and _TAKES_BACK.search(text[:LONGEST_MESSAGE]))
    things = {s.value for token in tokens for s in token.senses if isinstance(s.value, Thing)}
    named = [each for each in earlier if getattr(each, "item", None) in {t.name for t in things}]
    if named and (retracts or any(token.has("_NO", "_NOT") for token in tokens)):
        # After "buy water", "no water" is about the purchase and not about drinking.
        meals = {topic(order) for thing in things for order in use_of(thing)}
        return [each for each in adds if topic(each) not in meals - {""}], named
    replaces = {*map(topic, adds)} & {*map(topic, earlier)} - {""}
    return adds, [*earlier[-1:]] if retracts and not replaces else []


def suggest(text: str, vocabulary: Vocabulary, sender: str) -> list[Order]:
    """Of two orders on one topic, the later stands."""
    text = text[:LONGEST_MESSAGE]
    words = vocabulary.tokens(_AWAY.sub("not", text))
    found: dict[object, Order] = {}
    for clause in _clauses([_respelt(each, vocabulary) for each in words]):
        names = [s.value for token in clause[:1] for s in token.senses if s.kind == "NAME"]
        mine = any(token.has("_I") or token.written in ("me", "we") for token in clause)
        about_another = names and sender not in names and not mine and not clause[0].has("LETTER")
        if not (about_another or _NOT_TODAYS.search(" ".join(each.written for each in clause))):
            found |= {topic(order) or order: order for order in _spotted(clause, sender)}
    if not found and "?" in text and len(text.split()) > 2:
        return [Request(words=tidy(text)[:LONGEST_SENTENCE].strip())]
    return [*found.values()]


def _respelt(token: Token, vocabulary: Vocabulary) -> Token:
    word = _nearest(token.written, vocabulary.telling) if not token.senses else token.written
    spelt = vocabulary.tokens(_LOOSE.get(word, word)) if word in _LOOSE or not token.senses else ()
    return Token(token.written, spelt[0].senses) if spelt else token


@lru_cache(maxsize=20_000)
def _nearest(word: str, telling: frozenset[str]) -> str:
    """Mend "drnak", "munching", "BBBB" and "🅱"."""
    word = re.sub(r"(.)\1\1+", r"\1", {"🅰": "a", "🅱": "b", "bb": "b", "aet": "ate"}.get(word, word))
    stems = (
        word,
        *(re.sub(r"(.)\1$", r"\1", word.removesuffix(e)) for e in ("s", "ing", "in", "ed")),
    )
    if loose := next((stem for stem in stems if stem in _LOOSE), None):
        return loose
    alike = sorted(known for known in telling if known[0] == word[0] and len(word) > 4)
    near = process.extractOne(word, alike, scorer=fuzz.ratio, score_cutoff=80)
    return near[0] if near else word


def _clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    clause: list[Token] = []
    for token in tokens:
        if token.has("BREAK", "CHANGE", "QUESTION", "_COLON"):
            yield clause
            clause = []
        else:
            clause.append(token)
    yield clause


def _spotted(clause: Sequence[Token], sender: str) -> Iterator[Order]:
    """A "not" holds up to the next "and", but for a choice only until it has denied a deed."""
    denied, spent, doing, uses, receiver = False, False, "", 1, ""
    for token, following in zip(clause, [*clause[1:], None], strict=False):
        sense = _likeliest(token, following)
        kind, value = sense
        if kind in ("_NOT", "_NO", "CROSS"):
            denied = True
        elif kind == "PICTURE" and any(each.has("FOOD", "WATER", "PLACE") for each in clause):
            continue
        elif kind in ("YES", "_I", "_AND"):
            denied = denied and kind == "_I" and "way" in (each.written for each in clause)
        elif kind in ("_BUY", "_GIVE", "_USE", "ATTACK", "ALLY"):
            doing = "" if denied else kind
        elif kind == "NUMBER":
            uses = value
        elif kind == "NAME" and value != sender:
            receiver = value
            if doing[:1] == "A":
                yield Request("attack" if doing == "ATTACK" else "ally", value)
        elif isinstance(value, Thing) and value.name and (doing or "shop" in clause[-1].written):
            yield from _errand(doing, value, uses, receiver)
        elif not (denied and kind in ("LETTER", "OPTION", "_TREAT") and not spent):
            crossed = following and following.has("CROSS", "_NOTHING")
            yield from _deed(sense, denied=denied or bool(crossed))
            spent |= denied and kind in ("EAT", "DRINK", "FOOD", "WATER", "PLACE")
            doing = "" if kind in ("EAT", "DRINK") else doing


def _likeliest(token: Token, following: Token | None) -> Sense:
    is_an_article = following and not following.has(
        "_FOR", "_FOR_IT", "_I", "EAT", "_AND", "_IT", *_FILLERS
    )
    senses = [
        each for each in token.senses if each.kind != "LETTER" or topic(each.value) == "answer"
    ]
    return Sense("") if not senses or (token.written == "a" and is_an_article) else senses[-1]


def _errand(doing: str, thing: Thing, uses: int, receiver: str) -> Sequence[Order]:
    if doing == "_GIVE":
        return [PassItem(receiver, thing.name, uses)] if receiver else []
    return use_of(thing) if doing == "_USE" else [Buy(thing.name, uses)]


def _deed(sense: Sense, *, denied: bool) -> Iterator[Order]:
    if sense.kind in ("LETTER", "OPTION"):
        yield sense.value
    elif sense.kind == "_TREAT":
        yield Treat()
    elif sense.kind in ("EAT", "DRINK", "PLACE", "FLEE", "FOOD", "WATER", "PICTURE"):
        switch = {"FOOD": EATS, "WATER": DRINKS}.get(sense.kind, sense.value)
        yield switch.no if denied else switch.yes
