"""Rosters typed as lines: bare names, numbered or bulleted lists, announcements and profiles."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from gamemaker.common.limits import LONGEST_SENTENCE, MOST_TRIBUTES
from gamemaker.common.text import tidy
from gamemaker.errors import InputError
from gamemaker.files.table import Row
from gamemaker.roster import headings, profiles
from gamemaker.roster.entries import JOINER, Entry, is_full_name, one_entry, several_entries
from gamemaker.roster.headers import exact_field
from gamemaker.roster.lines import Line, in_blocks, strip_markers, take_districts
from gamemaker.roster.reading import Reading, quoted
from gamemaker.roster.tributes import MOST_ENTRIES, add_tributes, require_few_enough
from gamemaker.roster.words import is_empty_seat

# Enough for the largest season to be written as profiles.
MOST_LINES, MOST_WORDS = 12 * MOST_TRIBUTES, 80 * MOST_TRIBUTES
_WORD_OR_MARK = re.compile(r"\w{1,15}|\S")
_TOO_LONG = (
    f"The list has more than {MOST_LINES:,} lines or {MOST_WORDS:,} words and marks, and a season "
    f"cannot have more than {MOST_TRIBUTES} tributes. Keep only the tributes and their details."
)


def read_list(typed: Sequence[Line], reading: Reading) -> None:
    if is_too_long(typed):
        raise InputError(_TOO_LONG)
    lines = profiles.one_label_a_line(in_blocks(_short_enough(list(map(_evened, typed)))))
    is_column = bool(lines) and _heads_a_column(lines[0].text)
    lines = headings.without_groups(headings.apply_districts(lines), reading)
    lines = profiles.fold_details(lines, reading)
    require_few_enough(lines)
    strip_markers(lines, reading)
    take_districts(lines)
    for line in lines:
        line.declared |= is_column
        line.may_hold_several |= len(typed) == 1 and bool(re.search("[,;&]", line.text))
    add_tributes(_entries(_without_remarks(lines, reading), reading), reading)


def is_too_long(lines: Sequence[Line]) -> bool:
    """Working out what a line means is slow, so a hopeless list is turned away before that."""
    words = accumulate(len(_WORD_OR_MARK.findall(line.text[:LONGEST_SENTENCE])) for line in lines)
    return len(lines) > MOST_LINES or any(so_far > MOST_WORDS for so_far in words)


def _evened(line: Line) -> Line:
    """Put “&” where a wide gap divides full names, and drop the stop after a row of them."""
    text = line.text
    if len(text) <= LONGEST_SENTENCE:
        sides = re.split(" {2,}", text.strip())
        if len(sides) > 1 and all(is_full_name(side) and side[0].isalpha() for side in sides):
            text = " & ".join(sides) if re.fullmatch(r"[^\d:,|()@-]+", text) else text
        text = re.sub(r"( (?:and|&) \w+(?: \w{3,})?)\.$", r"\1", text)
    return Line(line.number, text)


def _short_enough(lines: Sequence[Line]) -> Sequence[Line]:
    """Break up a whole cast on one line, which is longer than any line that is read in full."""
    if len(lines) != 1 or len(lines[0].text) <= LONGEST_SENTENCE:
        return lines
    names = re.split(
        r"[,;](?! ?(?:Jr|Sr|II+)\b)(?: and )?| (?=@)", lines[0].text, maxsplit=MOST_ENTRIES
    )
    return [Line(lines[0].number, name) for name in names]


def _heads_a_column(text: str) -> bool:
    return exact_field(text) == "name" and not text.casefold().endswith(("s", ":"))


def _without_remarks(lines: list[Line], reading: Reading) -> list[Line]:
    """Leave out titles and sign-offs, and refuse lines that might be one."""
    for line in lines:
        line.marked |= "district" in (entry := one_entry(line.text)).details and bool(entry.name)
    placed = sum(line.marked or bool(line.district) for line in lines)
    # A district before every few names may be meant for those below it too.
    patterned = placed * 2 > len(lines) or sum(line.may_hold_several for line in lines) > 1
    gaps = [i for i, (a, b) in enumerate(pairwise(lines)) if b.opens_block]
    kept: list[Line] = []
    for i, line in enumerate(lines):
        at_edge = not kept or i == len(lines) - 1
        odd = patterned and not line.marked and not line.district
        set_apart = i == 0 and len(lines) > 3 and (gaps == [0] or (odd and 0 in gaps))
        is_header = not kept and exact_field(line.text) == "name"
        is_title = (at_edge or odd) and headings.reads_as_title(line.text)
        if line.marked or is_empty_seat(line.text) or line.details:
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


def _entries(lines: Sequence[Line], reading: Reading) -> list[tuple[Line, Entry]]:
    """Return the one tribute or the several that each line holds."""
    split = [several_entries(tidy(line.text)) for line in lines]
    habit = max(1, len(lines) / 2)
    joined = [
        len(each) > 1 and bool(JOINER.search(line.text))
        for line, each in zip(lines, split, strict=True)
    ]
    # "Pim Lark, Trident" on most lines is a name and something else.
    tails = [
        len(each) > 1 and is_full_name(each[0].name) and " " not in each[-1].name for each in split
    ]
    found = []
    for line, entries, is_joined in zip(lines, split, joined, strict=True):
        districts = {each.details["district"] for each in entries if "district" in each.details}
        if is_joined:
            expected = line.may_hold_several or bool(districts) or sum(joined) > habit
        else:
            expected = line.may_hold_several and sum(tails) <= habit
        if len(entries) > 1 and _are_tributes(entries, line, expected=expected, joined=is_joined):
            reading.shared.setdefault(len(entries), []).append(line.number)
            line.district = (
                districts.pop() if len(districts) == 1 and not line.district else line.district
            )
            found += [(line, entry) for entry in entries]
        else:
            found.append((line, one_entry(line.text)))
    return found


def _are_tributes(entries: Sequence[Entry], line: Line, *, expected: bool, joined: bool) -> bool:
    if all("handle" in entry.details for entry in entries):
        return True
    names = [entry.name for entry in entries if not is_empty_seat(entry.name)]
    if line.declared or not all(each.name or "handle" in each.details for each in entries):
        return False
    if len({name[0].islower() for name in names if name}) > 1:
        return False
    return expected or (
        all(map(is_full_name, names)) and (joined or "/" in line.text or len(names) > 2)
    )
