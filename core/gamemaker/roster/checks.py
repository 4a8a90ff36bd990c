"""The checks that turn the text found in a roster into tributes, or into problems."""

import re
from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from gamemaker.common.limits import HIGHEST_SCORE, LARGEST_AMOUNT, LONGEST_NAME, LOWEST_SCORE
from gamemaker.common.text import counted, listed, name_key, tidy
from gamemaker.files.table import Problem, require_none
from gamemaker.roster.districts import district_label
from gamemaker.roster.reading import FIELDS, Reading, RosterRow, quoted
from gamemaker.roster.words import (
    NO_ALLIANCE,
    NO_VALUE,
    PERHAPS_NO_ALLIANCE,
    YES,
    is_only_marks,
)

if TYPE_CHECKING:
    import pandas as pd

_NO_NUMBER = {"", "?", "na", "nan", "none", "null", "tbd", "tba"}
_ROWS_NAMED = 5
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!|NUM!)")
_SCORE = rf"['+]?(\d{{1,9}})(?:[.,]0+)?(?: ?/ ?{HIGHEST_SCORE})?"
# "1.000" is one in some countries and a thousand in others, so it is refused.
_AMOUNT = r"['+]?([1-9]\d{0,2}(?:[, '’]\d{3}){1,2}(?!,)|\d{1,9})(?:[.,]00?)?"
_NUMBERS = {
    "training_score": (_SCORE, LOWEST_SCORE, HIGHEST_SCORE),
    "sponsors": (_AMOUNT, 0, LARGEST_AMOUNT),
    "approval": (_AMOUNT, 0, LARGEST_AMOUNT),
}


@dataclass(frozen=True)
class RosterPreview:
    """What was read. Problems stop the import; notes say what was left out or assumed."""

    headers: list[str]
    columns: dict[str, int | None]
    rows: list[RosterRow]
    problems: list[Problem]
    notes: list[str]

    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        kinds = dict.fromkeys(FIELDS, "str") | dict.fromkeys(_NUMBERS, "int64")
        kinds["training_score"] = "Int64"  # It may be missing.
        return pd.DataFrame([astuple(row) for row in self.rows], columns=list(FIELDS)).astype(kinds)

    def checked(self) -> list[RosterRow]:
        """Return every tribute, or raise InputError listing the problems."""
        require_none(self.problems, f"The roster has {counted(len(self.problems), 'problem')}.")
        return list(self.rows)


def check(reading: Reading) -> RosterPreview:
    """Return the tributes that have a name, and every problem in row order."""
    rows = []
    first_seen: dict[str, int] = {}
    unallied: dict[str, None] = {}
    for number, values in reading.found:
        refuse = partial(reading.refuse, number)
        row = _tribute(values, refuse)
        if not row.name:
            refuse("The name is missing.", "Type one, or delete the row.")
            continue
        if (key := name_key(row.name)) in first_seen:
            cure = "Remove one, or add an initial to tell them apart."
            refuse(f"{quoted(row.name)} is already on row {first_seen[key]}.", cure)
        first_seen.setdefault(key, number)
        if not row.alliance and re.search(r"\w", values.get("alliance", "")):
            unallied[quoted(values["alliance"])] = None
        rows.append(row)
    if not rows and not reading.problems:
        reading.refuse(None, "No tributes were found.", "Put one name on each row.")
    problems = sorted(reading.problems, key=lambda problem: problem.row or 0)
    notes = [
        *reading.notes,
        *(_shared(*each) for each in sorted(reading.shared.items())),
        *(_unkept(*each) for each in sorted(reading.unkept.items())),
    ]
    if unallied:
        notes.append(f"Read as no alliance: {listed(unallied)}.")
    return RosterPreview(reading.headers, reading.columns, rows, problems, notes)


def _shared(tributes: int, rows: list[int]) -> str:
    were = "were each" if len(set(rows)) > 1 else "was"
    return f"{_some_rows(rows).capitalize()} {were} read as {tributes} tributes."


def _unkept(kind: str, rows: list[int]) -> str:
    return f"A roster does not keep {quoted(kind)}, so it was left out for {_some_rows(rows)}."


def _some_rows(rows: list[int]) -> str:
    named = [str(row) for row in dict.fromkeys(rows)]
    if len(named) > _ROWS_NAMED + 1:
        named[_ROWS_NAMED:] = [f"{len(named) - _ROWS_NAMED} more"]
    return f"{'rows' if len(named) > 1 else 'row'} {listed(named)}"


def _tribute(values: dict[str, str], refuse: Callable[[str, str], None]) -> RosterRow:
    read: dict[str, Any] = {key: _text(key, values.get(key, ""), refuse) for key in FIELDS}
    for key, (pattern, lowest, highest) in _NUMBERS.items():
        text = read.pop(key)
        match = re.fullmatch(pattern, text)
        if match and lowest <= (number := int(re.sub(r"\D", "", match[1]))) <= highest:
            read[key] = number
        elif text.casefold() not in _NO_NUMBER:
            cure = f"Type a whole number from {lowest} to {highest:,} in plain digits"
            refuse(f"{FIELDS[key]} is {quoted(text)}.", f"{cure}, or leave it empty.")
    read["district"] = district_label(read["district"])
    return RosterRow(**read)


def _text(key: str, raw: str, refuse: Callable[[str, str], None]) -> str:
    text = tidy(raw[: LONGEST_NAME * 100])
    what = f"The {FIELDS[key].lower()} {quoted(text)}"
    if len(text) > LONGEST_NAME:
        refuse(f"{what} is too long.", f"Shorten it to {LONGEST_NAME} characters.")
    elif _SPREADSHEET_ERROR.fullmatch(text):
        refuse(f"{what} is a spreadsheet's error.", "Type the value into the cell.")
    elif "\ufffd" in text:
        refuse(f"{what} lost a letter when the file was saved.", "Type it again.")
    elif key == "alliance" and text in YES:
        refuse(f"{what} does not say which alliance.", "Type its name, or leave it empty.")
    elif key == "alliance" and PERHAPS_NO_ALLIANCE.search(text) and text not in NO_ALLIANCE:
        refuse(f"{what} may mean none.", "Leave it empty, or capitalise each word of its name.")
    return "" if _says_nothing(key, text) else text


def _says_nothing(key: str, text: str) -> bool:
    if key == "name" or text.startswith("@"):
        return False
    return is_only_marks(text) or text in (NO_ALLIANCE if key == "alliance" else NO_VALUE)
