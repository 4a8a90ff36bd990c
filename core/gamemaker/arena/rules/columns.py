"""The label and colour of any stored column, even one that no modifier here gives."""

import zlib
from collections.abc import Iterable

from gamemaker.arena.lines import Line, WheelKind
from gamemaker.arena.rules.modifiers import COLUMNS, Column
from gamemaker.common.palette import SPARE_COLOURS
from gamemaker.common.text import tidy

_KNOWN = COLUMNS["injury"] | COLUMNS["death"]


def colour_of(column: str) -> str:
    return _column(column).colour


def labels_of(wheel: WheelKind, held: Iterable[tuple[Line, ...]]) -> dict[str, str]:
    """Return that kind of wheel's columns in words, and then any other that these lines have."""
    stored = dict.fromkeys(line.column for lines in held for line in lines)
    return {name: _column(name).label for name in [*COLUMNS[wheel], *stored]}


def _column(name: str) -> Column:
    if name in _KNOWN:
        return _KNOWN[name]
    words = tidy(name.replace("_", " ")) or "other"
    # Unlike `hash`, this is the same in every process.
    spare = zlib.crc32(words.encode()) % len(SPARE_COLOURS)
    return Column(name, words[0].upper() + words[1:], SPARE_COLOURS[spare])
