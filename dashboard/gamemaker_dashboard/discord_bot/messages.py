"""A message as plain data, with users' text kept as text and everything within Discord's limits."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

LONGEST_MESSAGE, LONGEST_LABEL, LONGEST_OPTION = 2000, 80, 100
BUTTONS_IN_A_ROW, MOST_OPTIONS = 5, 25
# Escaping at most doubles a line, and so does counting in UTF-16.
_LONGEST_PIECE = 900
_MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]]|^\s*-|(?<=^\d)\.|(?<=^\d\d)\.")
# No backslash stops these from becoming a ping or a link, but a space of no width does.
_PINGS_AND_LINKS = re.compile(r"@|:(?=//)|(?<=discord)\.|(?<=discordapp)\.", re.IGNORECASE)


class Marked(str):
    """Our own Markdown, with any users' text in it already escaped."""


class Button(NamedTuple):
    label: str
    does: str
    look: Literal["plain", "chosen", "main"] = "plain"


class Option(NamedTuple):
    label: str
    does: str
    note: str = ""


class Menu(NamedTuple):
    prompt: str
    options: Sequence[Option]


Row = Sequence[Button] | Menu


@dataclass(frozen=True)
class Message:
    text: str
    rows: Sequence[Row] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)


def literal(words: str) -> Marked:
    return Marked(_PINGS_AND_LINKS.sub("\\g<0>\u200b", _MARKDOWN.sub(_escaped, words)))


def _escaped(found: re.Match[str]) -> str:
    return f"{found[0][:-1]}\\{found[0][-1]}"


def bold(words: str) -> Marked:
    return Marked(f"**{literal(words)}**")


def _length(words: str) -> int:
    return len(words.encode("utf-16-le", "replace")) // 2


def shortened(words: str, longest: int) -> str:
    if _length(words) <= longest:
        return words
    return (
        words.encode("utf-16-le", "replace")[: 2 * longest - 2].decode("utf-16-le", "ignore") + "…"
    )


def mark_of(*what: object) -> str:
    """Stand for a name in a button's id, which is too short to hold it."""
    return hashlib.sha256(repr(what).encode(errors="replace")).hexdigest()[:10]


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[at : at + BUTTONS_IN_A_ROW] for at in range(0, len(buttons), BUTTONS_IN_A_ROW)]


def composed(
    lines: Iterable[str], rows: Sequence[Row] = (), files: Mapping[str, bytes] | None = None
) -> list[Message]:
    """Return as few messages as hold the lines. The last has the buttons and the files."""
    texts = [""]
    for line in (piece for each in lines for piece in _pieces(each)):
        if _length(texts[-1] + line) > LONGEST_MESSAGE:
            texts.append("")
        texts[-1] += f"{line}\n"
    *earlier, last = [text.strip() for text in texts if text.strip()] or [""]
    return [*map(Message, earlier), Message(last, rows, files or {})]


def _pieces(line: str) -> Iterator[str]:
    if isinstance(line, Marked):
        yield line
    else:
        starts = range(0, len(line) or 1, _LONGEST_PIECE)
        yield from (literal(line[at : at + _LONGEST_PIECE]) for at in starts)
