"""Cutting a message into tokens, with the season's own names, items and options."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from typing import Any

from gamemaker.inbox.readers.matching import Matcher
from gamemaker.inbox.readers.words import (
    PIECE,
    Choice,
    Sense,
    everyday,
    forms,
    key_of,
    slips,
    spelt,
)

_Phrase = tuple[str, ...]
_ORDINALS = ["first", "second", "third", "fourth"]
_NUMBERS = ["two", "three", "four", "five", "six", "seven"]
_NUMBERS += ["eight", "nine", "ten", "eleven", "twelve"]
_LETTER_PICTURES = {"A": "🅰🇦", "B": "🅱🇧", "C": "🇨", "D": "🇩"}
_NEGATIONS = {"NOT", "NO", "NOTHING", "CROSS", "FLEE"}
# An option's word wins over these everyday ones, which say nothing by themselves.
_YIELDING = {"SOURCE", "TOPIC", "LOSS", "RANK", "TOTAL", "TALLY", "WOUND", "TALK", "ACT", "PROP"}
_YIELDING |= {"COLOUR", "SEEM", "LEFT"}
_MISTYPED = {"OPTION", "EAT", "DRINK", "WATER", "PLACE", "ITEM"}
_DECORATION = {"So", "Sk", "Cf", "Mn", "Me", "Pi", "Pf", "Pc", "Cn", "Co"}
_cached_key = lru_cache(maxsize=4096)(key_of)


@dataclass(frozen=True)
class Setting:
    """What a day's messages can be about."""

    day: int
    matcher: Matcher
    question: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    polls: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    items: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each with what it serves as."""
    living: Mapping[str, int] = field(default_factory=dict)
    """Each with their number of open wounds."""
    began: datetime | None = None
    """When the day began, by this computer's clock."""
    past: bool = False
    """It is being corrected, so the newest messages need not be about it."""


@dataclass(slots=True)
class Token:
    kind: str
    written: str
    start: int
    sense: Sense

    @property
    def end(self) -> int:
        return self.start + len(self.written)

    @property
    def value(self) -> Any:
        return self.sense.value


class Vocabulary:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._known = dict(everyday())
        self._known |= {(word,): Sense("NUMBER", n) for n, word in enumerate(_NUMBERS, 2)}
        for day in (str(setting.day), *["one", *_NUMBERS][setting.day - 1 : setting.day]):
            for today in (f"day {day}", f"day{day}", f"d{setting.day}", f"for day {day}"):
                self._known[spelt(today)] = Sense("TODAY")
        self._learn_items()
        self._learn_options()
        for spelling, names in setting.matcher.spellings().items():
            known = self._known.get(phrase := spelt(spelling), Sense("NAME"))
            self._known[phrase] = known._replace(names=tuple(names))
        self._known |= {
            (f"{phrase[0]}s",): Sense("WHOSE", names=sense.names)
            for phrase, sense in self._known.items()
            if sense.kind == "NAME" and len(phrase) == 1 and (f"{phrase[0]}s",) not in self._known
        }
        self._slips = {
            slip: phrase[0]
            for phrase, sense in self._known.items()
            if sense.kind in _MISTYPED and len(phrase) == 1
            for slip in slips(phrase[0])
        }
        self._longest: dict[str, int] = {}
        for phrase in filter(None, self._known):
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def _learn_items(self) -> None:
        """An item goes by its name, and by its last word if no everyday meaning has that."""
        meant: dict[_Phrase, list[str]] = defaultdict(list)
        for item in self.setting.items:
            if (last := spelt(item)[-1:]) not in self._known:
                meant[last].append(item)
        meant |= {spelt(item): [item] for item in self.setting.items}
        for phrase, items in meant.items():
            jobs = self.setting.items[items[0]]
            kind = "FOOD" if "food" in jobs else "WATER" if "water" in jobs else "ITEM"
            if phrase:
                for ending in ("", "s", "es"):
                    self._known[(*phrase[:-1], phrase[-1] + ending)] = Sense(kind, tuple(items))

    def _learn_options(self) -> None:
        setting = self.setting
        texts = {
            Choice(poll, key): spelt(words)
            for poll, options in {"": setting.options, **setting.polls}.items()
            for key, words in options.items()
        }
        for word in spelt(setting.question):
            for form in forms(word) if word.isalnum() else ():
                self._known[form,] = self._known.get((form,), Sense("TOPIC"))._replace(asked=True)
        self._learn_option_words(texts)
        for choice, words in texts.items():
            for phrase in {words, tuple(word for word in words if word.isalnum())}:
                self._learn_whole_option(phrase, choice, alone=[*texts.values()].count(words) == 1)
        self._learn_yes_and_no(texts)
        self._learn_letters_and_polls(texts)

    def _learn_letters_and_polls(self, texts: Mapping[Choice, _Phrase]) -> None:
        setting = self.setting
        for key in {*"ABCD", *(choice.key for choice in texts)}:
            for written in (key, *_LETTER_PICTURES.get(key, "")):
                self._known[spelt(written)] = Sense("LETTER", key)
        for place, (ordinal, key) in enumerate(zip(_ORDINALS, setting.options, strict=False), 1):
            for pair in (ordinal, "one"), (ordinal, "option"), ("option", str(place)):
                self._known[pair] = Sense("OPTION", Choice("", key))
        if setting.options:
            self._known["last", "one"] = self._known["last", "option"] = Sense(
                "OPTION", Choice("", [*setting.options][-1])
            )
        for poll in setting.polls:
            # "The feast" must mean what "feast" does, which may be an option.
            name = spelt(poll)[spelt(poll)[:1] == ("the",) :] or spelt(poll)
            for phrase in name, *((word,) for word in name):
                known = self._known.get(phrase, Sense("POLL"))
                if known.kind in ("POLL", "OPTION", "TOPIC"):
                    self._known[phrase] = known._replace(poll=poll)

    def _learn_option_words(self, texts: Mapping[Choice, _Phrase]) -> None:
        """A word stands for the one option that has it, unless that option says not to."""
        having: dict[str, set[Choice]] = defaultdict(set)
        for choice, words in texts.items():
            for form in (form for word in words if word.isalnum() for form in forms(word)):
                having[form].add(choice)
        for word, (choice, *others) in having.items():
            known = self._known.get((word,), Sense("TOPIC"))
            kinds = {everyday().get((each,), known).kind for each in texts[choice]}
            if known.kind not in _YIELDING:
                self._known[word,] = known._replace(echo=None if others else choice, asked=True)
            elif others or kinds & _NEGATIONS:
                self._known[word,] = Sense("TOPIC", echo=None if others else choice)
            else:
                self._known[word,] = Sense("OPTION", choice)

    def _learn_yes_and_no(self, texts: Mapping[Choice, _Phrase]) -> None:
        """Where one option opens with "Yes", "yeah" is that option too, and so with "No"."""
        for opening, kinds in (("yes", ("YES",)), ("no", ("NO", "CROSS"))):
            choices = [
                choice
                for choice, words in texts.items()
                if words[:2] in ((opening,), (opening, ","))
            ]
            for phrase, sense in everyday().items() if len(choices) == 1 else ():
                if sense.kind in kinds and phrase[0].isalpha():
                    self._known[phrase] = sense._replace(value=choices[0], echo=choices[0])

    def _learn_whole_option(self, phrase: _Phrase, choice: Choice, *, alone: bool) -> None:
        known = self._known.get(phrase)
        if not alone:
            self._known.setdefault(phrase, Sense("TOPIC"))
        elif known is None or known.kind in _YIELDING or len(phrase) > 1:
            self._known[phrase] = Sense("OPTION", choice)
        elif known.kind != "OPTION":
            # Such as "Yes" or "Left", which is the option only in a clause of its own.
            self._known[phrase] = known._replace(echo=choice, value=known.value or choice)

    def tokens(self, text: str) -> list[Token]:
        return list(self._tokens(text))

    def _tokens(self, text: str) -> Iterator[Token]:
        pieces = [piece for piece in PIECE.finditer(text) if _cached_key(piece[0])]
        keys, at = [self._spelling(_cached_key(piece[0])) for piece in pieces], 0
        while at < len(pieces):
            size = min(self._longest.get(keys[at], 1), len(pieces) - at)
            while size > 1 and tuple(keys[at : at + size]) not in self._known:
                size -= 1
            sense = self._known.get(tuple(keys[at : at + size])) or _stranger(pieces[at])
            start, end = pieces[at].start(), pieces[at + size - 1].end()
            yield Token(
                "FILLER" if sense.kind == "COLOUR" else sense.kind, text[start:end], start, sense
            )
            at += size

    def _spelling(self, key: str) -> str:
        """Read "drankkk" and "drnak" as "drank", and a row of dots as any other."""
        if (key,) in self._known or key[0].isdigit():
            return key
        if key in self._slips:
            return self._slips[key]
        runs = [(letter, len([*run])) for letter, run in groupby(key)]
        if not (runs[-1][1] > 1 or any(length > 2 for _, length in runs)):
            return key
        shorter = ("".join(letter * min(n, most) for letter, n in runs) for most in (2, 1))
        shortest = key.rstrip(key[-1]) + key[-1]
        return next((each for each in (shortest, *shorter) if (each,) in self._known), key)


def _stranger(piece: re.Match[str]) -> Sense:
    written = piece[0]
    if piece["number"]:
        return Sense("NUMBER", whole_number(written))
    if written[0] == "@" and written[1:]:
        return Sense("HANDLE")
    shortcode = written[0] == written[-1] == ":"
    decoration = written in '*"' or unicodedata.category(written[0]) in _DECORATION
    return Sense("FILLER" if piece["face"] or shortcode or decoration else "UNKNOWN")


def whole_number(written: str) -> int | None:
    """Read "x3", "1,200", "5.0" and "1.5k". "1.200" could be two numbers, so it is none."""
    digits = written.lower().strip("x×")
    if found := re.fullmatch(r"(\d{1,4})(?:[.,](\d{1,2}))?k", digits):
        return int(found[1] + (found[2] or "").ljust(3, "0"))
    grouped = r"[1-9]\d{0,2}(?:[, '’\u00a0\u202f]\d{3}){1,2}"
    found = re.fullmatch(rf"(\d{{1,9}}|{grouped})([.,]00?)?", digits)
    return int(re.sub(r"\D", "", found[1])) if found else None
