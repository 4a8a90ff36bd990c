"""The rows of a roster that is laid out in columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gamemaker.common.text import tidy
from gamemaker.files.table import Row, Table
from gamemaker.roster import doubts, words
from gamemaker.roster.alignment import check_widths, realigned
from gamemaker.roster.details import Detail, details_in
from gamemaker.roster.districts import GENDER, district_of_heading, district_of_seat, is_district
from gamemaker.roster.entries import is_full_name, one_entry, several_entries, take
from gamemaker.roster.headers import Header, by_header, note_unread, settle_columns, tribute_in
from gamemaker.roster.reading import FIELDS, Columns, Entry, Reading, quoted, require_few_enough
from gamemaker.roster.results import without_earned

Seat = tuple[Row, dict[str, str]]  # A row, and the text of each field of one tribute in it.

_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|average|mean):?")
_RULE = re.compile(r"[-=:+_ ]{3,}")
_HEADING = re.compile(r".+:|(#|//) .+|[-=~*_—]{2}.*[-=*_—]{2}")
_LONGEST_CELL = 200


def read_under_header(table: Table, header: Header, reading: Reading) -> None:
    header, rows = realigned(header, rows_under(header.row, table, reading), reading)
    check_widths(rows, len(header.row.cells), table.separator, reading)
    if header.seats and reading.chosen.get("name") is None:
        shared = header.shared_columns()
        read = [at for seat in (shared, *header.seats) for at in seat.values()]
        note_unread(header.row.cells, read, reading)
        seats = [(row, tribute_in(row, shared | seat)) for row in rows for seat in header.seats]
        _add([seat for seat in seats if seat[1]["name"] not in ("", "-")], reading, by_row=False)
    else:
        columns = by_header(header, table.width, reading)
        _read_rows(rows, without_earned(header.row, rows, columns, reading), reading)


def read_without_header(table: Table, first: Row, reading: Reading) -> None:
    """Have the host choose the columns. The first that holds words is offered for the names."""
    require_few_enough(table.rows)
    reading.headers = [f"Column {at + 1} ({first.cell(at)[:20]})" for at in range(table.width)]
    names = next((at for at, cell in enumerate(first.cells) if cell and not details_in(cell)), 0)
    if not reading.chosen:
        cure = "Add a header row such as “Name, Score”, choose the columns, or put one name a line."
        reading.refuse(first.number, "It is not clear what the columns hold.", cure)
    settle_columns(reading, {"name": names})
    note_unread(reading.headers, reading.columns.values(), reading)
    # A first row of words above rows with numbers is a header that is not known.
    lacks_digits = [row for row in table.rows if not re.search(r"\d", "".join(row.cells))]
    rows = rows_under(first, table, reading) if lacks_digits == [first] else table.rows
    _read_rows(rows, reading.columns, reading)


def read_district_columns(table: Table, top: Row, reading: Reading) -> None:
    rows = rows_under(top, table, reading)
    read = [at for at, cell in enumerate(top.cells) if not cell or district_of_seat(cell)]
    note_unread(top.cells, read, reading)
    check_widths(rows, len(top.cells), table.separator, reading)
    seats, district = [], ""
    for column in read:
        # A district may be written once over two columns, or again above a second band.
        district = district_of_seat(top.cell(column)) or district
        for row in rows if district else ():
            if band := district_of_seat(name := row.cell(column)):
                district = band
            elif name and not re.fullmatch(GENDER, name, re.I):
                seats.append((row, {"name": name, "district": district}))
        require_few_enough(seats)
    _add(seats, reading, by_row=False)


def rows_under(top: Row, table: Table, reading: Reading) -> list[Row]:
    """Return the rows without titles, repeated headers, ruled lines and totals."""
    require_few_enough(table.rows)
    at = table.rows.index(top)
    totals = [row for row in table.rows[at + 1 :][-3:] if _TOTAL.fullmatch(row.filled[0])]
    reading.skip(*table.rows[:at], *totals)
    rows = [row for row in table.rows[at:] if row.filled != top.filled and row not in totals]
    return [row for row in rows if not all(map(_RULE.fullmatch, row.filled))]


def _read_rows(rows: Sequence[Row], columns: Columns, reading: Reading) -> None:
    if columns["name"] is None:
        return
    heading, seats = "", []
    for row in rows:
        values, lone = tribute_in(row, columns), row.filled[0] if len(row.filled) == 1 else ""
        if district_of_heading(lone) or (lone == values["district"] and is_district(lone)):
            heading = district_of_heading(lone) or lone
        elif _is_heading(lone):
            seats.append((row, {"name": lone, "district": ""}))
        elif any(values.values()):
            seats.append((row, values | {"district": values["district"] or heading}))
        else:
            reading.skip(row)
    _fill_merged_districts([values for _, values in seats], reading)
    _add(seats, reading, by_row=True)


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


def _add(seats: Sequence[Seat], reading: Reading, *, by_row: bool) -> None:
    """Add each cell's tribute, or its several where most cells hold several full names."""
    require_few_enough(seats)
    split = [several_entries(row.number, tidy(v["name"][:_LONGEST_CELL])) for row, v in seats]
    in_pairs = sum(map(doubts.are_full_names, split)) > max(1, len(seats) / 2)
    full = [values["name"] for row, values in seats if len(row.filled) > 1]
    among_full_names = len(full) > 1 and all(map(is_full_name, full))
    numbers = {row.number for row, _ in seats}
    outside = ""
    for (row, values), several in zip(seats, split, strict=True):
        details = [Detail(key, text) for key, text in values.items() if text and key != "name"]
        # A score or a handle belongs to one tribute, and nothing says to which.
        is_shared = in_pairs and {detail.kind for detail in details} <= {"district", "alliance"}
        is_apart = bool(full) and row is seats[-1][0] and row.number - 1 not in numbers
        for entry in several if is_shared else [_of_cell(row.number, values["name"], reading)]:
            for detail in details:
                take(entry, detail)
            entry.in_column, entry.is_seat = True, not by_row
            entry.described |= by_row and len(row.filled) > 2
            _doubt_row(entry, row, is_apart or (among_full_names and not is_full_name(entry.name)))
            if entry.left_out == doubts.HEADING:
                outside = entry.written if words.heads_no_tributes(entry.written) else ""
            elif outside and by_row:
                entry.left_out, entry.doubt = f"stands under {quoted(outside)}", ""
            reading.add(entry)
    doubts.judge(reading.entries)


def _of_cell(row: int, cell: str, reading: Reading) -> Entry:
    if "\n" in cell:
        reading.refuse(row, f"{quoted(cell)} takes up several lines.", "Put one name in each cell.")
    is_our_own = reading.headers == [*FIELDS]  # As `gamemaker roster` prints it.
    if is_our_own or not cell or len(cell) > _LONGEST_CELL:
        return Entry(row, cell, cell, declared=True)
    if (text := tidy(cell)).casefold().startswith("name:"):
        return doubts.declared_entry(row, text[len("name:") :].strip())
    entry = one_entry(row, text)
    return entry if entry.name or doubts.why_left_out(entry) else Entry(row, text, text)


def _is_heading(text: str) -> bool:
    is_marked = bool(_HEADING.fullmatch(text[:_LONGEST_CELL]))
    return is_marked or words.is_group(text) or words.heads_no_tributes(text)


def _doubt_row(entry: Entry, row: Row, is_odd: bool) -> None:
    """Hold back staff, and a cell alone in its row that is or may be a heading."""
    if entry.declared or doubts.why_left_out(entry):
        return
    is_lone = len(row.filled) == 1
    if is_lone and _is_heading(entry.written):
        entry.left_out = doubts.HEADING
    elif is_lone and is_odd:
        entry.ask("stands alone in its row", "Fill in the row if it is a tribute, delete it")
    elif any(words.is_no_tribute(cell) for cell in row.filled if cell != entry.written):
        entry.ask("is in a row that is marked as staff or as a reserve")
