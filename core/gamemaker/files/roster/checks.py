"""A roster's fields, and the checks that turn the text found in a file into tributes."""

import re
from dataclasses import dataclass, field

from gamemaker.common.limits import (
    HIGHEST_SCORE,
    LARGEST_AMOUNT,
    LONGEST_NAME,
    LOWEST_SCORE,
    MOST_TRIBUTES,
)
from gamemaker.common.text import name_key, tidy
from gamemaker.errors import InputError
from gamemaker.files.roster.districts import district_label
from gamemaker.files.table import Problem

FIELDS = {
    "name": "Name",
    "district": "District",
    "training_score": "Training score",
    "sponsors": "Sponsors",
    "alliance": "Alliance",
    "handle": "Handle",
    "pronouns": "Pronouns",
}

_NO_NUMBER = {"", "-", "–", "—", "?", "n/a", "na", "nan", "none", "null", "tbd", "tba"}
_NO_TEXT = {"-", "–", "—", "n/a"}
_RANGES = {"training_score": (LOWEST_SCORE, HIGHEST_SCORE), "sponsors": (0, LARGEST_AMOUNT)}
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!|NUM!)")


@dataclass(frozen=True)
class RosterRow:
    """One tribute, as read."""

    name: str
    district: str = ""
    training_score: int | None = None
    sponsors: int = 0
    alliance: str = ""
    handle: str = ""
    pronouns: str = ""


@dataclass
class Reading:
    """What one layout found: each tribute's row number and unchecked text, by field."""

    found: list[tuple[int, dict[str, str]]] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    columns: dict[str, int | None] = field(default_factory=lambda: dict.fromkeys(FIELDS))
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, row: int, values: dict[str, str]) -> None:
        """Record a tribute, stopping at once when there are too many."""
        if len(self.found) == MOST_TRIBUTES:
            raise InputError(
                f"The roster has more than {MOST_TRIBUTES} tributes. Split it into several seasons."
            )
        self.found.append((row, values))

    def refuse(self, row: int | None, message: str) -> None:
        """Record a problem."""
        self.problems.append(Problem(row, message))

    def skip(self, row: int, text: str) -> None:
        """Say that a title or a remark was left out."""
        self.notes.append(f"Row {row}, {quoted(text)}, was not read as a tribute.")


def quoted(text: str) -> str:
    """Return the text in quotation marks, cut short enough for a message."""
    text = tidy(text[:200])
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def check_rows(reading: Reading) -> tuple[list[RosterRow], list[Problem]]:
    """Return the tributes that have a name, and every problem in row order."""
    rows, problems = [], list(reading.problems)
    first_seen: dict[str, int] = {}
    for number, values in reading.found:
        faults: list[str] = []
        row = _roster_row(values, faults)
        if row.name:
            rows.append(row)
            if (key := name_key(row.name)) in first_seen:
                faults.append(
                    f"{quoted(row.name)} is already on row {first_seen[key]}. "
                    "Remove one, or add an initial to tell them apart."
                )
            first_seen.setdefault(key, number)
        else:
            faults.append("The name is missing. Type one, or delete the row.")
        problems += [Problem(number, fault) for fault in faults]
    if not rows and not problems:
        problems.append(Problem(None, "No tributes were found. Put one name on each row."))
    return rows, sorted(problems, key=lambda problem: problem.row or 0)


def _roster_row(values: dict[str, str], faults: list[str]) -> RosterRow:
    text = {key: _text(key, values.get(key, ""), faults) for key in FIELDS}
    return RosterRow(
        name=text["name"],
        district=district_label(text["district"]),
        training_score=_number("training_score", text["training_score"], faults),
        sponsors=_number("sponsors", text["sponsors"], faults) or 0,
        alliance=text["alliance"],
        handle=text["handle"],
        pronouns=text["pronouns"],
    )


def _text(key: str, raw: str, faults: list[str]) -> str:
    text = tidy(raw[: LONGEST_NAME * 100])
    what = f"The {FIELDS[key].lower()} {quoted(text)}"
    if len(text) > LONGEST_NAME:
        faults.append(f"{what} is too long. Shorten it to {LONGEST_NAME} characters.")
    elif _SPREADSHEET_ERROR.fullmatch(text):
        faults.append(f"{what} is a spreadsheet's error. Type the value into the cell.")
    elif "\ufffd" in text:
        faults.append(f"{what} lost a letter when the file was saved. Type it again.")
    return "" if key != "name" and text.casefold() in _NO_TEXT else text


def _number(key: str, text: str, faults: list[str]) -> int | None:
    if text.casefold() in _NO_NUMBER:
        return None
    lowest, highest = _RANGES[key]
    number = _score(text) if key == "training_score" else _amount(text)
    if number is not None and lowest <= number <= highest:
        return number
    faults.append(
        f"{FIELDS[key]} is {quoted(text)}. "
        f"Type a whole number from {lowest} to {highest:,} in plain digits, or leave it empty."
    )
    return None


def _score(text: str) -> int | None:
    match = re.fullmatch(rf"['+]?(\d{{1,9}})(?:[.,]0+)?(?: ?/ ?{HIGHEST_SCORE})?", text)
    return int(match[1]) if match else None


def _amount(text: str) -> int | None:
    if grouped := re.fullmatch(r"([1-9]\d{0,2}(?:[, '’]\d{3}){1,2})(?:\.00?)?", text):
        return int(re.sub(r"\D", "", grouped[1]))
    # "1.000" is one in some countries and a thousand in others, so it is refused.
    match = re.fullmatch(r"['+]?(\d{1,9})(?:[.,]00?)?", text)
    return int(match[1]) if match else None
