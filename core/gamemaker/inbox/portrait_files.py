"""Finding whose portrait each file is, by its name. A doubt is never settled."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from gamemaker.common.limits import LONGEST_OPTION, MOST_TRIBUTES
from gamemaker.common.text import name_key
from gamemaker.errors import InputError
from gamemaker.files.pictures import portrait
from gamemaker.files.source import Source
from gamemaker.inbox.matching import Matcher
from gamemaker.services import portraits
from gamemaker.services.journal import Journal
from gamemaker.services.portraits import Person

Pictures = Mapping[str, Source] | Iterable[str | os.PathLike[str]]
TOO_MANY = f"That is over {MOST_TRIBUTES} pictures. Bring them in a few hundred at a time."

_ENDING = re.compile(
    r"(?i)( ?\(\d+\)| copy| - copy|\.(jpe?g|jfif|png|webp|gif|bmp|avif|tiff?|hei[cf]))+$"
)
_LEADING_NUMBER = re.compile(r"(?i)^(d|district)?[ _-]?\d+[ _.)-]+")
_BETWEEN_WORDS = re.compile(r"[_.]+|(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Picture:
    """What becomes of one file. With no `tribute` it is left out."""

    file: str
    tribute: str | None = None
    candidates: tuple[str, ...] = ()
    problem: str = ""


class _Everyone:
    """A `Matcher` takes each name once, and several people may share one."""

    def __init__(self, people: Mapping[str, Person]) -> None:
        self._labels: dict[str, list[str]] = {}
        for label, each in people.items():
            self._labels.setdefault(name_key(each.name), []).append(label)
        self._by_name = Matcher(self._labels, {})
        nicknames = {name: label for label, each in people.items() for name in each.nicknames}
        handles = {label: each.handle for label, each in people.items()}
        self._by_handle = Matcher([], handles, None, nicknames)

    def fits(self, written: str) -> list[str]:
        named = [label for name in self._by_name.fits(written) for label in self._labels[name]]
        handled = self._by_handle.fits(written)
        if found := (handled or named) if written.startswith("@") else named + handled:
            return found
        return list(filter(None, [self._by_handle.remembered(written)]))

    def offers(self, written: str) -> list[str]:
        named = [label for name in self._by_name.offers(written) for label in self._labels[name]]
        return named + self._by_handle.offers(written)


def matched(journal: Journal, files: Iterable[str]) -> list[Picture]:
    everyone = _Everyone(portraits.people(journal))
    found = [_matched(file, everyone) for file in files]
    counts = Counter(each.tribute for each in found)
    return [replace(each, tribute=None) if counts[each.tribute] > 1 else each for each in found]


def _matched(file: str, everyone: _Everyone) -> Picture:
    def first_fits(written: str) -> list[str]:
        return next(filter(None, map(everyone.fits, _spellings(written))), [])

    stem = _ENDING.sub("", file[-LONGEST_OPTION:], count=1)
    # Google Forms puts the sender's name after the file's own, and either may be the tribute's.
    parts = stem.split(" - ")
    fitting = tuple(dict.fromkeys(first_fits(stem) or chain(*map(first_fits, parts))))
    if len(fitting) == 1:
        return Picture(file, fitting[0], fitting)
    near = (label for part in parts for label in everyone.offers(_spellings(part)[-1]))
    return Picture(file, None, fitting or tuple(dict.fromkeys(near)))


def _spellings(written: str) -> list[str]:
    """The most literal comes first, so that a handle keeps its dots and a name its number."""
    forms = written, _LEADING_NUMBER.sub("", written)
    return [each for form in forms for each in (form, _BETWEEN_WORDS.sub(" ", form))]


def take_in(
    journal: Journal, pictures: Pictures, confirm: Mapping[str, str], *, preview: bool
) -> list[Picture]:
    files = _by_file_name(pictures)
    if strays := confirm.keys() - files.keys():
        raise InputError(f"No picture is called “{min(strays)}”. Confirm one by its file's name.")
    images, problems = {}, {}
    for file, source in files.items():
        try:
            images[file] = portrait(source)
        except InputError as error:
            problems[file] = Picture(file, problem=str(error))
    found = matched(journal, [file for file in images if file not in confirm])
    found = [replace(e, tribute=None) if e.tribute in confirm.values() else e for e in found]
    found += [Picture(file, whose) for file, whose in confirm.items() if file in images]
    if not preview:
        portraits.save(journal, [(e.tribute, images[e.file]) for e in found if e.tribute])
    results = problems | {each.file: each for each in found}
    return [results[file] for file in files]


def _by_file_name(pictures: Pictures) -> Mapping[str, Source]:
    pairs = (
        [*pictures.items()]
        if isinstance(pictures, Mapping)
        else [(Path(p).name, p) for p in pictures]
    )
    if len(pairs) > MOST_TRIBUTES:
        raise InputError(TOO_MANY)
    for file, count in Counter(file for file, _ in pairs).items():
        if count > 1:
            raise InputError(f"{count} pictures are called “{file}”. Rename one.")
    return dict(pairs)
