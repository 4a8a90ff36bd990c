"""The lines of a list that head others: titles, districts, groups such as GIRLS, and staff."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.roster.details import Detail, details_in, kind_of_label, labelled
from gamemaker.roster.districts import names_a_district
from gamemaker.roster.lines import Line
from gamemaker.roster.reading import A_HEADING, Reading, quoted
from gamemaker.roster.words import GROUPS, SEATS, STAFF, WAITING, is_empty_seat, is_group

_TITLE = re.compile(
    r":$|^(#+|//) |\b(hunger games|\d+(st|nd|rd|th) (\w+ )?games|quarter quell|reaping|roster"
    r"|tributes|tribute list|cast list|may the odds|good luck)\b|^season \d+$",
    re.I,
)
_TRADE = re.compile(
    r"\W+(?:luxury|masonry|technology|electronics|fishing|power|transport(?:ation)?|lumber|textiles"
    r"|grain|livestock|agriculture|coal(?: mining)?|mining|tributes)\)?$",
    re.I,
)
_FRAMED = re.compile(r"#+ .+|[^\w@\"“'‘(]+\w.*[^\w\"”'’).!?]")
_PLAINLY_FRAMED = re.compile(r"#+ .+|\[.+\]|[-=~*_—]{2}.+|[-=~*_—] .+ [-=~*_—]")
_COLLECTIVE = re.compile(r"(?:The )?[^\W\d]+[^\Waiuy]s|[A-Z]{4,}")
_CURE = "End it with a colon if it is a heading, or put “Name:” before it if it is a tribute."


def reads_as_title(text: str) -> bool:
    return bool(_TITLE.search(text[:LONGEST_SENTENCE]))


def is_framed(text: str) -> bool:
    """Return whether the text is dressed as only a heading is: "=== Wolves ===", "**Wolves**"."""
    return bool(re.fullmatch(r"[-=~*_—]{2}.*\w.*[-=~*_—]{2}", text[:LONGEST_SENTENCE]))


def apply_districts(lines: list[Line]) -> list[Line]:
    """Give each line the district of the heading above it, and drop the headings."""
    labels = [_TRADE.sub("", re.sub(r"^[\W_]+|[^\w)]+$|_+$", "", line.text)) for line in lines]
    headings = {i for i, label in enumerate(labels) if names_a_district(label)}
    if _stand_below_names(lines, sorted(headings)):
        for i in headings:
            lines[i].text = f"District: {labels[i]}"
        return lines
    spelt_out = any("dist" in labels[i].casefold() or ":" in lines[i].text for i in headings)
    # "D1F" alone on a line is a name, unless the list is plainly divided that way.
    dividers = [i for i in headings if i + 1 not in headings]
    if not spelt_out and (len(dividers) < 2 or len(lines) - 1 in headings):
        return lines
    district = ""
    for i, line in enumerate(lines):
        district = labels[i] if i in headings else district
        line.district = district
        line.opens_block |= i - 1 in headings
    return [line for i, line in enumerate(lines) if i not in headings]


def _stand_below_names(lines: Sequence[Line], districts: Sequence[int]) -> bool:
    """Return whether one name stands above each district, and none below the last."""
    edges = [-1, *districts, len(lines)]
    names = [sum(map(_could_be_a_name, lines[a + 1 : b])) for a, b in pairwise(edges)]
    return len(districts) > 1 and names == [1] * len(districts) + [0]


def _could_be_a_name(line: Line) -> bool:
    label, _ = labelled(line.bare) or ("", "")
    if label and (kind := kind_of_label(label)):
        return kind == "name"
    return not details_in(line.bare) and not reads_as_title(line.text)


def without_groups(lines: list[Line], reading: Reading) -> list[Line]:
    """Leave out each group's heading, and everyone under one such as "Mentors" or "Waitlist"."""
    styled = _styled_headings(lines, reading)
    kept: list[Line] = []
    outside: Line | None = None
    for i, line in enumerate(lines):
        below = lines[i + 1] if i + 1 < len(lines) else None
        if outside and line.opens_block and (lines[i - 1] is not outside or line.district):
            outside = None
        if below and _heads_outsiders(line):
            outside = line
            reading.leave_out(line.number, line.text, A_HEADING)
        elif below and (i in styled or _heads_tributes(line, below)):
            outside, below.opens_block = None, True
            reading.leave_out(line.number, line.text, A_HEADING)
        elif outside:
            reading.leave_out(line.number, line.text, f"stands under {quoted(outside.text)}")
        else:
            kept.append(line)
    return kept


def _heads_outsiders(line: Line) -> bool:
    is_plural_or_label = re.search(r"(?i)(s|staff|team)\W*$|:\W*$", line.text)
    return line.text in WAITING or (line.text in STAFF and bool(is_plural_or_label))


def _heads_tributes(line: Line, below: Line) -> bool:
    label, value = labelled(line.bare) or ("", "")
    if value or is_empty_seat(line.text) or kind_of_label(label) not in (None, "name"):
        return False
    if line.text in SEATS:
        return kind_of_label((labelled(below.bare) or ("", ""))[0]) == "name"
    if details_in(line.bare) and not line.opens_block and (below.opens_block or _is_detail(below)):
        return False  # "Female" among a tribute's details.
    ends_in_colon = line.text.rstrip("*_ ").endswith(":") and not _is_detail(below)
    return (
        is_group(line.text)
        or ends_in_colon
        or (line.text in GROUPS and line.text.isupper() and len(line.text) > 2)
    )


def _is_detail(line: Line) -> bool:
    label, _ = labelled(line.bare) or ("", "")
    found = [Detail(kind, "")] if (kind := kind_of_label(label)) else details_in(line.bare)
    return any(detail.kind not in ("name", "handle") for detail in found)


def _styled_headings(lines: Sequence[Line], reading: Reading) -> set[int]:
    """Return the lines that stand out from the names below them, and refuse the doubtful ones."""
    frames = {i for i, line in enumerate(lines) if _FRAMED.fullmatch(line.text)}
    capitals = {
        i
        for i, line in enumerate(lines)
        if re.fullmatch(r"[^\d,:]{4,}", line.text) and line.text.isupper()
    }
    single_words = {i for i, line in enumerate(lines) if line.text.isalpha()}
    # Without empty lines, only their being the one odd kind of line tells these from names.
    odd_ones = {i for i, line in enumerate(lines) if _COLLECTIVE.fullmatch(line.text)}
    headings: set[int] = set()
    for style in (frames, capitals, single_words, odd_ones):
        tops = sorted(i for i in style if not is_empty_seat(lines[i].text))
        sizes = [_names_under(lines, i, tops) for i in tops[:LONGEST_SENTENCE]]
        if (
            not tops
            or min(sizes) < 2
            or not all(lines[i].opens_block or style is frames or style is odd_ones for i in tops)
            or (style is odd_ones and (0 not in tops or single_words - odd_ones))
        ):
            continue
        plain = all(_PLAINLY_FRAMED.fullmatch(lines[i].text) for i in tops)
        known = [i for i in tops if is_group(lines[i].text) or reads_as_title(lines[i].text)]
        if len(tops) > 1 and (
            known or plain or ((style is frames or style is capitals) and tops[0] < 2)
        ):
            headings.update(tops)
        elif not known and (plain or style is capitals or len(tops) > 1):
            for i in set(tops) - headings:
                _doubt(lines[i], reading)
            headings.update(tops)
    return headings | _beside_known_headings(lines, headings, reading)


def _beside_known_headings(lines: Sequence[Line], found: set[int], reading: Reading) -> set[int]:
    """Where most blocks open with a heading, doubt the first line of another."""
    tops = [i for i, line in enumerate(lines[:-1]) if line.opens_block and not line.district]
    known = {i for i in tops if i in found or is_group(lines[i].text)}
    others = {
        i
        for i in set(tops) - known
        if _names_under(lines, i, ()) > 1
        and not reads_as_title(lines[i].text)
        and not _heads_outsiders(lines[i])
        and lines[i].bare == lines[i].text
        and not is_empty_seat(lines[i].text)
    }
    groups = [
        i for i in known if not reads_as_title(lines[i].text) and _names_under(lines, i, tops)
    ]
    if len(groups) < len(others):
        return set()
    for i in sorted(others):
        _doubt(lines[i], reading)
    return others


def _doubt(line: Line, reading: Reading) -> None:
    reading.refuse(line.number, f"{quoted(line.text)} could be a heading or a tribute.", _CURE)


def _names_under(lines: Sequence[Line], at: int, tops: Sequence[int]) -> int:
    """Count the names that follow at once, up to the two that make a group."""
    below = [i for i in (at + 1, at + 2) if i < len(lines) and i not in tops]
    together = at + 2 in below and not lines[at + 2].opens_block
    return sum(not _is_detail(lines[i]) for i in below) if together else 0
