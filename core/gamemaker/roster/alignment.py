"""Tables whose cells do not stand under their headers: shifted, or divided by single spaces."""

import re
from collections.abc import Sequence

from gamemaker.files.table import HEADER_DEPTH, SPACES, Row, Table
from gamemaker.roster.details import PRONOUNS, kind_of_label
from gamemaker.roster.districts import GENDER, NAMED_DISTRICT, is_district
from gamemaker.roster.headers import Header, exact_field
from gamemaker.roster.lines import Line
from gamemaker.roster.reading import Entry, Reading

_TEXT = ".+?"
_CELLS = {
    "district": rf"{NAMED_DISTRICT}|\d+[fm]?|(?:the )?capitol|-",
    "pronouns": rf"{PRONOUNS}|\S+/\S+|any|-",
    **dict.fromkeys(("surname", "handle"), r"\S+"),
    **dict.fromkeys(("gender", "sex"), rf"{GENDER}|-"),
    **dict.fromkeys(("training_score", "sponsors", "approval", "age", "#"), r"\d[\d,./)]*|[-?]"),
}
_DIVIDER = re.compile(" [-–—/] ")
_MOST_TITLES = 12


def realigned(header: Header, rows: list[Row], reading: Reading) -> tuple[Header, list[Row]]:
    """Move a header that is a column off, as one is when row numbers are copied with the cells."""
    full = [row for row in rows if len(row.filled) > 1]
    cells, by = header.row.cells, max((row.width for row in full), default=0) - header.row.width
    are_off = sum(row.width == header.row.width + by for row in full) > max(1, len(full) / 2)
    if by and are_off and not any(map(exact_field, cells[: max(0, -by)])):
        moved = Header(Row(header.row.number, ("",) * by + cells[max(0, -by) :]))
        if _fit(moved, full) > _fit(header, full):
            reading.notes.append(f"The header on row {header.row.number} was moved to fit.")
            return moved, rows
    # A web page's table gives a merged district to its first row, and the next begins a cell early.
    if header.fitting.get("district") == [0] and rows and is_district(rows[0].cell(0)):
        short = [r for r in full if len(r.cells) == len(cells) - 1 and not is_district(r.cells[0])]
        rows = [Row(row.number, ("", *row.cells)) if row in short else row for row in rows]
    return header, rows


def _fit(header: Header, rows: Sequence[Row]) -> int:
    """Count the fields whose column holds what they should: numbers, or else words."""
    fits = 0
    for field, (column, *_) in header.fitting.items():
        cells = [cell for row in rows if (cell := row.cell(column)[:200])]
        are_numbers = all(is_district(cell) or not re.search(r"[^\W\d]", cell) for cell in cells)
        wants_words = field in ("name", "surname", "alliance", "handle", "pronouns")
        fits += bool(cells) and are_numbers != wants_words
    return fits


def check_widths(rows: Sequence[Row], width: int, separator: str, reading: Reading) -> None:
    """Refuse rows whose cells may have slid under the wrong header."""
    for row in rows:
        if separator == SPACES and len(row.cells) != width:
            cure = "Fill each gap with “-”, or put commas between the cells."
            reading.refuse(row.number, "The cells do not line up with the header.", cure)
        elif separator in (",", ";", "|") and any(row.cells[width:]):
            cure = f"Put quotation marks around a cell that contains “{separator}”."
            reading.refuse(row.number, "There are more cells than headers.", cure)


def spaced_table(lines: Sequence[Line], reading: Reading) -> tuple[Table, Header] | None:
    """Return the table under a header such as "Name District", whose cells one space divides."""
    headed = ((at, _titles(line.text)) for at, line in enumerate(lines[:HEADER_DEPTH]))
    at, titles = next((each for each in headed if each[1]), (0, []))
    if not titles:
        return None
    if titles[0] != "#" and all(re.match(r"\d+[.)] ", line.text) for line in lines[at + 1 :]):
        titles = ["#", *titles]
    while not any(map(kind_of_label, titles[-2:])):  # Columns at the end that are not read.
        titles[-2:] = [" ".join(titles[-2:])]
    shapes = [_CELLS.get(kind_of_label(title) or title, _TEXT) for title in titles]
    divider = _DIVIDER.pattern if _DIVIDER.search(lines[at].text) else " "
    pattern = re.compile(divider.join(f"(?P<c{i}>{each})" for i, each in enumerate(shapes)), re.I)
    # Nothing shows where one column of free text ends and the next begins.
    is_clear = shapes.count(_TEXT) < 4 and (divider != " " or _TEXT * 2 not in "".join(shapes))
    rows = [Row(line.number, (line.text,)) for line in lines[:at]]
    rows.append(Row(lines[at].number, tuple(titles)))
    for line in lines[at + 1 :]:
        if is_clear and (match := pattern.fullmatch(line.text[:200])):
            rows.append(Row(line.number, tuple(match[f"c{i}"] for i in range(len(shapes)))))
        else:
            reading.add(entry := Entry(line.number, line.text))
            entry.ask("does not fit the header", "Put commas between the cells of every row")
    return Table(tuple(rows)), Header(rows[at])


def _titles(text: str) -> list[str]:
    """Return the titles in the text, if one is the name's and at least half are known."""
    words = _DIVIDER.sub(" ", text[:200]).split()
    if len(words) > _MOST_TITLES or re.search(r"[\d:,;|(!]", text):
        return []
    titles = []
    while words:
        phrases = (" ".join(words[:count]) for count in (3, 2))
        titles.append(next(filter(kind_of_label, phrases), words[0]))
        del words[: len(titles[-1].split())]
    kinds = [kind for title in titles if (kind := kind_of_label(title))]
    is_title = "name" not in text.casefold() and "tributes" in text.casefold()
    is_header = "name" in kinds and len(set(kinds)) > 1 and len(kinds) * 2 >= len(titles)
    return titles if is_header and not is_title else []
