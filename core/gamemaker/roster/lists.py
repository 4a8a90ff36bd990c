"""Rosters typed as lines: bare names, numbered or bulleted lists, announcements and profiles."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from gamemaker.roster import doubts, outline, words
from gamemaker.roster.details import Detail, details_in, kind_of_label, labelled
from gamemaker.roster.districts import GENDER
from gamemaker.roster.entries import JOINER, is_full_name, one_entry, several_entries, take
from gamemaker.roster.headers import exact_field, likely_field
from gamemaker.roster.lines import Line, blocks_of
from gamemaker.roster.reading import Entry, Reading, require_few_enough, some_rows

_NO_TRAIT = re.compile(rf"(?i){GENDER}|.*\d|@|(the )?(capitol|dist)")


def read_list(lines: list[Line], reading: Reading) -> None:
    is_column = len(lines) > 1 and exact_field(top := lines[0].text) == "name"
    if is_column := is_column and top[-1] not in "sS:":
        del lines[0]
    repeats = Counter(labelled(line.text)[0].casefold() for line in lines)
    for block in blocks_of(lines):
        _read_block(block, repeats)
    require_few_enough([line for line in lines if line.entry.name])
    lines = outline.apply_districts(lines)
    outline.leave_out_headings(lines)
    _settle_lone_details(lines)
    outline.doubt_by_looks(lines)
    lines = _fold_details(lines)
    outline.doubt_odd_lines(lines)
    named = [line for line in lines if line.entry.name and line.entry.is_plain]
    in_pairs = sum(bool(JOINER.search(line.text)) for line in named) > max(1, len(named) / 2)
    for line in lines:
        is_habit = in_pairs and bool(JOINER.search(line.text))
        for entry in _tributes_of(
            line, is_habit or (len(named) == 1 and bool({*",;&"} & {*line.text}))
        ):
            entry.in_column = is_column
            if line.district:
                entry.details.setdefault("district", line.district)
            entry.is_seat = "district" in entry.details
            reading.add(entry)
    counts = Counter(entry.row for entry in reading.entries)
    if shared := [row for row, count in counts.items() if count > 1]:
        reading.notes.append(f"Several tributes were read from {some_rows(shared)}.")
    doubts.judge(reading.entries)


def _read_block(block: Sequence[Line], repeats: Counter[str]) -> None:
    """Give each line its entry. That of a line which only describes a tribute has no name."""
    labels = [labelled(line.text) for line in block]
    ranks = {k: likely_field(k) or () for k, v in labels if v and kind_of_label(k) == "name"}
    above: Entry | None = None
    for line, (label, value) in zip(block, labels, strict=True):
        entry, kind = Entry(line.number, line.text), kind_of_label(label)
        is_plural = label.endswith(("s", "S")) and (kind == "name" or words.is_group(label))
        is_own = above and (repeats[label.casefold()] > 1 or above.declared)
        if value and words.is_no_tribute(label):
            entry.name, entry.left_out = value, doubts.NO_TRIBUTE
        elif value and is_plural:  # "Girls: Rue, Clove".
            entry, line.text, line.marker = one_entry(line.number, value), value, "label"
        elif value and kind == "name":
            is_player = above and not above.declared and label.casefold() in ("player", "nickname")
            if is_player or ranks[label] > min(ranks.values()):
                take(entry, Detail("handle" if value[0] == "@" else "other name", value))
            else:
                entry = doubts.declared_entry(line.number, value)
        elif kind not in (None, "name") or (label and is_own and not _NO_TRAIT.match(label)):
            take(entry, Detail(kind or label.casefold(), value))
        else:
            entry = one_entry(line.number, line.text.removesuffix(":"))
            entry.left_out = doubts.why_left_out(entry)
        line.entry = entry
        above = entry if entry.name and not entry.left_out else above


def _settle_lone_details(lines: Sequence[Line]) -> None:
    """A lone "@rue", "16" or "Boy" describes a tribute only where the list makes a habit of it."""
    names = sum(bool(line.entry.name) and line.entry.is_plain for line in lines)
    handles = [line for line in lines if "handle" in line.entry.details and not line.entry.name]
    handles = [line for line in handles if not kind_of_label(labelled(line.text)[0])]
    in_a_row = any(a.number + 1 == b.number for a, b in pairwise(handles))
    for line in handles:
        if in_a_row or not names or line.entry.unread or line.is_placed_alone:
            line.entry.name = line.entry.details["handle"][1:]
    alone = [line.entry for line in lines if line.describes and details_in(line.text)]
    for kind in ("handle", "number", "gender", "volunteer"):
        same = [entry for entry in alone if [*entry.details] == [kind]]
        for entry in same if len(same) < max(2, names / 2) else ():
            entry.ask(outline.ABOUT_ONE)
    for first, second, line in zip(lines, lines[1:], lines[2:], strict=False):
        is_shared = first.entry.name and second.entry.name and not second.opens_block
        if is_shared and first.entry.is_plain and [*line.entry.details] == ["alliance"]:
            line.entry.ask("could hold for one tribute or for several", "Write it under each")


def _fold_details(lines: Sequence[Line]) -> list[Line]:
    """Return the lines that describe nobody, each with the details written under or above it."""
    leading: set[str] = set()  # What the first tribute has above the name, each one has.
    waiting: list[Entry] = []
    owner = None
    for line in lines:
        if line.describes:
            waiting.append(line.entry)
            if not owner or leading & line.entry.details.keys():
                leading, owner = leading | line.entry.details.keys(), None
        elif line.entry.is_plain or line.opens_block or line.entry.left_out == doubts.EMPTY_SEAT:
            owner = None if line.entry.left_out == doubts.HEADING else line.entry
        while owner and waiting:
            for detail in waiting.pop(0).details.items():
                take(owner, Detail(*detail))
    for entry in waiting:
        entry.ask("describes nobody", "Add the tribute's name")
    return [line for line in lines if not line.describes]


def _tributes_of(line: Line, expected: bool) -> list[Entry]:
    """Return the line's one entry, or its several where it plainly holds several tributes."""
    entries = several_entries(line.number, re.sub(r"(?<=\w{3})\.$", "", line.text))
    if len(entries) < 2 or line.entry.declared or not line.entry.is_plain:
        return [line.entry]
    districts = [each.details["district"] for each in entries if "district" in each.details]
    district = "".join(districts[:1])
    for each in entries:
        each.name = each.name or each.details.get("handle", "")[1:]
        each.written, each.left_out = each.name or line.text, doubts.why_left_out(each)
        if district := each.details.get("district", district):
            each.details["district"] = district
    is_joined = bool(JOINER.search(line.text)) or len(entries) > 2
    is_group = line.district or line.marker == "label" or (districts and is_joined)
    is_one_seat = re.search(rf"(?i)(?:\b|\d){GENDER}", line.district + district)
    expected |= bool(is_group or line.opens_with_district) and not is_one_seat
    names = [each.name for each in entries if not each.left_out]
    have_their_own = all(each.details.keys() & {"handle", "gender", "pronouns"} for each in entries)
    if have_their_own or len(districts) == len(entries):
        is_plain = True
    elif all(map(is_full_name, names)):
        is_plain = expected or is_joined or "/" in line.text
    else:  # "Pim Lark, Trident" and "Rue, archer" are one tribute and something else.
        is_alike = len({name.islower() for name in names}) == 1
        is_plain = expected and is_alike and (is_joined or not any(map(is_full_name, names)))
    return entries if is_plain and all(names) else [line.entry]
