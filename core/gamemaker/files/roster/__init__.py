"""Reading a roster from whatever the host has: a file, pasted text or Python data."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from gamemaker.common.text import counted, listed
from gamemaker.errors import InputError
from gamemaker.files.roster.casts import is_brantsteele, is_json, read_brantsteele, read_json
from gamemaker.files.roster.checks import FIELDS, Reading, RosterRow, check_rows
from gamemaker.files.roster.headers import find_header
from gamemaker.files.roster.lists import looks_announced, read_list, reads_as_title
from gamemaker.files.roster.records import read_frame, read_records
from gamemaker.files.roster.sheets import Columns, read_with_header
from gamemaker.files.roster.unlabelled import read_without_header
from gamemaker.files.table import SPACES, Problem, Source, Table, read_tables

if TYPE_CHECKING:
    import pandas as pd

__all__ = [
    "FIELDS",
    "Problem",
    "RosterPreview",
    "RosterRow",
    "RosterSource",
    "preview_roster",
    "read_roster",
]

RosterSource: TypeAlias = "Source | pd.DataFrame | Sequence[Mapping[str, object] | str]"

_PROBLEMS_SHOWN = 20


@dataclass(frozen=True)
class RosterPreview:
    """What was read. Problems stop the import; notes say what was left out or assumed."""

    headers: list[str]
    columns: dict[str, int | None]
    rows: list[RosterRow]
    problems: list[Problem]
    notes: list[str] = field(default_factory=list)

    def frame(self) -> pd.DataFrame:
        """Return the tributes, with one column for each field."""
        import pandas as pd

        kinds = dict.fromkeys(FIELDS, "str") | {"training_score": "Int64", "sponsors": "int64"}
        return pd.DataFrame([astuple(row) for row in self.rows], columns=list(FIELDS)).astype(kinds)

    def checked(self) -> list[RosterRow]:
        """Return every tribute, or raise InputError listing the problems."""
        if not self.problems:
            return list(self.rows)
        lines = [str(problem) for problem in self.problems[:_PROBLEMS_SHOWN]]
        if more := len(self.problems) - len(lines):
            lines.append(f"… and {more:,} more.")
        heading = f"The roster has {counted(len(self.problems), 'problem')}."
        raise InputError("\n".join([heading, *lines]))


def read_roster(source: RosterSource) -> pd.DataFrame:
    """Return a roster as a DataFrame, or raise InputError listing its problems."""
    preview = preview_roster(source)
    preview.checked()
    return preview.frame()


def preview_roster(source: RosterSource, columns: Columns | None = None) -> RosterPreview:
    """Read a roster and list its problems. `columns` gives fields a column, counted from 0."""
    chosen = dict(columns or {})
    if unknown := sorted(chosen.keys() - FIELDS.keys()):
        raise InputError(f"A roster has no “{unknown[0]}”. Choose {listed(FIELDS, 'or')}.")
    reading = _read(source, chosen)
    rows, problems = check_rows(reading)
    return RosterPreview(reading.headers, reading.columns, rows, problems, reading.notes)


def _read(source: RosterSource, chosen: Columns) -> Reading:
    if isinstance(source, str | bytes | os.PathLike):
        return _read_file(source, chosen)
    if isinstance(source, Sequence):
        return read_records(source, chosen)

    import pandas as pd

    if isinstance(source, pd.DataFrame):
        return read_frame(source, chosen)
    raise InputError("Give the roster as a file's path, a DataFrame or a list of dicts.")


def _read_file(source: Source, chosen: Columns) -> Reading:
    tables = read_tables(source)
    table = next((table for table in tables if find_header(table.rows) is not None), tables[0])
    reading = _read_layout(table, chosen)
    reading.notes += table.notes
    if len(tables) > 1:
        cure = "For another, save the workbook with that sheet open."
        reading.notes.append(f"Only the sheet “{table.sheet}” was read. {cure}")
    return reading


def _read_layout(table: Table, chosen: Columns) -> Reading:
    if is_json(table.text):
        return read_json(table.text, chosen)
    if is_brantsteele(table.text):
        return read_brantsteele(table.text)
    position = find_header(table.rows)
    if position is not None and len(table.rows[position].filled) > 1:
        return read_with_header(table, position, chosen)
    lines = _lines(table)
    if not _has_columns(table, lines):
        return read_list(lines)
    if position is not None and not reads_as_title(table.rows[position].filled[0]):
        return read_with_header(table, position, chosen)
    return read_without_header(table, chosen)


def _lines(table: Table) -> list[tuple[int, str]]:
    """Return each row as the line that was typed, without a spreadsheet's padding and quotes."""
    padded = all(len(row.cells) > 1 and len(row.filled) == 1 for row in table.rows)
    if table.sheet or padded or not table.separator:
        return [(row.number, " ".join(row.filled)) for row in table.rows]
    whole = {row.number: row.cells[0] for row in table.rows if len(row.cells) == 1}
    lines = enumerate((line.strip() for line in table.text.split("\n")), 1)
    return [(n, whole[n] if line == f'"{whole.get(n)}"' else line) for n, line in lines if line]


def _has_columns(table: Table, lines: Sequence[tuple[int, str]]) -> bool:
    divided = sum(len(row.filled) > 1 for row in table.rows)
    if table.sheet or table.separator == "\t":
        bulleted = all(row.filled[0] in "•-*" or row.filled[0][-1] in ".)" for row in table.rows)
        return divided > 0 and not bulleted
    if len(table.rows) < 2 or table.separator == SPACES or looks_announced(lines):
        return False
    return divided * 2 > len(table.rows)
