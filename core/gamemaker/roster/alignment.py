"""Tables whose cells do not stand under their headers: shifted, or divided by single spaces."""

import re
from collections.abc import Sequence

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.files.table import HEADER_DEPTH, SPACES, Row, Table
from gamemaker.roster.details import PRONOUNS
from gamemaker.roster.districts import (
    GENDER,
    NAMED_DISTRICT,
    district_label,
    names_a_district,
)
from gamemaker.roster.headers import Header, exact_field
from gamemaker.roster.lines import Line
from gamemaker.roster.reading import Reading, quoted
from gamemaker.roster.words import TRAITS

_NUMBER = r"\d[\d,./]*|[-?]"
_CELLS = {
    "name": ".+?",
    "surname": r"\S+",
    "district": rf"{NAMED_DISTRICT}|\d+[fm]?|(?:the )?capitol|-",
    "handle": r"\S+",
    "pronouns": rf"{PRONOUNS}|\S+/\S+|any|-",
    "gender": rf"{GENDER}|-",
    "sex": rf"{GENDER}|-",
    "#": r"#?\d+[.)]?",
    **dict.fromkeys(("training_score", "sponsors", "approval", "age"), _NUMBER),
}
_ROW_NUMBER = re.compile(r"#?\d{1,2}(?:\.0|[.)])?|[-*•]|[\d/.-]{8,10}[ T][\d:]{4,8}.{0,12}")
_DIVIDER = re.compile(" [-–—/] |: ")
_LONGEST_HEADER = 3


def realigned(header: Header, rows: Sequence[Row], reading: Reading) -> Header:
    """Move a header that is a column off, as one is when row numbers are copied with the cells."""
    cells, names = header.row.cells, header.fitting.get("name")
    full = [row for row in rows if len(row.filled) > 1]
    if not names or not full:
        return header
    by = max(row.width for row in full) - header.row.width
    dropped = cells[: max(0, -by)]
    if not by or any(map(exact_field, dropped)) or holds_no_names(full, names[0] + by):
        return header
    is_first_off = exact_field(cells[0]) in ("alliance", "handle") and holds_no_names(full, 0)
    districts_fit_moved = any(
        _holds_districts(full, at + by) and not any(_is_district(row.cell(at)) for row in full)
        for at in header.fitting.get("district", [])
        if by > 0 and all(row.cell(at) for row in full)
    )
    if not (holds_no_names(full, names[0]) or is_first_off or districts_fit_moved):
        return header
    side = "right" if by > 0 else "left"
    reading.notes.append(f"The header on row {header.row.number} was moved {side} to fit the rows.")
    return Header(Row(header.row.number, ("",) * by + cells[max(0, -by) :]))


def _holds_districts(rows: Sequence[Row], column: int) -> bool:
    return len(rows) > 1 and all(_is_district(row.cell(column)) for row in rows)


def _is_district(cell: str) -> bool:
    return names_a_district(cell) or district_label(cell).isdecimal()


def holds_no_names(rows: Sequence[Row], column: int) -> bool:
    """Return whether the column holds only row numbers, bullets, times or districts."""
    cells = [row.cell(column) for row in rows if row.cell(column)]
    are_districts = len(cells) > 1 and all(names_a_district(c) and c[-1].isdigit() for c in cells)
    return are_districts or all(map(_ROW_NUMBER.fullmatch, cells))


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
    lines = _without_dividers(lines)
    headed = ((at, _titles(line.text)) for at, line in enumerate(lines[:HEADER_DEPTH]))
    at, titles = next(((at, titles) for at, titles in headed if titles), (0, {}))
    # Above "Tribute E", "Tribute D" is a name, and no header of Tribute and D for district.
    if not titles or any(
        line.text.split()[:1] == lines[at].text.split()[:1] for line in lines[at + 1 : at + 2]
    ):
        return None
    if next(iter(titles.values())) == "name" and all(
        re.match(r"\d{1,3}[.)]? ", line.text) for line in lines[at + 1 :]
    ):
        titles = {"#": "#"} | titles
    shapes = [_CELLS.get(kind, ".+?") for kind in titles.values()]
    pattern = re.compile(" ".join(f"(?P<c{i}>{shape})" for i, shape in enumerate(shapes)), re.I)
    # Nothing shows where one column of free text ends and the next begins.
    is_clear = ".+? .+?" not in " ".join(shapes) and shapes.count(".+?") < 3
    header = Row(lines[at].number, tuple(titles))
    rows = [*(Row(line.number, (line.text,)) for line in lines[:at]), header]
    for line in lines[at + 1 :]:
        if is_clear and (match := pattern.fullmatch(" ".join(line.text[:200].split()))):
            rows.append(Row(line.number, tuple(match[f"c{i}"] for i in range(len(shapes)))))
        else:
            cause = f"It is not clear how {quoted(line.text)} fits the header."
            reading.refuse(line.number, cause, "Put commas between the cells of every row.")
    return Table(tuple(rows)), Header(header)


def _without_dividers(lines: Sequence[Line]) -> Sequence[Line]:
    """Make spaces of the dashes in "Name - District", when every line has as many."""
    split = [_DIVIDER.split(line.text[:LONGEST_SENTENCE]) for line in lines]
    if len({len(cells) for cells in split}) > 1 or not split or not all(map(_kind, split[0])):
        return lines
    return [Line(line.number, " ".join(cells)) for line, cells in zip(lines, split, strict=True)]


def _titles(text: str) -> dict[str, str]:
    """Return each title with its kind, if the text is only titles, and one of them is the name."""
    words = text.split()
    titles: dict[str, str] = {}
    if re.search(r"[:,;|]", text) or len(words) > 4 * _LONGEST_HEADER:
        return {}
    while words:
        phrases = (" ".join(words[:n]) for n in range(_LONGEST_HEADER, 0, -1))
        if not (title := next(filter(_kind, phrases), "")) or _kind(title) in titles.values():
            return {}
        titles[title] = _kind(title)
        words = words[len(title.split()) :]
    is_plural = any(kind == "name" and title[-1] in "sS" for title, kind in titles.items())
    is_title = is_plural and len(titles) == 2 and "name" not in text.casefold()
    return titles if len(titles) > 1 and "name" in titles.values() and not is_title else {}


def _kind(title: str) -> str:
    if title.casefold() in ("#", "no", "no.", "number"):
        return "#"
    if re.search(r"[(\[]", title):
        return ""
    return exact_field(title) or (title.casefold() if " " not in title and title in TRAITS else "")
