"""The lines of a typed roster, each parted from its bullet, its number and its decoration."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from gamemaker.common.limits import LONGEST_SENTENCE, MOST_TRIBUTES
from gamemaker.common.text import tidy, with_handles
from gamemaker.errors import InputError
from gamemaker.files.table import Table
from gamemaker.roster.details import kind_of_label, labelled, meaning_of_numbers
from gamemaker.roster.entries import STRIKE, opens_with_district
from gamemaker.roster.reading import Entry

# Enough for the largest season to be written as profiles.
MOST_LINES, MOST_WORDS = 12 * MOST_TRIBUTES, 80 * MOST_TRIBUTES
_TOO_LONG = (
    f"The list has more than {MOST_LINES:,} lines or {MOST_WORDS:,} words and marks, and a season "
    f"cannot have more than {MOST_TRIBUTES} tributes. Keep only the tributes and their details."
)
_EMOJI = r"(?:[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*|:[a-z]\w+:|<a?:\w+:\d+>)"
_EMOJI_FIRST = re.compile(rf"^(?:{_EMOJI} ?)++(?=.)")
_EMOJI_LAST = re.compile(rf"(?<=[\w).])(?: ?{_EMOJI})++$")
_QUOTED_CELL = re.compile(r'(?<![^,;])"([^"]*)"(?![^,;])')
_RULE = re.compile(r"(?:[-=_*~—\u2500-\u257f] ?){3,}|")
_HEADING = re.compile(r"^#+ |(?<=[a-z\d)])Edit$|(?<=\d) Edit$| ?\[ ?(?:edit[\w |]*)?\]$")
_MARKUP = re.compile(r"\*\*|(?<![\w@])__|__(?=:|$)(?<![a-z]__)|\[\[|\]\]|(?<=\w)\[\d+\]")
_FRAME = re.compile(r"([-=~*_—])(?:\1++ ?| )(.+?) ?\1++")
_BULLET = re.compile(
    r"(?:[-*+–—>](?: |$)|\*(?=\w[^*]*$)|-(?=[^\W\d].*[^-]$)|[•·◦▪●‣→↳⤷➤➜└╰├]─* ?)"
    r"(?:\[[ xX]\] )?"
)
_NUMBER = re.compile(
    r"(?i)(?:(?:tribute|player|slot|spot|seat) )?[(#]?(\d{1,3})"
    r"(?:\.?\) ?|\.(?!\d) ?|\ufe0f?\u20e3 ?| ?[:–-](?: |$))"
)
_BARE_NUMBER = re.compile(r"#?(\d{1,3}) (?=[\w@])")
_NEXT_LABEL = re.compile(r" ?[,;|/•·] ?(?=[^\W\d][\w ]{0,30}: )(?![^(]{0,200}\))")


@dataclass(eq=False)
class Line:
    number: int
    text: str
    opens_block: bool = False
    indent: int = 0
    marker: str = ""  # A "bullet", a "number", a "label", an "emoji" or the sign of a "heading".
    framed: bool = False
    district: str = ""
    entry: Entry = field(init=False)

    @property
    def describes(self) -> bool:
        entry = self.entry
        return entry.is_plain and bool(entry.details) and not (entry.name or entry.unread)

    @property
    def opens_with_district(self) -> bool:
        return "district" in self.entry.details and opens_with_district(self.entry.written)

    @property
    def is_placed_alone(self) -> bool:
        """Whether a number, "Name:" or a district of its own gives it a place in the list."""
        return self.marker == "number" or self.entry.declared or "district" in self.entry.details

    @property
    def is_placed(self) -> bool:
        return self.is_placed_alone or self.marker in ("bullet", "label") or bool(self.district)


def typed_lines(table: Table) -> list[Line]:
    """Return each row as the line that was typed, without a spreadsheet's padding and quotes."""
    if is_too_long(table):
        raise InputError(_TOO_LONG)
    typed = table.text.split("\n")
    if table.separator in ("", "\t") or all(len(row.filled) == 1 for row in table.rows):
        texts = {row.number: " | ".join(row.filled) for row in table.rows}
    else:  # A CSV's quotation marks are no part of the line.
        texts = {n: _QUOTED_CELL.sub(r"\1", text) for n, text in table.lines().items()}
    lines = []
    for number, text in texts.items():
        # A wide gap divides two full names.
        text = re.sub(r"(?<=[a-z])\s{2,}+(?=[A-Z]\w+ [A-Z])", " / ", text)
        if not _RULE.fullmatch(text := with_handles(tidy(text))):
            raw = "".join(typed[number - 1 : number])[:LONGEST_SENTENCE].expandtabs(4)
            lines.append(Line(number, text, True, indent=(len(raw) - len(raw.lstrip())) // 2))
    gaps = [below.number - above.number for above, below in pairwise(lines)]
    spacing = min(gaps, default=1)  # Some apps put an empty line after every line.
    for line, gap in zip(lines[1:], gaps, strict=True):
        line.opens_block = gap > spacing
    return lines


def blocks_of(lines: Sequence[Line]) -> list[Sequence[Line]]:
    starts = [at for at, line in enumerate(lines) if line.opens_block or not at]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def is_too_long(table: Table) -> bool:
    """Working out what a line means is slow, so a hopeless list is turned away before that."""
    texts = (",".join(row.filled) for row in table.rows)
    marks = (mark for text in texts for mark in re.finditer(r"\w{1,15}|\S", text))
    return len(table.rows) > MOST_LINES or any(islice(marks, MOST_WORDS, None))


def undressed(lines: Sequence[Line]) -> list[Line]:
    """Leave in each line's text only what it says, and record how it looked."""
    ends_in_emoji = sum(bool(_EMOJI_LAST.search(line.text[-200:])) for line in lines) > 1
    for line in lines:
        if len(line.text) <= LONGEST_SENTENCE:
            _undress(line, ends_in_emoji)
    bare = [line for line in lines if _BARE_NUMBER.match(line.text)]
    pattern = _BARE_NUMBER if len(bare) > max(1, len(lines) / 2) else _NUMBER
    numbered = [(line, match) for line in lines if (match := pattern.match(line.text))]
    numbers = [int(match[1]) for _, match in numbered]
    are_districts = len(set(numbers)) > 1 and meaning_of_numbers(numbers) == "district"
    counts_up = sum(b in (1, a + 1) for a, b in pairwise([0, *numbers])) * 2 >= len(numbers)
    for line, match in numbered:
        if are_districts or counts_up or re.search("[.)#]", match[0]):
            line.text, line.marker, line.indent = line.text[match.end() :], "number", 0
            line.district = match[1] if are_districts else ""
    return _one_label_a_line(lines)


def _one_label_a_line(lines: Sequence[Line]) -> list[Line]:
    """Join "Age:" to a value on the next line, and split "Age: 16 | Weapon: sling"."""
    evened: list[Line] = []
    waits = False
    for line in lines:
        label, value = labelled(line.text)
        if waits and not (label or line.opens_block or line.marker):
            evened[-1].text += f" {line.text}"
        else:
            line.text, *rest = _NEXT_LABEL.split(line.text) if kind_of_label(label) else [line.text]
            evened += [line, *(Line(line.number, text) for text in rest)]
        waits = bool(kind_of_label(label)) and not value and label[-1] not in "sS"
    return evened


def _undress(line: Line, ends_in_emoji: bool) -> None:
    text = line.text
    if (bare := _HEADING.sub("", text)) != text:
        text, line.marker = bare, "heading"
    if (frame := _FRAME.fullmatch(text)) and not STRIKE.fullmatch(text) and "**" not in frame[2]:
        text, line.framed = frame[2], True
    elif bullet := _BULLET.match(text):
        text, line.marker = text[bullet.end() :], "bullet"
    text, before = _EMOJI_FIRST.subn("", _MARKUP.sub("", text))
    text, after = _EMOJI_LAST.subn("", text) if before or ends_in_emoji else (text, 0)
    line.text, line.framed = text.strip(), line.framed or bool(before and after)
    line.marker = line.marker or ("emoji" if before else "")
