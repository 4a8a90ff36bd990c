"""Finishing a caption with its tags and hashtags, within Instagram's limits."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from gamemaker.common.limits import LONGEST_CAPTION, MOST_HASHTAGS, MOST_MENTIONS

_USERNAME = re.compile(r"@?([A-Za-z0-9_](?:[A-Za-z0-9_.]{0,28}[A-Za-z0-9_])?)")
_MENTION, _HASHTAG = re.compile(r"(?<!\w)@([\w.]*\w)", re.ASCII), re.compile(r"#(\w+)")


@dataclass(frozen=True)
class Tags:
    hashtags: tuple[str, ...] = ()
    handles: Mapping[int, str] = field(default_factory=dict)
    """By tribute. Handles are private, so there are none unless the host has turned tagging on."""

    def mentions(self, about: Iterable[int]) -> list[str]:
        """A handle that could not be Instagram's, such as an email address, is never given."""
        found = (_USERNAME.fullmatch(self.handles.get(each, "")) for each in about)
        return list(dict.fromkeys(f"@{each[1].lower()}" for each in found if each))


def finished(body: str, ending: str, sign_off: str, about: Iterable[int], tags: Tags) -> str:
    """The body gives way to the ending, and both to the tags."""
    parts = [body, ending, sign_off]
    mentions = _room_for(tags.mentions(about), _MENTION, MOST_MENTIONS, parts)
    hashtags = _room_for(tags.hashtags, _HASHTAG, MOST_HASHTAGS, parts)
    kept = "\n".join(filter(None, [sign_off, " ".join(mentions), " ".join(hashtags)]))
    for part in filter(None, [ending, body]):
        kept = "\n\n".join(filter(None, [_cut(part, LONGEST_CAPTION - length(kept) - 2), kept]))
    return _at_most(MOST_HASHTAGS, _HASHTAG, _at_most(MOST_MENTIONS, _MENTION, kept))


def untagged(caption: str, about: Iterable[int], tags: Tags) -> list[str]:
    """Return the mentions for which that caption had no room."""
    there = {each[0].lower() for each in _MENTION.finditer(caption)}
    return [each for each in tags.mentions(about) if each not in there]


def length(text: str) -> int:
    """An emoji counts twice, as it may on a phone."""
    return len(text.encode("utf-16-le")) // 2


def _room_for(
    wanted: Iterable[str], pattern: re.Pattern[str], most: int, parts: list[str]
) -> list[str]:
    """Those in the words themselves count too, as in a tribute called "@rue" or "#1 Fan"."""
    there = [each[0].lower() for each in pattern.finditer("\n".join(parts))]
    return [each for each in wanted if each.lower() not in there][: max(0, most - len(there))]


def _at_most(most: int, pattern: re.Pattern[str], text: str) -> str:
    """Any more lose their sign."""
    seen = count(1)
    return pattern.sub(lambda found: found[0] if next(seen) <= most else found[1], text)


def _cut(text: str, room: int) -> str:
    """After a whole line, where there is one."""
    if length(text) <= room:
        return text
    start = text.encode("utf-16-le")[: 2 * max(0, room - 2)].decode("utf-16-le", "ignore")
    whole, _, rest = start.rpartition("\n")
    return f"{whole}\n…" if whole else rest and f"{rest}…"
