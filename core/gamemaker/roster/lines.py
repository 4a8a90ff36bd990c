"""The lines of a typed roster, and the bullets, numbers and districts that open them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import tidy
from gamemaker.files.table import Table
from gamemaker.roster.details import Detail, meaning_of_numbers
from gamemaker.roster.districts import GENDER, NAMED_DISTRICT, names_a_district
from gamemaker.roster.reading import Reading, quoted

_DISTRICT = rf"(?P<district>{NAMED_DISTRICT}|(?:the )?capitol(?: {GENDER})?)"
_MARKER = re.compile(
    r"(?:[-*+–—>] |[•·◦▪●‣→♀♂]\ufe0f? ?|[\u2600-\u2bff\U0001f300-\U0001faff]\ufe0f? (?!.*[^\w)]$)"
    r"|[(#]?(?P<number>\d{1,3})(?:\.?\) ?|\.(?!\d) ?| ?[:–-] ))(?=\S)"
)
_BARE_NUMBER = re.compile(r"#?(?P<number>\d{1,3}) (?=\S)")
_OPENING = re.compile(rf"{_DISTRICT}(:| [–—-] |$)", re.I)
_RULE = re.compile(r"[-=_*~—]{3,}|")
_BEFORE = re.compile(rf"[^\w@(\[]{{0,4}}{_DISTRICT}\**(?: ?[:|=–—,-]\** ?)(?P<name>.+)", re.I)
_LOOSELY_BEFORE = re.compile(rf"{_DISTRICT} (?P<name>.+)", re.I)
_BOLD = re.compile(r"\*\*(.+?)\*\*")


@dataclass
class Line:
    """`marked` by a bullet, a district or a label; `declared` a name by "Name:" or a header."""

    number: int
    text: str
    opens_block: bool = False
    district: str = ""
    marked: bool = False
    declared: bool = False
    may_hold_several: bool = False
    details: list[Detail] = field(default_factory=list)

    @property
    def bare(self) -> str:
        """Return the text without the bullet, emoji or bold type around a label."""
        text = _BOLD.sub(r"\1", self.text)
        marker = _MARKER.match(text)
        return re.sub(r"^[^\w@(\[]+", "", text[marker.end() :] if marker else text)


def typed_lines(table: Table) -> list[Line]:
    """Return each row as the line that was typed, without a spreadsheet's padding and quotes."""
    padded = all(len(row.cells) > 1 and len(row.filled) == 1 for row in table.rows)
    if padded or not table.separator:
        return [Line(row.number, " ".join(row.filled)) for row in table.rows]
    whole = {row.number: row.cells[0] for row in table.rows if len(row.cells) == 1}
    lines = table.lines().items()
    return [Line(n, whole[n] if ln == f'"{whole.get(n)}"' else ln) for n, ln in lines]


def in_blocks(lines: Sequence[Line]) -> list[Line]:
    """Return tidy copies, each knowing whether an empty or ruled line stands above it."""
    texts = [(line.number, tidy(line.text[:LONGEST_SENTENCE])) for line in lines]
    filled = [(-1, ""), *((number, text) for number, text in texts if not _RULE.fullmatch(text))]
    return [Line(n, text, opens_block=n > above + 1) for (above, _), (n, text) in pairwise(filled)]


def looks_announced(lines: Sequence[Line]) -> bool:
    """Return whether the lines are a list whose commas do not divide columns."""
    listed = sum(bool(_OPENING.match(line.text) or _MARKER.match(line.text)) for line in lines)
    return listed * 4 > len(lines)


def strip_markers(lines: Sequence[Line], reading: Reading) -> None:
    """A mark counts as layout only when the list makes a habit of it."""
    for line in lines:
        line.text = _BOLD.sub(r"\1", line.text)
    for pattern, share in ((_MARKER, 0.5), (_BARE_NUMBER, 0.7)):
        marked = [(line, match) for line in lines if (match := pattern.match(line.text))]
        if len(marked) < max(2, len(lines) * share):
            continue
        _read_numbers([(line, match) for line, match in marked if match["number"]], reading)
        for line, match in marked:
            line.text, line.marked = line.text[match.end() :], True
        return


def _read_numbers(numbered: Sequence[tuple[Line, re.Match[str]]], reading: Reading) -> None:
    numbers = [int(match["number"]) for _, match in numbered]
    # 1, 1, 2, 2 counts districts, not lines.
    if len(set(numbers)) > 1 and any(a == b for a, b in pairwise(numbers)):
        for line, match in numbered:
            line.district = line.district or match["number"]
        return
    if numbers and meaning_of_numbers(numbers) == "age" and numbers != sorted(numbers):
        for line, match in numbered:
            line.details.append(Detail("age", match["number"]))
        return
    jumps = sum(b not in (1, a + 1) for a, b in pairwise(numbers))
    if jumps * 2 >= len(numbers) > 0 and not re.search(r"[.)#]", numbered[0][1][0]):
        line = numbered[0][0]
        cure = "Write districts as “D7”, or delete the numbers."
        cause = f"It is not clear what the number in {quoted(line.text)} means."
        reading.refuse(line.number, cause, cure)


def take_districts(lines: Sequence[Line]) -> None:
    habit = sum(bool(_LOOSELY_BEFORE.fullmatch(line.text)) for line in lines) * 2 > len(lines)
    for line in lines:
        if names_a_district(line.text) and not habit:
            continue
        match = _BEFORE.fullmatch(line.text)
        if match := match or (_LOOSELY_BEFORE.fullmatch(line.text) if habit else None):
            line.text, line.district, line.marked = match["name"], match["district"], True
        # A line that names a seat, as "District 1 Female" does, holds one tribute.
        is_seat = re.search(rf"(\b|\d){GENDER}", line.district, re.I)
        line.may_hold_several |= bool(line.district) and not is_seat and not line.declared
