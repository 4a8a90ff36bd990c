"""Rosters typed as lines: bare names, numbered or bulleted lists, and reaping announcements."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gamemaker.common.limits import LONGEST_SENTENCE, MOST_TRIBUTES
from gamemaker.common.text import tidy
from gamemaker.files.roster.districts import GENDER, NAMED_DISTRICT, names_a_district
from gamemaker.files.roster.headers import exact_field
from gamemaker.files.roster.reading import Reading, quoted
from gamemaker.files.table import Row, Table

_DISTRICT = rf"(?P<district>{NAMED_DISTRICT}|(?:the )?capitol(?: {GENDER})?)"
_MARKER = re.compile(
    r"(?:[-*+–—>] |[•·◦▪●‣→] ?|[(#]?(?P<number>\d{1,3})(?:\.?\) ?|\.(?!\d) ?| ?[:–-] ))(?=\S)"
)
_OPENING = re.compile(rf"{_DISTRICT}(:| [–—-] |$)", re.I)
_RULE = re.compile(r"[-=_*~—]{3,}|")
_BARE_NUMBER = re.compile(r"#?(?P<number>\d{1,3}) (?=\S)")
_BEFORE = re.compile(rf"[^\w@]{{0,4}}{_DISTRICT}\**(?: ?[:|=–—,-]\** ?)(?P<name>.+)", re.I)
_LOOSELY_BEFORE = re.compile(rf"{_DISTRICT} (?P<name>.+)", re.I)
_AFTER = re.compile(
    rf"(?P<name>.+?)(?: ?[(\[,:|–—] ?| - | from | of |,? (?=district)){_DISTRICT}[)\]]?", re.I
)
_SEAT = re.compile(rf"^{GENDER}(?: tribute)?(?: ?:| [–—-]) ?| \({GENDER}\)$", re.I)
_HANDLE = re.compile(r"(?: [–—|-]|,)? \(?(@[\w.]+)\)?(?=$| \()")
_PRONOUNS = re.compile(r" \(((?:he|she|they|it|xe|ze)(?:/\w+)+)\)$", re.I)
_BETWEEN_NAMES = re.compile(r",? (?:and|&|\+|/|\|) |[,;] ?(?! ?(?:Jr|Sr|II+)\b)")
_NUMBER_AFTER = re.compile(r"(?:[,:;]| [–—|-]) ?\d+$| \(\d+\)$")
_TITLE = re.compile(
    r":$|^(#+|//) |\b(hunger games|\d+(st|nd|rd|th) (\w+ )?games|quarter quell|reaping|roster"
    r"|tributes|tribute list|cast list|may the odds|good luck)\b",
    re.I,
)


@dataclass
class Line:
    number: int
    text: str
    district: str = ""
    marked: bool = False
    may_hold_several: bool = False


def looks_announced(lines: Sequence[Line]) -> bool:
    """Return whether the lines are a list whose commas do not divide columns."""
    listed = sum(bool(_OPENING.match(line.text) or _MARKER.match(line.text)) for line in lines)
    return listed * 4 > len(lines)


def reads_as_title(text: str) -> bool:
    return bool(_TITLE.search(text[:LONGEST_SENTENCE]))


def read_list(lines: list[Line], reading: Reading) -> None:
    """A mark counts as layout only when the list makes a habit of it."""
    if len(lines) == 1 and re.fullmatch(r"[^:]*[,;][^:]*", lines[0].text):
        _add_tributes(Line(lines[0].number, lines[0].text, may_hold_several=True), reading)
        return
    lines = [Line(line.number, tidy(line.text[:LONGEST_SENTENCE])) for line in lines]
    lines = _apply_headings([line for line in lines if not _RULE.fullmatch(line.text)])
    _strip_markers(lines)
    _take_districts(lines)
    for line in _without_remarks(lines, reading):
        _add_tributes(line, reading)
    _refuse_trailing_numbers(reading)


def typed_lines(table: Table) -> list[Line]:
    """Return each row as the line that was typed, without a spreadsheet's padding and quotes."""
    padded = all(len(row.cells) > 1 and len(row.filled) == 1 for row in table.rows)
    if padded or not table.separator:
        return [Line(row.number, " ".join(row.filled)) for row in table.rows]
    whole = {row.number: row.cells[0] for row in table.rows if len(row.cells) == 1}
    lines = table.lines().items()
    return [Line(n, whole[n] if ln == f'"{whole.get(n)}"' else ln) for n, ln in lines]


def _refuse_trailing_numbers(reading: Reading) -> None:
    """Refuse a list such as "Rue - 7", whose numbers could be districts, scores or ages."""
    numbered = [(row, v["name"]) for row, v in reading.found if _NUMBER_AFTER.search(v["name"])]
    if len(numbered) > 1 and len(numbered) * 2 > len(reading.found):
        row, name = numbered[0]
        cure = "Write districts as “D7”, or use commas and a header row such as “Name, District”."
        reading.refuse(row, f"It is not clear what the number in {quoted(name)} means.", cure)


def _apply_headings(lines: list[Line]) -> list[Line]:
    """Give each line the district of the heading above it, and drop the headings."""
    labels = [re.sub(r"^\W+|[^\w)]+$", "", line.text) for line in lines]
    headings = {i for i, label in enumerate(labels) if names_a_district(label)}
    spelt_out = any("dist" in labels[i].casefold() or ":" in lines[i].text for i in headings)
    # "D1F" alone on a line is a name, unless the list is plainly divided that way.
    dividers = [i for i in headings if labels[i][-1].isdigit() and i + 1 not in headings]
    if not spelt_out and (len(dividers) < 2 or len(lines) - 1 in headings):
        return lines
    district = ""
    for i, line in enumerate(lines):
        district = labels[i] if i in headings else district
        line.district = district
    return [line for i, line in enumerate(lines) if i not in headings]


def _strip_markers(lines: list[Line]) -> None:
    for pattern, share in ((_MARKER, 0.5), (_BARE_NUMBER, 0.8)):
        marked = [(line, match) for line in lines if (match := pattern.match(line.text))]
        if len(marked) < max(2, len(lines) * share):
            continue
        numbers = [match["number"] for _, match in marked]
        # 1, 1, 2, 2 counts districts, not lines.
        are_districts = len(set(numbers)) > 1 and any(a and a == b for a, b in pairwise(numbers))
        for line, match in marked:
            line.text, line.marked = line.text[match.end() :], True
            if are_districts and not line.district:
                line.district = match["number"] or ""
        return


def _take_districts(lines: list[Line]) -> None:
    habit = sum(bool(_LOOSELY_BEFORE.fullmatch(line.text)) for line in lines) * 2 > len(lines)
    for line in lines:
        if names_a_district(line.text) and not habit:
            continue
        match = _BEFORE.fullmatch(line.text) or _AFTER.fullmatch(line.text)
        if match := match or (_LOOSELY_BEFORE.fullmatch(line.text) if habit else None):
            line.text, line.district, line.marked = match["name"], match["district"], True
        # A line that names a seat, as "District 1 Female" does, holds one tribute.
        is_seat = re.search(rf"(\b|\d){GENDER}", line.district, re.I)
        line.may_hold_several = bool(line.district) and not is_seat


def _without_remarks(lines: list[Line], reading: Reading) -> list[Line]:
    """Leave out titles and sign-offs, and refuse lines that might be one."""
    patterned = sum(line.marked or bool(line.district) for line in lines) * 2 > len(lines)
    gaps = [i for i, (a, b) in enumerate(pairwise(lines)) if b.number > a.number + 1]
    kept: list[Line] = []
    for i, line in enumerate(lines):
        at_edge = not kept or i == len(lines) - 1
        odd = patterned and not line.marked and not line.district
        set_apart = i == 0 and len(lines) > 3 and (gaps == [0] or (odd and 0 in gaps))
        is_header = not kept and exact_field(line.text) == "name"
        is_title = (at_edge or odd) and reads_as_title(line.text)
        if line.marked:
            kept.append(line)
        elif is_header or is_title or (odd and set_apart):
            reading.skip(Row(line.number, (line.text,)))
        elif odd or (set_apart and not line.district):
            cause = f"{quoted(line.text)} does not look like the other lines."
            cure = "Write it as they are if it is a tribute, or delete it."
            reading.refuse(line.number, cause, cure)
        else:
            kept.append(line)
    return kept


def _add_tributes(line: Line, reading: Reading) -> None:
    parts = _BETWEEN_NAMES.split(line.text, MOST_TRIBUTES) if line.may_hold_several else [line.text]
    if len(parts) > 1 and any(re.fullmatch(r"(?i)(age |score )?\d+|@\S+", p) for p in parts):
        cure = "Keep only the names, or use a table with a header row."
        reading.refuse(line.number, f"{quoted(line.text)} holds more than names.", cure)
        return
    if len(parts) > 1:
        reading.notes.append(f"Row {line.number} was read as {len(parts)} tributes.")
    for part in parts:
        name = tidy(part[:LONGEST_SENTENCE])
        values = {"district": line.district}
        for field, pattern in (("handle", _HANDLE), ("pronouns", _PRONOUNS)):
            if match := pattern.search(name):
                values[field], name = match[1], pattern.sub("", name, count=1)
        reading.add(line.number, name=_SEAT.sub("", name), **values)
