"""The last word on each entry: a tribute, something to leave out, or a question for the host."""

from collections.abc import Sequence, Sized

from gamemaker.common.limits import MOST_TRIBUTES
from gamemaker.errors import InputError
from gamemaker.roster.details import meaning_of_numbers
from gamemaker.roster.districts import district_label
from gamemaker.roster.doubts import are_capitalised, doubt_in_cell, doubt_in_list
from gamemaker.roster.entries import (
    JOINER,
    Entry,
    is_full_name,
    one_entry,
    several_entries,
    take_habitual_endings,
)
from gamemaker.roster.lines import Line
from gamemaker.roster.reading import (
    AN_EMPTY_SEAT,
    FIELDS,
    NO_TRIBUTE,
    TOO_MANY,
    Reading,
    quoted,
)
from gamemaker.roster.words import PERHAPS_EMPTY_SEATS, STAFF, is_empty_seat

Cells = tuple[int, dict[str, str]]  # A row's number, and the text of each field.

MOST_ENTRIES = 4 * MOST_TRIBUTES  # Leaves room for empty seats and remarks.
_LONGEST_CELL = 200


def require_few_enough(entries: Sized) -> None:
    if len(entries) > MOST_ENTRIES:
        raise InputError(TOO_MANY)


def add_tributes(found: Sequence[tuple[Line, Entry]], reading: Reading) -> None:
    """Add the tributes of a list."""
    found = [(line, entry) for line, entry in found if not _left_out(line, entry, reading)]
    take_habitual_endings([entry for _, entry in found])
    for line, entry in found:
        for detail in line.details:
            entry.take(detail)
    _settle_numbers(found, reading)
    handles_are_names = sum(not e.name and "handle" in e.details for _, e in found) > 1
    capitals = are_capitalised([entry for _, entry in found])
    for line, entry in found:
        if not entry.name and handles_are_names and "handle" in entry.details:
            entry.name = entry.details["handle"].removeprefix("@")
        elif not entry.name or (line.declared and entry.unread and not line.details):
            entry = Entry(line.text)
        if doubt := doubt_in_list(entry, declared=line.declared, among_capitals=capitals):
            reading.refuse(line.number, *doubt)
        else:
            _add(line.number, entry, {"district": line.district}, reading)


def add_from_cells(rows: Sequence[Cells], reading: Reading) -> None:
    """Add the tributes of a table. A name stays as typed unless all beside it is known."""
    require_few_enough(rows)
    found = [each for each in _in_cells(rows, reading) if not _left_out(*each[:2], reading)]
    entries = [entry for _, entry, _ in found]
    take_habitual_endings(entries)
    numbers = [int(entry.details["number"]) for entry in entries if "number" in entry.details]
    are_ages = bool(numbers) and meaning_of_numbers(numbers) == "age"
    capitals = are_capitalised(entries)
    for line, entry, values in found:
        if are_ages and "number" in entry.details:
            entry.details["age"] = entry.details.pop("number")
        for kind, value in entry.details.items() if entry.name else ():
            if values.get(kind) and district_label(values[kind]) != district_label(value):
                entry.unread.append(value)
        if doubt := doubt_in_cell(line.text, entry, among_capitals=capitals):
            reading.refuse(line.number, *doubt)
        if not entry.name or entry.unread or "number" in entry.details:
            if entry.name and not doubt:
                reading.notes.append(_kept_whole(line.number, line.text))
            entry = Entry(line.text)
        _add(line.number, entry, values, reading)


def _in_cells(rows: Sequence[Cells], reading: Reading) -> list[tuple[Line, Entry, dict[str, str]]]:
    """Return each cell's tribute, or its several where most cells hold several full names."""
    split = [several_entries(values["name"][:_LONGEST_CELL]) for _, values in rows]
    several = sum(len(each) > 1 and all(is_full_name(e.name) for e in each) for each in split)
    found = []
    for (number, values), entries in zip(rows, split, strict=True):
        written = values["name"]
        # A score or a handle belongs to one tribute, and nothing says to which.
        is_shared = {key for key in values if values[key]} <= {"name", "district", "alliance"}
        if len(written) > _LONGEST_CELL:
            found.append((Line(number, written), Entry(written), values))
        elif len(entries) > 1 and is_shared and several > max(1, len(rows) / 2):
            reading.shared.setdefault(len(entries), []).append(number)
            found += [(Line(number, entry.name), entry, values) for entry in entries]
        else:
            found.append((Line(number, written), one_entry(written), values))
    return found


def _left_out(line: Line, entry: Entry, reading: Reading) -> bool:
    is_seat = bool(line.district or (line.marked and not line.declared))
    if (
        is_empty_seat(line.text)
        or (entry.name and is_empty_seat(entry.name))
        or (is_seat and entry.name in PERHAPS_EMPTY_SEATS)
    ):
        why = AN_EMPTY_SEAT
    elif _is_staff(entry):
        why = NO_TRIBUTE
    else:
        return False
    reading.leave_out(
        line.number, entry.name if line.may_hold_several and entry.name else line.text, why
    )
    return True


def _is_staff(entry: Entry) -> bool:
    """Return true for "Vel (mentor)" and "Mentor: Vel", but not for "Rue (mentor: Vel)"."""
    if entry.name:
        return "staff" in entry.details
    return any(kind in STAFF for kind in entry.details.keys() - {"staff"})


def _settle_numbers(found: Sequence[tuple[Line, Entry]], reading: Reading) -> None:
    """Read the bare numbers beside names, which could be districts, scores or ages."""
    numbered = [
        (line, entry)
        for line, entry in found
        if "number" in entry.details and (entry.name or "handle" in entry.details)
    ]
    if not numbered:
        return
    meaning = meaning_of_numbers([int(entry.details["number"]) for _, entry in numbered])
    is_placed = any(line.district or "district" in entry.details for line, entry in numbered)
    if meaning == "age" or (meaning and not is_placed):
        for _, entry in numbered:
            entry.details[meaning] = entry.details.pop("number")
        return
    unclear = [line for line, entry in numbered if not line.declared or line.details]
    is_rare = len(unclear) * 2 <= len(found)
    if is_rare and all(len(entry.details) == 1 and not line.details for line, entry in numbered):
        for line, entry in numbered:  # "Sam (1)" and "Sam (2)".
            entry.name, entry.details = line.text, {}
            reading.notes.append(f"Row {line.number}: the number stays in {quoted(line.text)}.")
    elif unclear:
        cure = "Write it as “D7”, “score 7” or “age 12”, or add a header such as “Name, District”."
        cause = f"It is not clear what the number in {quoted(unclear[0].text)} means."
        reading.refuse(unclear[0].number, cause, cure)


def _kept_whole(number: int, name: str) -> str:
    return f"Row {number}, {quoted(name)}, was read as one tribute's name."


def _add(number: int, entry: Entry, values: dict[str, str], reading: Reading) -> None:
    details = dict(entry.details)
    name = f"{entry.name} {details.pop('surname', '')}".strip()
    if name in PERHAPS_EMPTY_SEATS or JOINER.search(name):
        reading.notes.append(_kept_whole(number, name))
    for kind in details.keys() - FIELDS.keys():
        reading.unkept.setdefault(kind, []).append(number)
    kept = {kind: value for kind, value in details.items() if kind in FIELDS}
    reading.add(number, **values | kept | {"name": name})
