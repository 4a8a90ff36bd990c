"""Reading a tally of sponsors: a table, or lines such as "Rue +5 from Mags"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gamemaker.common import text
from gamemaker.common.limits import LONGEST_NAME, LONGEST_SENTENCE
from gamemaker.files.inbox import imported
from gamemaker.files.inbox.imported import Columns, Imported
from gamemaker.files.inbox.matching import Matcher, without_bullet
from gamemaker.files.inbox.reply_cells import is_blank
from gamemaker.files.inbox.reply_columns import name_rank
from gamemaker.files.roster.headers import plain_words
from gamemaker.files.source import Source
from gamemaker.files.table import Problem, Row, Table

FIELDS = {"name": "Name or handle", "count": "Sponsors", "source": "From"}

_COUNT_HEADER = re.compile(
    r"\b(sponsors|count|amount|points|total|tally|votes|likes|gained|qty|quantity|how many)\b"
    r"|^(number|n)$"
)
_SOURCE_HEADER = re.compile(r"(from|by|source|sponsor|donor|giver|sponsored by)( who\w?| name)?")
_NUMBER = re.compile(
    r"(?<![\w@.+−])(?:(?<![^\s,;:(=])[-−–]|[+x×] ?)?"
    r"\d+(?:[.,]\d+|[ '’\u00a0\u202f]\d{3}\b)*(?!\w)"
    r"|(?<=\w)\+\d+\b"
)
_UNIT = re.compile(r"(?i)^\s*(sponsors?|points?|pts)\b")
_FROM = re.compile(r"(?i)(?:^|[\s,;(])(?:from|by)\b:?")
_EDGES = ' \t\u00a0,;:|=-–—→"'

# A name, a number and a source, each as written.
Entry = tuple[str, str, str]


@dataclass(frozen=True)
class Pledge:
    """Sponsors for one tribute, and from whom."""

    row: int
    tribute: str
    count: int
    source: str = ""


def read_tally(
    source: Source, matcher: Matcher, columns: Columns | None = None, encoding: str | None = None
) -> Imported[Pledge]:
    """Read every line. A tribute who is named twice gains twice."""
    found: Imported[Pledge] = Imported()
    table = imported.open_table(source, encoding, found)
    header, rows = imported.split_header(table.rows, matcher, _header_score)
    if header or table.width > 1:
        found.headers = imported.header_labels(header, rows)
    if header or columns:
        entries = _table_entries(found, rows, matcher, columns)
    else:
        entries = _line_entries(table, matcher)
    for row, (written, number, giver) in entries:
        if not (name := imported.identify(found, matcher, row, written)):
            continue
        if (count := _whole(number)) is None:
            what = f"“{number}” is not one whole number" if number else f"{name} has no number"
            found.problems.append(Problem(row, f"{what} of sponsors. Write it as in “Rue 5”."))
        elif count < 0:
            cure = "To take sponsors away, make a correction."
            found.problems.append(Problem(row, f"“{number}” is below zero. {cure}"))
        elif count:
            found.recorded.append(Pledge(row, name, count, text.tidy(giver)))
    return found


def _whole(number: str) -> int | None:
    digits = re.sub(r"^[+x×] ?|\s*(?i:sponsors?|points?|pts)$", "", number[:LONGEST_NAME])
    digits = re.sub("[−–]", "-", digits)
    plain = re.fullmatch(
        r"(-?\d{1,9}|[1-9]\d{0,2}(?:[, '’\u00a0\u202f]\d{3}){1,2})([.,]00?)?", digits
    )
    return int(re.sub(r"[^\d-]", "", plain[1])) if plain else None


def _header_field(header: str) -> str | None:
    words = plain_words(header)
    if _SOURCE_HEADER.fullmatch(words):
        return "source"
    if _COUNT_HEADER.search(words):
        return "count"
    return None if _who_rank(header) is None else "name"


def _who_rank(header: str) -> int | None:
    rank, as_handle = name_rank(header), name_rank(header, "handle")
    return rank if as_handle is None else 1000 + as_handle


def _header_score(row: Row) -> int:
    fields = {_header_field(cell) for cell in row.filled} - {None}
    has_number = any(_whole(cell) is not None for cell in row.filled)
    return len(fields) if len(row.filled) > 1 and not has_number and fields - {"count"} else 0


def _table_entries(
    found: Imported[Pledge], rows: Sequence[Row], matcher: Matcher, columns: Columns | None
) -> Iterator[tuple[int, Entry]]:
    headers = found.headers
    kinds = [_header_field(header) for header in headers]
    fitting = {field: [at for at, kind in enumerate(kinds) if kind == field] for field in FIELDS}
    sample = imported.sampled(rows, 100, headers)
    numeric = [at for at in range(len(kinds)) if any(_whole(r.cell(at)) for r in sample)]
    ranks = {at: _who_rank(headers[at]) or 0 for at in fitting["name"]}
    fitting["name"] = imported.naming_columns(headers, rows, matcher, ranks)
    fitting["count"] = (
        [at for at in fitting["count"] if at in numeric]
        or fitting["count"]
        or [at for at in numeric if not re.match("(?i)dist|day|score|column", headers[at])]
    )
    fitting["source"] = [at for at in fitting["source"] if at not in fitting["count"]]
    imported.settle_columns(found, FIELDS, fitting, columns)
    name, count, source = (found.columns[field] for field in FIELDS)
    if not found.problems and None in (name, count):
        missing = "names the tributes" if name is None else "holds the number of sponsors"
        found.problems.append(Problem(None, f"No column {missing}. Choose the column."))
    blank = []
    for row in () if found.problems else rows:
        spills = row.cell(len(headers) - 1) and headers[-1] == f"Column {len(headers)}"
        if spills and count is not None and re.fullmatch(r"\d{3}", row.cell(count + 1)):
            cure = "Write the number without a comma."
            found.problems.append(Problem(row.number, f"There are more cells than headers. {cure}"))
        elif is_blank(row.cell(count)):
            blank.append(str(row.number))
        else:
            giver = re.sub(r"(?i)^from\s+", "", row.cell(source))
            yield row.number, (row.cell(name), row.cell(count), giver)
    if blank:
        found.notes.append(f"Rows with no number, which add nothing: {text.listed(blank)}.")


def _line_entries(table: Table, matcher: Matcher) -> Iterator[tuple[int, Entry]]:
    typed = table.lines()
    for row in table.rows:
        line = "\t".join(row.filled)
        # In a typed line a comma may be inside a number, as in "Rue 1,200".
        if table.separator == "," and re.search(r"[\s:+]\d{1,3}$", row.cell(0)):
            line = typed.get(row.number, line)
        line = line[:LONGEST_SENTENCE]
        line = line if matcher.fits(line) else without_bullet(line)
        several = [
            _entry(part, matcher) for part in re.split(r"[;|\t]|,(?!\d)", line) if part.strip()
        ]
        whole = len(several) > 1 and all(name and number for name, number, _ in several)
        for entry in several if whole else [_entry(line, matcher)]:
            yield row.number, entry


def _entry(line: str, matcher: Matcher) -> Entry:
    """Split a line at its number. A name may hold numbers too, so the roster decides where."""
    if matcher.fits(bare := line.strip(_EDGES)):
        return bare, "", ""
    numbers = list(_NUMBER.finditer(line))
    readings = [_split_at(line, number) for number in numbers[:10]]
    known = [reading for reading in readings if matcher.fits(reading[0])]
    if not readings:
        name, *rest = re.split(r"[:\t]|\s(?=\S+$)", bare, maxsplit=1)
        return (name, rest[0].strip(), "") if rest and matcher.fits(name) else (bare, "", "")
    return max(known, key=lambda reading: len(reading[0])) if known else readings[0]


def _split_at(line: str, number: re.Match[str]) -> Entry:
    name = line[: number.start()].strip(_EDGES + "(")
    rest, *giver = _FROM.split(_UNIT.sub("", line[number.end() :]), maxsplit=1)
    rest = rest.strip(_EDGES + "().")
    if not name:
        name, rest = re.sub(r"(?i)^(to|for)\s+", "", rest), ""
    if _NUMBER.search(rest):
        return name, line[number.start() :].replace("\t", ", ").strip(), ""
    source = (giver[0].removesuffix(")") if giver else rest).strip(_EDGES)
    return name, number[0], source.replace("\t", ", ")
