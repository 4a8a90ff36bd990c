"""Reading the day's replies, from a form's export or from what a host typed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.files.inbox import imported
from gamemaker.files.inbox.imported import Columns, Imported
from gamemaker.files.inbox.matching import Matcher, without_bullet
from gamemaker.files.inbox.reply_cells import Options, is_blank, ticked, yes_or_no
from gamemaker.files.inbox.reply_columns import DEEDS, MEALS, fitting_columns, header_score
from gamemaker.files.source import Source
from gamemaker.files.table import Problem, Row, Table

FIELDS = {
    "name": "Name",
    "handle": "Handle",
    "answer": "Answer",
    "ate": "Ate",
    "drank": "Drank",
    "cornucopia": "Cornucopia",
    "ticked": "Ticked boxes",
}
_AFTER_A_NAME = re.compile(r"\s*[:=]\s*|\s+[-–—→]\s+")

Said = dict[str, str | bool | Problem]


@dataclass(frozen=True)
class Reply:
    """What one tribute reported. None is unreported, and leaves what is recorded alone."""

    row: int
    tribute: str
    answer: str | None = None
    ate: bool | None = None
    drank: bool | None = None
    cornucopia: bool | None = None
    rows: int = field(default=1, repr=False, compare=False)
    """How many rows it was put together from."""

    @property
    def said(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in ("answer", "ate", "drank", "cornucopia")}
        return {name: value for name, value in values.items() if value is not None}


def read_replies(
    source: Source,
    matcher: Matcher,
    question: str,
    options: Mapping[str, str],
    columns: Columns | None = None,
    encoding: str | None = None,
) -> Imported[Reply]:
    """Read one reply for each tribute. Where two rows say the same thing, the later one wins."""
    found: Imported[Reply] = Imported()
    table, known = imported.open_table(source, encoding, found), Options(options)
    header, rows = imported.split_header(
        table.rows, matcher, lambda row: header_score(row, question, known)
    )
    lines = [] if columns else _typed_lines(table, matcher, known)
    # "Rue: B, ate, drank" has the words of a header, but it has the shape of a typed line.
    if header and not any(r.number == header.number and len(r.cells) > 1 for r in lines):
        lines = []
    if lines:
        said = [(row.number, row.cell(0), _typed(row, known)) for row in lines]
    else:
        rows = [_rejoined(row, known) for row in rows] if table.separator == "," else rows
        found.headers = imported.header_labels(header, rows)
        fitting, unexplained = fitting_columns(found.headers, rows, question, known, matcher)
        imported.settle_columns(found, FIELDS, fitting, columns)
        _check_columns(found, [] if columns else unexplained)
        said = [] if found.problems else _table_rows(found, rows, known)
    _keep_the_latest(found, matcher, said)
    return found


def _typed_lines(table: Table, matcher: Matcher, options: Options) -> list[Row]:
    """Return lines such as "Rue: B, ate" as a name and the rest, unless this is a table."""
    whole = table.lines() if table.width > 1 else {row.number: row.cell(0) for row in table.rows}
    rows = []
    for number, line in whole.items():
        if line := without_bullet(line[:LONGEST_SENTENCE]):
            cells = _AFTER_A_NAME.split(line, maxsplit=1)
            name, _, last = line.rpartition(" ")
            bare = len(cells) == 1 and table.width == 1 and options.named(last)
            rows.append(Row(number, (name, last) if bare else tuple(cells)))
    fits = any(len(row.cells) > 1 and matcher.fits(row.cell(0)) for row in rows)
    return rows if fits or table.width == 1 else []


def _typed(row: Row, options: Options) -> Said:
    letters, rest = options.take(row.cell(1))
    deeds, unknown = ticked(rest)
    said: Said = {**deeds, **_one_answer(row.number, letters)}
    if unknown or len(row.cells) == 1:
        what = f"“{unknown[0]}” is not understood" if unknown else "There is only a name"
        said["answer"] = Problem(row.number, f"{what}. Write it as in “Rue: B, ate, drank”.")
    return said


def _rejoined(row: Row, options: Options) -> Row:
    """Mend an option whose commas were typed without quotation marks."""
    cells = list(row.cells)
    for start in (at for at, cell in enumerate(cells[:10]) if options.begins(cell)):
        for end in range(min(len(cells), start + 5), start + 1, -1):
            run = cells[start:end]
            whole = all(run) and not any(map(options.named, run))
            if whole and options.named(joined := ", ".join(run)):
                return Row(row.number, (*cells[:start], joined, *cells[end:]))
    return row


def _check_columns(found: Imported[Reply], unexplained: Sequence[int]) -> None:
    headers = found.headers
    used = {field for field, column in found.columns.items() if column is not None}
    if found.problems:
        return
    if not used & {"name", "handle"}:
        found.problems.append(Problem(None, "No column names the tributes. Choose the column."))
    elif unexplained and not used & {"ate", "drank", "ticked"}:
        unclear = f"It is not clear what “{headers[unexplained[0]]}” says yes or no to."
        found.problems.append(Problem(None, f"{unclear} Choose the columns."))
    elif not used - {"name", "handle"}:
        found.problems.append(Problem(None, "No column holds a reply. Choose the columns."))
    if unread := [f"“{h}”" for at, h in enumerate(headers) if at not in found.columns.values()]:
        found.notes.append(f"Columns left out: {text.listed(unread)}.")


def _table_rows(
    found: Imported[Reply], rows: Sequence[Row], options: Options
) -> list[tuple[int, str, Said]]:
    column, read = found.columns, []
    boxes = [options.take(row.cell(column["ticked"])) for row in rows]
    deeds = [ticked(rest) for _, rest in boxes]
    # An empty box is a no, but only a box that the form is known to have.
    offered = {deed for named, _ in deeds for deed in named}
    all_empty = column["ticked"] is not None and not any(r.cell(column["ticked"]) for r in rows)
    if all_empty or offered & set(MEALS):
        offered.update(MEALS)
    unticked = {deed: False for deed in offered if column[deed] is None}
    if unknown := list(dict.fromkeys(f"“{box}”" for _, others in deeds for box in others)):
        found.notes.append(f"Ticked boxes left out: {text.listed(unknown[:10])}.")
    for row, (letters, _), (named, _) in zip(rows, boxes, deeds, strict=True):
        said: Said = {**unticked, **named, **_one_answer(row.number, letters)}
        said |= _answer(row.number, row.cell(column["answer"]), options)
        for deed in DEEDS:
            if not is_blank(cell := row.cell(column[deed])):
                truth = yes_or_no(cell, deed)
                unclear = Problem(row.number, f"{FIELDS[deed]} is “{cell}”. Write yes or no.")
                said[deed] = unclear if truth is None else truth
        name, handle = row.cell(column["name"]), row.cell(column["handle"]).removeprefix("@")
        written = f"{name} (@{handle})" if name and handle and " " not in handle else name or handle
        read.append((row.number, without_bullet(written), said))
    return read


def _answer(row: int, cell: str, options: Options) -> Said:
    letters, rest = options.take(cell)
    if not letters and is_blank(cell):
        return {}
    if not options.letters:
        return {"answer": Problem(row, f"“{cell}” answers no question. Ask the question first.")}
    deeds, unknown = ticked(rest)
    if unknown or not letters:
        cure = f"Write {text.listed(options.letters, 'or')}, or that option's words."
        return {"answer": Problem(row, f"“{cell}” is not one of the options. {cure}")}
    return {**deeds, **_one_answer(row, letters)}


def _one_answer(row: int, letters: Sequence[str]) -> Said:
    if len(letters) > 1:
        return {"answer": Problem(row, f"{text.listed(letters)} are all chosen. Keep one.")}
    return {"answer": letters[0]} if letters else {}


def _keep_the_latest(
    found: Imported[Reply], matcher: Matcher, rows: Sequence[tuple[int, str, Said]]
) -> None:
    latest: dict[str, dict[str, Any]] = {}
    repeated = {}
    for number, written, said in rows:
        if name := imported.identify(found, matcher, number, written):
            if name in latest:
                repeated[name] = number
            before = latest.get(name, {})
            latest[name] = before | said | {"row": number, "rows": before.get("rows", 0) + 1}
    for name, values in sorted(latest.items(), key=lambda each: each[1]["row"]):
        if problems := [value for value in values.values() if isinstance(value, Problem)]:
            found.problems += problems
        else:
            found.recorded.append(Reply(tribute=name, **values))
    found.notes += [f"{name} replied again, so row {row} wins." for name, row in repeated.items()]
