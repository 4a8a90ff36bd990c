"""The rows of a roster that is laid out in columns."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from gamemaker.files.table import Row, Table
from gamemaker.roster.alignment import check_widths, holds_no_names, realigned
from gamemaker.roster.columns import by_content, by_header, note_unread, tribute_in
from gamemaker.roster.districts import GENDER, district_label, names_a_district
from gamemaker.roster.headers import Header, plain_words
from gamemaker.roster.headings import is_framed
from gamemaker.roster.reading import (
    A_HEADING,
    AN_EMPTY_SEAT,
    NO_TRIBUTE,
    Columns,
    Reading,
    quoted,
)
from gamemaker.roster.tributes import Cells, add_from_cells, require_few_enough
from gamemaker.roster.words import (
    PERHAPS_EMPTY_SEATS,
    STAFF,
    WAITING,
    is_empty_seat,
    is_group,
)

_SUMMARY = re.compile(r"(grand )?(totals?|sum|average|mean):?", re.I)
_ROLE = re.compile("role|type|position|status")
_AROUND_A_SEAT = re.compile(
    r"[()\[\]:?*]|\b(?:name(?: of)?|who(?: is|['’]s)|the|your)\b|(?<=\d) ?(?:[ab]|#[12])\W*$", re.I
)
_RULE = re.compile(r"[-=:+_ ]{3,}")


def read_under_header(table: Table, header: Header, reading: Reading) -> None:
    at = table.rows.index(header.row)
    reading.skip(*table.rows[:at])
    rows = _body(table.rows[at + 1 :], header.row, reading)
    header = realigned(header, rows, reading)
    check_widths(rows, len(header.row.cells), table.separator, reading)
    rows = _without_staff(rows, header.row, reading)
    if header.seats and reading.chosen.get("name") is None:
        _read_seats(rows, header, reading)
    else:
        _read_tributes(rows, by_header(header, table.width, reading), reading)


def read_without_header(table: Table, start: int, reading: Reading) -> None:
    reading.skip(*table.rows[:start])
    rows = _without_headings(table.rows[start:], reading)
    _read_tributes(rows, by_content(rows, table.width, reading), reading)


def district_of_seat(header: str) -> str | None:
    """Return the district of a header such as "District 1", "Boy (D2)" or "3F"."""
    seat = " ".join(_AROUND_A_SEAT.sub(" ", header[:200]).split())
    is_seat = names_a_district(seat) or re.fullmatch(rf"(?i)\d{{1,2}} ?{GENDER}", seat)
    return district_label(seat) if is_seat else None


def read_district_columns(table: Table, start: int, reading: Reading) -> None:
    reading.skip(*table.rows[:start])
    top = table.rows[start]
    read = [at for at, cell in enumerate(top.cells) if not cell or district_of_seat(cell)]
    note_unread(top.cells, read, reading)
    check_widths(table.rows[start + 1 :], len(top.cells), table.separator, reading)
    rows = _without_staff(
        table.rows[start + 1 :], Row(0, ("" if top.cell(0) else "role",)), reading
    )
    seats = []
    merged = ""  # A district written once over its "Male" and "Female".
    for column in read:
        under = table.rows[start + 1].cell(column)
        is_seat = bool(re.fullmatch(GENDER, under, re.I))
        district = merged = district_of_seat(top.cell(column)) or (merged if is_seat else "")
        for row in rows:
            name = row.cell(column)
            if district_of_seat(name) and names_a_district(name):
                district = district_label(name)  # A second band of districts, below the first.
            elif name and not (
                re.fullmatch(GENDER, name, re.I) and (row is rows[0] or not district)
            ):
                seats.append((row.number, {"name": name, "district": district}))
        require_few_enough(seats)
    _add_seats(seats, reading)


def _body(rows: Sequence[Row], header: Row, reading: Reading) -> list[Row]:
    """Return the rows without ruled lines, repeated headers, remarks and totals."""
    body = []
    for row in rows:
        if row.filled == header.filled or all(_RULE.fullmatch(cell) for cell in row.filled):
            continue
        is_remark = len(row.filled) == 1 and row.filled[0].startswith(("# ", "// "))
        if is_remark or (row in rows[-3:] and _SUMMARY.fullmatch(row.filled[0])):
            reading.skip(row)
        else:
            body.append(row)
    body = _without_headings(body, reading)
    alone = [row for row in body if len(row.filled) == 1]
    if len(body) > 1 and alone == body[-1:] and body[-1].number > body[-2].number + 1:
        cause = f"{quoted(alone[0].filled[0])} stands alone below the table."
        cure = "Delete it, or remove the empty row above it if it is a tribute."
        reading.refuse(body.pop().number, cause, cure)
    return body


def _without_headings(rows: Sequence[Row], reading: Reading) -> list[Row]:
    """Leave out a row that only says "GIRLS", and those under one that says "Mentors"."""
    kept, outside = [], ""
    alone = [row.filled[0] for row in rows if len(row.filled) == 1]
    # Where rows are full, one lone heading makes the other lone cells doubtful too.
    is_divided = len(alone) * 2 < len(rows) and any(
        is_group(text) or re.fullmatch(r"[A-Z]\w+ [a-z]{4,}", text) for text in alone
    )
    for row in rows:
        text = row.filled[0] if len(row.filled) == 1 and not district_of_seat(row.filled[0]) else ""
        is_outside = text in WAITING or (text in STAFF and text.rstrip(":")[-1] in "sSfF")
        if is_outside or is_group(text) or text.endswith(":") or is_framed(text):
            outside = text if is_outside else ""
            reading.leave_out(row.number, text, A_HEADING)
        elif outside:
            reading.leave_out(row.number, " ".join(row.filled), f"stands under {quoted(outside)}")
        elif is_divided and text and not is_empty_seat(text):
            cure = "End it with a colon if it is a heading, or fill in the rest of its row."
            reading.refuse(row.number, f"{quoted(text)} could be a heading or a tribute.", cure)
        else:
            kept.append(row)
    return kept


def _without_staff(rows: Sequence[Row], header: Row, reading: Reading) -> list[Row]:
    roles = [at for at, cell in enumerate(header.cells) if _ROLE.fullmatch(plain_words(cell))]
    kept = []
    for row in rows:
        if any(row.cell(at) in STAFF or row.cell(at) in WAITING for at in roles):
            reading.leave_out(row.number, " ".join(row.filled), NO_TRIBUTE)
        else:
            kept.append(row)
    return kept


def _read_seats(rows: Sequence[Row], header: Header, reading: Reading) -> None:
    shared = header.shared_columns()
    note_unread(
        header.row.cells, [at for seat in (shared, *header.seats) for at in seat.values()], reading
    )
    seats = [
        (row.number, tribute_in(row, shared | seat))
        for row in rows
        for seat in header.seats
        if any(row.cell(column) not in ("", "-") for column in seat.values())
    ]
    _add_seats(seats, reading)


def _add_seats(seats: Sequence[Cells], reading: Reading) -> None:
    require_few_enough(seats)
    taken = []
    for number, values in seats:
        if values["name"] in PERHAPS_EMPTY_SEATS:
            reading.leave_out(number, values["name"], AN_EMPTY_SEAT)
        else:
            taken.append((number, values))
    add_from_cells(taken, reading)


def _read_tributes(rows: Sequence[Row], columns: Columns, reading: Reading) -> None:
    if (names := columns["name"]) is None:
        return
    named = [row for row in rows if row.cell(names)]
    if len(named) > 1 and holds_no_names(named, names) and reading.chosen.get("name") is None:
        cause = f"The column of names holds {quoted(named[0].cell(names))}, and no names."
        cure = "Move the headers over their cells, or choose the columns."
        reading.refuse(named[0].number, cause, cure)
        return
    heading = ""
    found = []
    for row, below in zip_longest(rows, rows[1:]):
        values = tribute_in(row, columns)
        if not any(values.values()):
            reading.skip(row)
        elif below and _is_heading(row, below, columns):
            heading = row.filled[0]
        else:
            found.append((row.number, values | {"district": values["district"] or heading}))
    # Before empty seats are left out, since one may hold the district of the row below it.
    _fill_merged_districts([values for _, values in found], reading)
    add_from_cells(found, reading)


def _is_heading(row: Row, below: Row, columns: Columns) -> bool:
    """Return whether the row only names the district of the tributes beneath it."""
    if len(row.filled) > 1 or below.cell(columns["district"]) or not below.cell(columns["name"]):
        return False
    return bool(row.cell(columns["district"]) or re.fullmatch(r"(?i)district \d+:?", row.filled[0]))


def _fill_merged_districts(tributes: Sequence[dict[str, str]], reading: Reading) -> None:
    """Repeat districts downwards when each is written once, as merged cells are in a CSV."""
    starts = [i for i, values in enumerate(tributes) if values["district"]]
    sizes = [end - start for start, end in pairwise([*starts, len(tributes)])]
    written_once = len({tributes[i]["district"] for i in starts}) == len(starts)
    mostly_groups = sum(size > 1 for size in sizes) * 2 > len(sizes)
    if len(starts) > 1 and starts[0] == 0 and written_once and mostly_groups:
        for above, values in pairwise(tributes):
            values["district"] = values["district"] or above["district"]
        reading.notes.append("Each empty district was taken from the row above it.")
