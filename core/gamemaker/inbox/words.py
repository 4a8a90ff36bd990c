"""Cutting a message into the words of the grammar and of the season."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from gamemaker.inbox.matching import fold
from gamemaker.inbox.messages import Setting
from gamemaker.orders.kinds import VOTE, Order, choosing

GRAMMAR = (files("gamemaker.inbox") / "grammar.lark").read_text("utf-8")

_PIECE = re.compile(
    r"""(?<!\S)(?:[:;]-?[)(DPp3]+|<3+)(?!\w) | :[a-z]\w*:(?!\w) | @\w(?:[\w.]*\w)?
    | \d+\ ?[x×](?!\w) | (?<!\w)[x×]\ ?\d+(?!\w) | \d+(?:[.,:]\d+)+
    | [^\W_](?:[^\W_]|['’‘`_][^\W_]|[\u0300-\u036f])* | (?<!\w)_+(?!\w) | -> | \n | [^\s_]""",
    re.VERBOSE,
)
_DECORATION = re.compile(
    r"[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff\u200d]|[:;]-?[)(dp3]+|<3+"
    r"|:(?!(?:\w*_)?(?:no|not|nope|x|cross|thumbsdown|regional)(?:_|:))\w+:"
)
_SPELT = "one two three four five six seven eight nine ten"
NUMBERS = {word: number for number, word in enumerate(_SPELT.split(), start=1)}
_ARTICLES = {"the", "a", "an"}
_SMALL = {*_ARTICLES, "to", "in", "on", "of", "for", "and", "or", "it", "them", "by", "with", "at"}
_SMALL |= {"your", "you", "my", "i", "go", "is", "are", "from", "into", "some", "do", "stay"}
DENIES = r"no|not|never|(?:do|does|did|wo|ca|would|is|ai)nt"
_AGAINST = re.compile(rf"\b(?:{DENIES}|avoid|away|from|ignore|skip|leave|without|flee)\b")
_OUTSIDE_THE_RULES = {"BREAK", "PLEASE", "TITLE", "ASIDE", "CHANGE"}
_TELLING = {"EAT", "DRINK", "FOOD", "WATER", "PLACE", "FLEE", "OPTION", "ITEM"}
_DAY_ONE = ("PLACE", "FLEE")
_DRINKS = "💧💦🚰🥤"

Phrase = tuple[str, ...]


class Sense(NamedTuple):
    """What a word or a phrase can mean. Its kind is one of the grammar's terminals."""

    kind: str
    value: Any = None


class Switch(NamedTuple):
    """What a yes and a no to something order."""

    yes: Order
    no: Order


class Thing(NamedTuple):
    """Food, water or any other item. It has no name if the catalogue lacks it."""

    name: str
    jobs: tuple[str, ...]


class Token(NamedTuple):
    """With no senses, it is unknown."""

    written: str
    senses: tuple[Sense, ...]

    def has(self, *kinds: str) -> bool:
        return any(sense.kind in kinds for sense in self.senses)


EATS, DRINKS, GOES = (
    Switch(choosing(deed, True), choosing(deed, False)) for deed in ("ate", "drank", "cornucopia")
)
_VALUES = {
    "EAT": EATS,
    "DRINK": DRINKS,
    "PLACE": GOES,
    "FLEE": Switch(GOES.no, GOES.yes),
    "FOOD": Thing("", ("food",)),
    "WATER": Thing("", ("water",)),
    "ATTACK": "attack",
    "ALLY": "ally",
}


_folded = lru_cache(maxsize=20_000)(lambda piece: piece if piece in "->\n" else fold(piece))


def pieces(text: str) -> Phrase:
    return tuple(filter(None, map(_folded, _PIECE.findall(text))))


@cache
def listed_words() -> dict[Phrase, tuple[Sense, ...]]:
    """Return what the grammar's own file lists."""
    found: dict[Phrase, tuple[Sense, ...]] = defaultdict(tuple)
    for kind, phrases in re.findall(r'^([A-Z_]+): (".*(?:\n +\|.*)*)', GRAMMAR, re.MULTILINE):
        for phrase in re.findall(r'"([^"]+)"', phrases):
            shown = GOES if phrase == "🌽" else DRINKS if phrase in _DRINKS else EATS
            found[pieces(phrase)] += (
                Sense(kind, shown if kind == "PICTURE" else _VALUES.get(kind)),
            )
    return {**found, ("...",): (Sense("BREAK"),), ("\n",): (Sense("BREAK"),)}


class Vocabulary:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._senses: dict[Phrase, tuple[Sense, ...]] = defaultdict(tuple)
        for phrase, senses in listed_words().items():
            if setting.day == 1 or senses[0].kind not in _DAY_ONE:
                self._senses[phrase] = senses
        for phrase, sense in self._of_the_season():
            if phrase and sense not in self._senses[phrase]:
                # The catalogue's food takes the place of food in general.
                general = Sense(sense.kind, _VALUES.get(sense.kind))
                self._senses[phrase] = (*(s for s in self._senses[phrase] if s != general), sense)
        self._senses = dict(self._senses)
        self.telling = frozenset(
            phrase[0]
            for phrase, senses in self._senses.items()
            if len(phrase) == 1 and senses[0].kind in _TELLING
        )
        """The single words that give an order."""
        self._lengths: dict[str, list[int]] = {}
        for phrase in sorted(self._senses, key=len, reverse=True):
            if len(phrase) not in (lengths := self._lengths.setdefault(phrase[0], [])):
                lengths.append(len(phrase))

    def _of_the_season(self) -> Iterator[tuple[Phrase, Sense]]:
        setting = self.setting
        yield ("day", str(setting.day)), Sense("TITLE")
        for spelling, names in setting.matcher.spellings().items():
            for name in names:
                yield pieces(spelling), Sense("NAME", name)
                yield pieces(f"@{spelling.removeprefix('@')}"), Sense("NAME", name)
        yield from _items(setting.items)
        yield from _options("answer", setting.options)
        for poll, options in setting.polls.items():
            yield from _options(VOTE + poll, options)
            yield from _poll(poll, options)

    def tokens(self, text: str) -> list[Token]:
        """Take the longest phrase at each place. An emoji that means nothing here is left out."""
        found, words, at = [], pieces(text), 0
        while at < len(words):
            phrase, senses = words[at : at + 1], None
            for length in self._lengths.get(words[at], ()):
                if senses := self._senses.get(words[at : at + length]):
                    phrase = words[at : at + length]
                    break
            at += len(phrase)
            senses = (senses or ()) + _number(phrase[0]) if len(phrase) == 1 else senses or ()
            if senses or not _DECORATION.fullmatch(phrase[0]):
                found.append(Token(" ".join(phrase), senses))
        return found


@lru_cache(maxsize=20_000)
def _number(word: str) -> tuple[Sense, ...]:
    if found := re.fullmatch(r"([1-9][0-9]{0,2})(?: ?[x×])?|[x×] ?([1-9][0-9]{0,2})", word):
        return (Sense("NUMBER", int(found[1])) if found[1] else Sense("TIMES", int(found[2])),)
    return (Sense("NUMBER", NUMBERS[word]),) if word in NUMBERS else ()


def _items(items: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[Phrase, Sense]]:
    """An item also goes by its last word. If another does too, that word can be read two ways."""
    for name, jobs in items.items():
        whole = pieces(name)
        kinds = [job.upper() for job in jobs if job in ("food", "water")] or ["ITEM"]
        for phrase in {whole, whole[-1:]} - {()}:
            if phrase == whole or phrase[0] not in items:
                yield from ((phrase, Sense(kind, Thing(name, jobs))) for kind in kinds)
                for ending in ("s", "es"):
                    yield (*phrase[:-1], phrase[-1] + ending), Sense("ITEMS", Thing(name, jobs))


def _options(about: str, options: Mapping[str, str]) -> Iterator[tuple[Phrase, Sense]]:
    """An option goes by its letter, its words, or a telling part that is no other's whole."""
    wholes = {key: _wordings(pieces(text)) for key, text in options.items()}
    taken, listed = set[Phrase]().union(*wholes.values()), listed_words()
    for key, text in options.items():
        order = choosing(about, key)
        yield pieces(key), Sense("LETTER", order)
        yield from ((phrase, Sense("OPTION", order)) for phrase in wholes[key])
        for part in _parts(tuple(filter(_is_a_word, pieces(text)))) - taken:
            if _SMALL.union(pieces(about.removeprefix(VOTE))).issuperset(part):
                continue
            if part in listed and listed[part][0].kind in _OUTSIDE_THE_RULES:
                continue
            # "Drink water" may be the start of an option, or an order of its own.
            two_ways = len(part) > 1 and all((word,) in listed for word in part)
            yield part, Sense("UNCLEAR") if two_ways else Sense("OPTION", order)


def _is_a_word(piece: str) -> bool:
    return piece[0].isalnum() or bool(_DECORATION.fullmatch(piece))


def _wordings(phrase: Phrase) -> set[Phrase]:
    """Return "climb the ridge" with "climbing the ridge", "climbs ridge" and so on."""
    bare = tuple(filter(_is_a_word, phrase))
    plain = tuple(word for word in bare if word not in _ARTICLES)
    found = {phrase, bare, plain} - {()}
    for verb, *rest in [each for each in found if len(each[0]) > 1 and each[0].isalpha()]:
        stems = verb, verb.removesuffix("e"), verb + verb[-1]
        found |= {(form, *rest) for form in (f"{verb}s", f"{verb}es", *(f"{s}ing" for s in stems))}
    return found


def _parts(words: Phrase) -> set[Phrase]:
    """ "The river" is no way to say "Avoid the river", so such an option goes only by its start."""
    starts = {words[:end] for end in range(1, len(words)) if words[end - 1] not in _SMALL}
    found = set[Phrase]().union(*map(_wordings, starts))
    if not _AGAINST.search(" ".join(words)):
        found |= {(word,) for word in words} | {words[at:] for at in range(1, len(words))}
    return found


def _poll(poll: str, options: Mapping[str, str]) -> Iterator[tuple[Phrase, Sense]]:
    name = tuple(word for word in pieces(poll) if word not in _ARTICLES and _is_a_word(word))
    yield from ((phrase, Sense("POLL", VOTE + poll)) for phrase in (pieces(poll), name))
    yield from (((word,), Sense("POLL", VOTE + poll)) for word in ("vote", "poll"))
    going = [key for key, text in options.items() if pieces(text)[:2] == ("go", "to")]
    if len(options) == 2 and len(going) == 1 and name and name[-1] in pieces(options[going[0]]):
        # Like the Cornucopia, it is somewhere to go or not.
        votes = [choosing(VOTE + poll, key) for key in sorted(options, key=going[0].__ne__)]
        for phrase in (pieces(poll), name, *_wordings(pieces(options[going[0]]))):
            yield phrase, Sense("PLACE", Switch(*votes))
