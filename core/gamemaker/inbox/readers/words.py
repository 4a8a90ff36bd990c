"""The words that the inbox knows in any season, and patterns over their kinds."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import count
from typing import Any, NamedTuple

from gamemaker.inbox.readers.matching import fold

PIECE = re.compile(
    r"""(?P<face>(?<!\S)(?:[:;=]['-]?[)(DPp3/|]+|<3+|\^_*\^)(?!\w))
    |:[a-z]\w*:(?!\w)
    |@\w(?:[\w.]*\w)?
    |(?P<number>(?:(?<!\w)[x×])?\d+(?:[.,]\d+|[ '’\u00a0\u202f]\d{3}(?!\d))*[kKx]?(?![^\W_]))
    |[^\W_](?:[^\W_]|['’‘`_][^\W_]|[\u0300-\u036f])*
    |\.{2,}|[-=]>|\n|\S""",
    re.VERBOSE,
)
ELSEWHEN = {"EARLIER", "LATER", "FOR_LATER"}
_CODES: dict[str, str] = {}
_SERIAL = count()


class Choice(NamedTuple):
    """An option of a poll, or with no poll of the day's question."""

    poll: str
    key: str


class Sense(NamedTuple):
    """What a word or a phrase means."""

    kind: str
    value: Any = None
    past: bool = False
    echo: Choice | None = None
    """An option that has this word too."""
    names: tuple[str, ...] = ()
    """The tributes who go by it."""
    poll: str = ""
    """A poll that has it in its name."""
    asked: bool = False
    """The question or an option has it."""


def spelt(phrase: str) -> tuple[str, ...]:
    return tuple(filter(None, (key_of(piece[0]) for piece in PIECE.finditer(phrase))))


def key_of(piece: str) -> str:
    # Folding would turn a hyphen or a line's end into nothing.
    return piece if piece in "-\n" or piece == "->" else fold(piece)


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads((files("gamemaker_data") / "inbox-words.toml").read_text("utf-8"))


@cache
def everyday() -> dict[tuple[str, ...], Sense]:
    listed = {
        spelt(phrase.strip()): Sense(kind, past=table == "past")
        for table in ("kinds", "past")
        for kind, phrases in _file()[table].items()
        for phrase in phrases.split(",")
    }
    inflected = {
        (form,): sense
        for phrase, sense in listed.items()
        if sense.kind in ("TALK", "ACT", "PROP") and len(phrase) == 1
        for form in forms(phrase[0])
    }
    return inflected | listed | {(",",): Sense("PAUSE"), ("\n",): Sense("STOP")}


def forms(word: str) -> set[str]:
    """Return "climb" with "climbs", "climbing" and so on. Some are no words, which is harmless."""
    verbs = (family.split() for family in _file()["irregular"].split(","))
    roots = next(
        (family for family in verbs if word in family),
        [word, word.removesuffix("s"), re.sub(r"(?<=[hsx])es$", "", word)],
    )
    stems = {stem for root in roots for stem in (root, root.removesuffix("e"), root + root[-1:])}
    endings = {stem + ending for stem in stems if len(stem) > 2 for ending in ("ed", "ing", "in")}
    return {
        word,
        *(form for root in roots if len(root) > 2 for form in (root, f"{root}s")),
        *endings,
    }


def slips(word: str) -> set[str]:
    """Return a long word with two letters swapped, or with a double letter typed once."""
    swapped = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1))
    return {*swapped, re.sub(r"(.)\1", r"\1", word)} if len(word) > 4 else set()


def is_a_thing(emoji: str) -> bool:
    """Whether an emoji shows something that could be chosen, unlike a face or a heart."""
    name = unicodedata.name(emoji[0], "") if unicodedata.category(emoji[0]) == "So" else ""
    return bool(name) and not re.search("FACE|HEART|HAND|SKULL|SPARK|STAR|EYES|SIGN|PARTY", name)


def codes(kinds: Iterable[str]) -> str:
    """Return one character for each kind, for a `pattern` to match."""
    return "".join(map(_code, kinds))


def _code(kind: str) -> str:
    return _CODES.get(kind) or _CODES.setdefault(kind, chr(0x4E00 + next(_SERIAL)))


def pattern(kinds: str) -> re.Pattern[str]:
    """Compile a regular expression whose letters are kinds, as in "BUY NUMBER? ITEM"."""
    return re.compile(re.sub(r"\b(?<!\?)[A-Z_]+\b", lambda m: codes([m[0]]), kinds), re.VERBOSE)
