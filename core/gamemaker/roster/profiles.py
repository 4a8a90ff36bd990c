"""Lines that describe a tribute, such as "Age: 16", and the name that each belongs to."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from gamemaker.roster.details import HANDLE, Detail, details_in, kind_of_label, labelled
from gamemaker.roster.districts import NAMED_DISTRICT
from gamemaker.roster.entries import is_full_name, one_entry
from gamemaker.roster.headers import likely_field, plain_words
from gamemaker.roster.lines import Line
from gamemaker.roster.reading import NO_TRIBUTE, Reading, quoted
from gamemaker.roster.words import GROUPS, SEATS, STAFF, WAITING, YES, is_empty_seat

_NEXT_LABEL = re.compile(r" ?[,;|/•·] ?(?=[^\W\d][\w ]{0,30}: )(?![^(]*\))")
_OF_A_DISTRICT = re.compile(rf"{NAMED_DISTRICT}\b|(the )?capitol", re.I)
_ABOUT_THE_NAME = ("player", "nickname")
_OF_A_GROUP = {"district", "alliance"}

Described = tuple[Line, list[Detail]]


def one_label_a_line(lines: Sequence[Line]) -> list[Line]:
    """Join "Age:" to a value on the next line, and split "Age: 16 | Weapon: sling"."""
    repeats = Counter(line.bare for line in lines)
    evened: list[Line] = []
    waits = False
    for line in lines:
        label, value = labelled(line.bare) or ("", "")
        if waits and not label and not line.opens_block:
            evened[-1].text += f" {line.text}"
        elif value and kind_of_label(label) and label not in STAFF:
            first, *rest = _NEXT_LABEL.split(line.text)
            evened += [replace(line, text=first), *(Line(line.number, text) for text in rest)]
        else:
            evened.append(line)
        waits = not value and repeats[line.bare] > 1 and bool(label and kind_of_label(label))
    return evened


def fold_details(lines: list[Line], reading: Reading) -> list[Line]:
    """Return the lines that name tributes, each holding the details written under or above it."""
    described = list(_described(_without_outsiders(lines, reading)))
    _find_unlabelled(described)
    _find_descriptions(described, reading)
    tributes: list[Line] = []
    leading: set[str] = set()  # What the first tribute has above the name, each one has.
    waiting: list[Described] = []
    apart = True
    for line, details in described:
        apart |= line.opens_block
        kinds = {detail.kind for detail in details}
        if not details:
            shared = [] if apart or waiting else tributes[-1].details
            line.details += [each for each in shared if each.kind in leading & _OF_A_GROUP]
            line.details += [detail for _, above in waiting for detail in above]
            line.marked |= bool(waiting)
            tributes.append(line)
            waiting, apart = [], False
        elif not tributes or (kinds & leading and (apart or _has(tributes[-1], kinds))):
            leading |= set() if tributes else kinds
            waiting.append((line, details))
        else:
            tributes[-1].details += details
    for line, _ in waiting[:1]:
        cure = "Add the tribute's name, or delete the line."
        reading.refuse(line.number, f"It is not clear whom {quoted(line.text)} describes.", cure)
    return tributes


def _has(line: Line, kinds: set[str]) -> bool:
    return any(detail.kind in kinds for detail in line.details)


def _without_outsiders(lines: Sequence[Line], reading: Reading) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        label, value = labelled(line.bare) or ("", "")
        if value and (label in STAFF or label in WAITING):
            reading.leave_out(line.number, line.text, NO_TRIBUTE)
        else:
            kept.append(line)
    return kept


def _described(lines: Sequence[Line]) -> Iterator[Described]:
    """Yield each line with the detail that its label makes it. A name loses its label."""
    pairs = [labelled(line.bare) or ("", "") for line in lines]
    repeats = Counter(label.casefold() for label, _ in pairs)
    blocks = accumulate(line.opens_block for line in lines)
    for _, group in groupby(zip(blocks, lines, pairs, strict=True), key=lambda each: each[0]):
        block = [(line, *pair) for _, line, pair in group]
        best = min(
            (_rank(label) for _, label, _ in block if kind_of_label(label) == "name"), default=0
        )
        above: Line | None = None
        for line, label, value in block:
            kind = kind_of_label(label)
            beside_a_name = above and not above.declared and plain_words(label) in _ABOUT_THE_NAME
            if value and kind == "name" and (_rank(label) > best or beside_a_name):
                yield (
                    line,
                    [Detail("handle" if value[0] == "@" else f"other {plain_words(label)}", value)],
                )
            elif label in GROUPS and (value in YES or value.casefold() == "no"):
                yield line, [Detail(kind or label.casefold(), value)]
            elif value and (kind == "name" or label in GROUPS or label in SEATS):
                line.may_hold_several = label.casefold().endswith(("s", "men"))
                line.declared = kind == "name" and not line.may_hold_several
                line.text, line.marked, above = value, True, line
                yield line, []
            elif kind not in (None, "name") or _is_own_label(label, value, above, repeats):
                yield line, [Detail(kind or label.casefold(), value)]
            else:
                above = line
                yield line, []


def _rank(label: str) -> int:
    return (likely_field(label) or ("", 0))[1]


def _is_own_label(label: str, value: str, above: Line | None, repeats: Counter[str]) -> bool:
    """Return whether a label that is not known, such as "Lucky charm", belongs to a profile."""
    if not label or not above or _OF_A_DISTRICT.match(label):
        return False
    is_repeated = repeats[label.casefold()] > 1
    return is_repeated or (above.declared and not details_in(value))


def _find_descriptions(described: list[Described], reading: Reading) -> None:
    """Where each block is one tribute's profile, a loose line in it is no second tribute."""
    blocks: list[list[int]] = []
    for at, (line, _) in enumerate(described):
        if line.opens_block or not blocks:
            blocks.append([])
        blocks[-1].append(at)
    profiles = [b for b in blocks if any(_describes_one(described[at][1]) for at in b)]
    if len(profiles) <= max(1, len(blocks) / 2):
        return
    for block in profiles:
        loose = [described[at][0] for at in block if not described[at][1]]
        for at in block:
            line, details = described[at]
            if details or line is loose[0] or line.marked or line.district:
                continue
            name = one_entry(line.bare).name
            has_own_details = at != block[-1] and bool(described[at + 1][1])
            if is_empty_seat(line.text) or (is_full_name(name) and has_own_details):
                continue
            if (not is_full_name(name) and " " in name) or ": " in line.bare:
                described[at] = line, [Detail("description", line.text)]
            elif loose[0].declared or not has_own_details:
                cause = f"{quoted(line.text)} could be a tribute or a word about one."
                reading.refuse(line.number, cause, "Put “Name:” or “Note:” before it.")
                described[at] = line, [Detail("description", line.text)]


def _describes_one(details: Sequence[Detail]) -> bool:
    return any(detail.kind not in _OF_A_GROUP for detail in details)


def _find_unlabelled(described: list[Described]) -> None:
    """Make details of lines such as "she/her". A lone "007" or "@rue" is a name."""
    found = {}
    for at, (line, details) in enumerate(described):
        if not details and not line.marked:
            entry = one_entry(line.bare)
            if entry.details and not entry.name and not entry.unread:
                found[at] = [Detail(*each) for each in entry.details.items()]
    names = [at for at, (_, details) in enumerate(described) if not details and at not in found]
    counts = Counter(detail.kind for details in found.values() for detail in details)
    handles = [at for at in found if re.fullmatch(HANDLE, described[at][0].bare)]
    # Handles in a row are tributes themselves.
    in_a_row = not set(handles).isdisjoint(at + 1 for at in handles)
    blocks = sum(line.opens_block for line, _ in described)
    blocks = blocks if blocks > 1 else len(names)
    habits = {kind for kind, count in counts.items() if count > max(1, min(len(names), blocks) / 2)}
    sure = (habits | {"pronouns", "age"}) - ({"handle"} if in_a_row else set())
    for at, details in found.items():
        kinds = {detail.kind for detail in details}
        if (
            names
            and kinds & sure
            and ("handle" not in kinds or "handle" in sure)
            and kinds != {"staff"}
        ):
            described[at] = described[at][0], details
