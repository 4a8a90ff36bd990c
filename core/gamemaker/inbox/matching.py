"""Finding the tribute behind a name or a handle that a player typed. A doubt is never settled."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from rapidfuzz import fuzz, process

from gamemaker.common import text
from gamemaker.common.limits import LONGEST_NAME, LONGEST_SENTENCE
from gamemaker.errors import InputError

_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "-": " "}
    | dict.fromkeys("'’‘`\u00b4\u02bc\u200b\u200e\u200f\ufe0f", "")
)
_BULLET = re.compile(r"^\s*(?:[-*•·–—]\s+|•|\d{1,3}[.)]\s+)")
_NAME_AND_HANDLE = re.compile(r"([^@]+?)[ (]+(@[^\s)]+)\)?")
_DASHES = "-–—:=>→"
_NEAR = 80
_MOST_OFFERED = 4


def fold(words: str) -> str:
    """Return text without its case, accents, apostrophes and hyphens."""
    letters = unicodedata.normalize("NFKD", words.casefold().translate(_LETTERS))
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).split())


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line).strip()


class Matcher:
    """The whole roster, so that a fallen tribute is never taken for a living namesake."""

    def __init__(
        self,
        names: Iterable[str],
        handles: Mapping[str, str],
        confirmed: Mapping[str, str] | None = None,
        nicknames: Mapping[str, str] | None = None,
    ) -> None:
        self._exact = {text.name_key(name): name for name in names}
        self._names = _index((name, name) for name in self._exact.values())
        self._first_names = _index((name.split()[0], name) for name in self._exact.values())
        self._handles = _index((text.handle_key(h), name) for name, h in handles.items())
        self._nicknames = _index((nicknames or {}).items())
        self._confirmed = {}
        # A chat names the same few people thousands of times.
        self.fits, self.certain = cache(self._fits), cache(self._certain)
        self.remembered, self.offers = cache(self._remembered), cache(self._offers)
        for written, name in (confirmed or {}).items():
            if (known := self._exact.get(text.name_key(str(name)))) is None:
                raise InputError(f"There is no tribute called {name}. Confirm one on the roster.")
            self._confirmed[text.name_key(str(written))] = known

    def _fits(self, written: str) -> list[str]:
        """Return everyone whose name, first name or handle this is."""
        written = text.tidy(written[:LONGEST_SENTENCE])
        exact, written = self._exact.get(text.name_key(written)), text.with_handles(written)
        named = [exact] if exact else self._names.get(fold(written), [])
        by_handle = self._handles.get(fold(written.removeprefix("@")), [])
        if written.startswith("@"):
            return by_handle or named or self._names.get(fold(written[1:]), [])
        if (
            not named
            and (both := _NAME_AND_HANDLE.fullmatch(written))
            and both[1][-1] not in _DASHES
        ):
            named, by_handle = self.fits(both[1]), self.fits(both[2])
            if agreed := [name for name in named if name in by_handle]:
                return agreed
            # Without brackets, unknown words before a handle may be a message that mentions it.
            if not (named or written.endswith(")")):
                return []
        return list(dict.fromkeys(named + by_handle)) or self._first_names.get(fold(written), [])

    def spellings(self) -> dict[str, list[str]]:
        """Return every way of writing a tribute, with who goes by it."""
        settled = {written: [name] for written, name in self._confirmed.items()}
        handles = {f"@{handle}": names for handle, names in self._handles.items()}
        exact = {written: [name] for written, name in self._exact.items()}
        known = self._nicknames | self._first_names | self._handles | handles | self._names
        return known | exact | settled

    def _certain(self, written: str) -> str | None:
        """Return the one tribute that this is, or that the host said it is."""
        return self._confirmed.get(text.name_key(written)) or self.remembered(written)

    def _remembered(self, written: str) -> str | None:
        """Return the one tribute that this is, without what the host has said of this paste."""
        fitting = self.fits(written) or self._nicknames.get(fold(written), [])
        return fitting[0] if len(fitting) == 1 else None

    def knows(self, written: str) -> bool:
        return len(written) <= LONGEST_SENTENCE and bool(
            self.certain(written) or self.fits(written)
        )

    def _offers(self, written: str) -> list[str]:
        """Return who might be meant, likeliest first."""
        if fitting := self.fits(written):
            return fitting
        indexes = self._names, self._first_names, self._handles
        spellings = [(key, name) for index in indexes for key in index for name in index[key]]
        close = process.extract(
            _words(written[:LONGEST_NAME]),
            [spelling for spelling, _ in spellings],
            scorer=fuzz.token_set_ratio,
            processor=_words,
            score_cutoff=_NEAR,
            limit=_MOST_OFFERED * 3,
        )
        return list(dict.fromkeys(spellings[at][1] for _, _, at in close))[:_MOST_OFFERED]


def _words(written: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(written)))


def _index(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for spelling, name in pairs:
        if key := fold(spelling):
            index.setdefault(key, []).append(name)
    return index
