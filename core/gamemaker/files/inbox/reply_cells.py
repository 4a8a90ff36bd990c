"""Reading one cell of a reply: a yes or no, an answer, or ticked boxes."""

import re
from collections.abc import Mapping
from functools import lru_cache

from gamemaker.common import text
from gamemaker.files.inbox.matching import fold

_YES = "yes y yep yeah yup true t 1 1.0 x ✓ ✔ ✅ ☑ ☒ 👍 ok done si oui ja sim wahr vrai verdadero"
_NO = "no n nope nah false f 0 0.0 ✗ ✘ ❌ ☐ 👎 non nein nee nao falsch faux falso"
_TRUTHS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_BLANKS = ("", "—", "–", "?", "n/a", "na", "null", "no answer")
_NEGATION = re.compile(r"\b(no|not|didnt|dont|wont|cant|never|skip\w*|without|neither|nor)\b")
_NOTHING = re.compile(r"(none|neither|nothing)( of .*)?")
_DEEDS = {
    "ate": r"\b(eat|ate|eats|eaten|eating)\b|^(no )?(food|meal|fed)$",
    "drank": r"\b(drink|drank|drinks|drunk|drinking)\b|^(no )?water$",
    "cornucopia": r"\bcornucopia\b",
}
_LONGEST_CELL = 2000


def plain(cell: str) -> str:
    return fold(cell[:_LONGEST_CELL]).strip(' .!"“”')


def is_blank(cell: str) -> bool:
    return plain(cell) in _BLANKS


def yes_or_no(cell: str, deed: str = "") -> bool | None:
    """Read "y", "Yes, I did" or, for a deed, "didn't eat". Return None for anything else."""
    words = plain(cell)
    opening = re.match(r"(yes|no)(,| i\b)", words)
    truth = _TRUTHS.get(opening[1] if opening else words)
    return ticked(cell)[0].get(deed) if truth is None and deed else truth


def ticked(cell: str) -> tuple[dict[str, bool], list[str]]:
    """Return the deeds that a checkbox cell names, and the boxes that mean nothing here."""
    deeds: dict[str, bool] = {}
    unknown = []
    for box in re.split(r"(?i)[;,\n|/&+]|\b(?:and|but)\b", cell[:_LONGEST_CELL]):
        words = plain(box)
        named = [deed for deed, pattern in _DEEDS.items() if re.search(pattern, words)]
        deeds |= dict.fromkeys(named, not _NEGATION.search(words))
        if words == "both":
            deeds |= {"ate": True, "drank": True}
        elif _NOTHING.fullmatch(words):
            deeds = {"ate": False, "drank": False} | deeds
        elif not named and not is_blank(box):
            unknown.append(text.tidy(box))
    return deeds, unknown


class Options:
    """A question's options, under each way of writing them."""

    def __init__(self, options: Mapping[str, str]) -> None:
        self.letters = list(options)
        self._typed = dict(options)
        self._spellings: dict[str, set[str]] = {}
        for letter, words in options.items():
            for spelling in (letter, f"option {letter}", words, f"{letter} {words}"):
                self._spellings.setdefault(_squeezed(spelling), set()).add(letter)

    def named(self, cell: str) -> str | None:
        """Return the letter of the one option that the whole cell is."""
        letters = self._spellings.get(_squeezed(cell), set())
        if len(letters) > 1:
            letters = {key for key in letters if text.tidy(cell) == self._typed[key]}
        return next(iter(letters)) if len(letters) == 1 else None

    def begins(self, cell: str) -> bool:
        """Return whether the cell could be the first words of an option."""
        words = _squeezed(cell)
        return any(spelling.startswith(words) for spelling in self._spellings)

    def take(self, cell: str) -> tuple[list[str], str]:
        """Return the options ticked in a cell, whose words may hold commas, and what is left."""
        boxes = re.split(r"[;,\n]", cell[:_LONGEST_CELL])
        longest = 1 + max((len(re.findall("[;,]", w)) for w in self._typed.values()), default=0)
        letters, rest = [], []
        while boxes:
            runs = ((n, self.named(", ".join(boxes[:n]))) for n in range(longest + 1, 0, -1))
            length, letter = next((run for run in runs if run[1]), (1, None))
            if letter:
                letters.append(letter)
            else:
                rest.append(boxes[0])
            del boxes[:length]
        return list(dict.fromkeys(letters)), ",".join(rest)


@lru_cache(maxsize=1024)
def _squeezed(words: str) -> str:
    return " ".join(re.sub(r"[,;:.!?()\[\]\"“”–—]", " ", fold(words[:_LONGEST_CELL])).split())
