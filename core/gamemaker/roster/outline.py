"""Which lines of a list head others, which only stand under a name, and which are the odd ones."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from gamemaker.roster import words
from gamemaker.roster.districts import district_of_heading
from gamemaker.roster.doubts import HEADING
from gamemaker.roster.entries import is_full_name
from gamemaker.roster.lines import Line, blocks_of
from gamemaker.roster.reading import quoted

ABOUT_ONE = "could be a tribute or a word about one"
_A_HEADING = "could be a heading or a tribute", "End it with a colon if it is a heading"
_GREETING = re.compile(r"\w[a-z'’]*(?:(?: [a-z'’]+)+ ?[!:]+|(?: [a-z'’]+){2,}\.*)")
_TIME_STAMP = re.compile(r"(?i).* \d\d?:\d\d(?: ?[ap]m)?")


def apply_districts(lines: list[Line]) -> list[Line]:
    """Give each line the district of the heading above it, and drop those headings."""
    headings = {line: label for line in lines if (label := district_of_heading(line.text))}
    if len(headings) == 1 and " " not in (only := next(iter(headings))).text:  # "D1F".
        only.entry.ask(*_A_HEADING)
        return lines
    shape = "".join(_letter(line, line in headings) for line in lines)
    # Each district stands below its tribute: in a profile, or after every name.
    if "|d" not in shape and re.fullmatch(r"[^d]*N.*|[|n]*(nd\|?)+|(\|n+(dn*)?){2,}", shape):
        return lines
    # What follows the last gap is in no district, if every other gap begins one.
    has_postscript = re.fullmatch(r"\|[^|]*(\|d[^|]+)+\|[^|d]+", shape)
    postscript = blocks_of(lines)[-1][0] if has_postscript else None
    district = ""
    for at, line in enumerate(lines):
        below = [each for each in lines[at + 1 : at + 3] if not each.opens_block]
        unplaced = [each for each in below if each.entry.name and not each.entry.details]
        if line in headings:
            district = headings[line]
        elif line.opens_with_district and len(unplaced) == 2:  # "District 1 - Jewels".
            district = line.entry.details["district"]
            line.entry.ask(_A_HEADING[0], "Keep only the district if it is a heading")
        elif line is postscript:
            district = ""
        line.district = line.district or district
    for above, line in pairwise(lines):
        line.opens_block |= above in headings
    return [line for line in lines if line not in headings]


def _letter(line: Line, is_district: bool) -> str:
    """Spell a line for a pattern: a gap, then a district, a name, or a name after "Name:"."""
    name = "N" if line.entry.declared else "n" if line.entry.name else ""
    return "|" * line.opens_block + ("d" if is_district else name)


def leave_out_headings(lines: Sequence[Line]) -> None:
    """Leave out titles, greetings, time stamps, groups' headings and all under "Mentors"."""
    start = next((at for at, line in enumerate(lines) if line.is_placed), 0)
    outside = ""
    for at, line in enumerate(lines if len(lines) > 1 else ()):
        entry, text, below = line.entry, line.text, lines[at + 1 : at + 2]
        if line.opens_block and lines[at - 1].entry.written != outside:
            outside = ""
        is_greeting = _GREETING.fullmatch(text) and (at < start or (not below and "!" in text))
        is_numbering = below and below[0].entry.declared and re.fullmatch(r"\w+ #?\d+", text)
        is_group = words.is_group(text) and not entry.described and (entry.name or line.opens_block)
        if line.is_placed_alone or not entry.is_plain:
            pass
        elif below and (is_group or is_numbering or words.heads_no_tributes(text)):
            entry.name, entry.left_out = entry.written, HEADING
            outside = entry.written if words.heads_no_tributes(text) else ""
        elif is_greeting or _TIME_STAMP.fullmatch(text) or (at < max(start, 1) and _is_title(line)):
            entry.left_out = "is a title or a remark"
        if outside and entry.is_plain:
            entry.left_out = f"stands under {quoted(outside)}"


def _is_title(line: Line) -> bool:
    return words.is_title(line.text) and not any(map(is_full_name, line.entry.unread[1:]))


def doubt_by_looks(lines: Sequence[Line]) -> None:
    """Where a line stands out above others, either it is a heading or they describe it."""
    lines = [line for line in lines if line.entry.left_out in ("", HEADING)]
    runs = [list(run) for block in blocks_of(lines) for _, run in groupby(block, key=_look)]
    tops = {a[-1]: b for a, b in pairwise(runs) if _stands_over(a[-1], b[0])}
    are_names = sum(_is_described_by(*each) for each in tops.items()) * 2 >= len(tops)
    known = sum(line.entry.left_out == HEADING for line in lines)
    is_habit = len(tops) + known > 1 and all(len(under) > 1 for under in tops.values())
    starts_headed = known or any(line in tops for line in lines[:1])
    for top, under in tops.items():
        is_name = are_names or bool(top.entry.details)
        # "Rue:" above "- Archer" is shaped like "Wolves:" above "- Cato".
        is_unclear = under[0].marker == "bullet" and len(tops) > 1 and " " not in under[0].text
        for line in under if are_names or top.describes or is_unclear else ():
            if not line.describes:
                line.entry.ask(ABOUT_ONE)
        is_dressed = is_habit and (top.framed or top.text.isupper()) and starts_headed
        is_marked = is_dressed or top.text.endswith(":") or top.marker == "heading"
        if is_marked and not (is_name or is_unclear):
            top.entry.left_out = HEADING
        elif not is_name:
            top.entry.ask(*_A_HEADING)
    _doubt_inside_profiles(lines)


def _look(line: Line) -> tuple[object, ...]:
    is_shouted = line.opens_block and line.text.isupper() and len(line.text) > 3
    return line.indent, line.marker, (line.framed, line.text.endswith(":"), is_shouted)


def _stands_over(top: Line, below: Line) -> bool:
    is_dressed = top.text.endswith(":") or top.marker == "heading" != below.marker
    is_shouted = top.opens_block and top.text[3:].isupper() and not below.text.isupper()
    is_nested = below.indent > top.indent or top.marker != below.marker == "bullet"
    stands_out = is_dressed or is_shouted or is_nested or top.framed > below.framed
    return stands_out and top.entry.is_plain and not words.is_group(top.text)


def _is_described_by(top: Line, under: Sequence[Line]) -> bool:
    name, below = top.entry.name, [line.entry.name for line in under]
    if under[0].describes or top.describes or top.is_placed_alone:
        return True
    is_greater = len(under) == 1 or (is_full_name(name) and not name.isupper())
    are_small = all(each[:1].islower() or not each for each in below)
    are_lesser = are_small or (is_greater and not any(map(is_full_name, below)))
    return are_lesser and not words.is_title(name)


def _doubt_inside_profiles(lines: Sequence[Line]) -> None:
    """Where tributes have profiles, a line that begins none is in the midst of one."""
    named = {line for line in lines if line.entry.name and line.entry.is_plain}
    first = {a: min(b.entry.details) for a, b in pairwise(lines) if a in named and b.describes}
    usual = [kind for kind, _ in Counter(first.values()).most_common(1)]
    heads = {line for line, kind in first.items() if line.opens_block or kind in usual}
    heads |= {line for line in named if line.entry.declared}
    openers = {line for line in named if line.opens_block}
    if any(len(heads & among) > max(1, len(among) / 2) for among in (openers, named)):
        for line in named - heads - openers:
            if not line.entry.details:
                line.entry.ask(ABOUT_ONE)


def doubt_odd_lines(lines: Sequence[Line]) -> None:
    """Where nothing marks a heading or a trait, it may still be unlike the lines around it."""
    blocks = blocks_of([line for line in lines if line.entry.left_out in ("", HEADING)])
    headed = sum(block[0].entry.left_out == HEADING and len(block) > 2 for block in blocks)
    for top, *under in (block for block in blocks if _is_bare(block[0])):
        is_short = " " not in top.text and all(map(_is_full, under))
        is_unlike = is_short or not any(map(_is_bare, under)) or headed * 2 >= len(blocks)
        if is_unlike if len(under) > 1 else not under and len(blocks) == 2 and len(lines) > 3:
            top.entry.ask(*_A_HEADING)
    plain = [line for line in lines if line.entry.is_plain]
    shape = "".join("|" * line.opens_block + ("w" if _is_slight(line) else "F") for line in plain)
    takes_turns = re.fullmatch(r"\|?(Fw{1,4})\1+|(\|Fw+){2,}", shape)  # A name, then single words.
    most_are_placed = sum(line.is_placed for line in plain) * 2 > len(plain)
    for line in plain:
        if takes_turns and _is_bare(line) and _is_slight(line):
            line.entry.ask(ABOUT_ONE)
        elif not line.is_placed and (most_are_placed or plain[-1].district):
            line.entry.ask("does not look like the other lines", "Write it as they are, delete it")


def _is_bare(line: Line) -> bool:
    return not (line.is_placed or line.entry.details)


def _is_slight(line: Line) -> bool:
    return line.marker == "emoji" or not _is_full(line)


def _is_full(line: Line) -> bool:
    return is_full_name(line.entry.name)
