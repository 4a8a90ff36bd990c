"""The checks that turn a roster's entries into tributes, notes and problems."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from typing import TYPE_CHECKING, Any

from gamemaker.common import limits
from gamemaker.common.text import counted, listed, name_key, tidy, with_handles
from gamemaker.errors import InputError
from gamemaker.files.table import Problem, require_none
from gamemaker.roster.districts import district_label
from gamemaker.roster.reading import FIELDS, TOO_MANY, Entry, Reading, RosterRow, quoted, some_rows
from gamemaker.roster.words import is_only_marks, means_no_alliance, means_no_value

if TYPE_CHECKING:
    import pandas as pd

_PERHAPS_NONE = re.compile(
    r"\b(?:none|solo|alone|own)\b|^(?:None|Solo|[Nn]ot?)\W+[a-z]|n['’]?t [a-z]"
)
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!|NUM!)")
_SCORE = rf"['+]?(\d{{1,9}})(?:[.,]0+)?(?: ?/ ?{limits.HIGHEST_SCORE})?"
# "1.000" is one in some countries and a thousand in others, so it is refused.
_AMOUNT = r"['+]?([1-9]\d{0,2}(?:[, '’]\d{3}){1,2}(?!,)|\d{1,9})(?:[.,]00?)?"
_NUMBERS = {
    "training_score": (_SCORE, limits.LOWEST_SCORE, limits.HIGHEST_SCORE),
    "sponsors": (_AMOUNT, 0, limits.LARGEST_AMOUNT),
    "approval": (_AMOUNT, 0, limits.LARGEST_AMOUNT),
}


@dataclass(frozen=True, eq=False)
class Candidate:
    """A row of the preview: what was found, the tribute that it would be, and their faults."""

    entry: Entry
    tribute: RosterRow
    faults: list[Problem]


@dataclass(frozen=True)
class RosterPreview:
    """What was read. Problems stop the import; notes say what was left out or assumed."""

    headers: list[str]
    columns: dict[str, int | None]
    rows: list[RosterRow]
    problems: list[Problem]
    notes: list[str]
    candidates: list[Candidate] = field(compare=False)
    reading: Reading = field(compare=False)

    def with_ticked(self, ticked: Sequence[Candidate]) -> "RosterPreview":
        """Return the preview once the host has seen every row, which settles each doubt."""
        chosen = set(ticked)
        in_order = [each for each in self.candidates if each in chosen]
        return _preview(self.reading, self.candidates, in_order, held_back=[])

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
    """Return the preview in which only what is plainly a tribute is ticked."""
    candidates = list(map(_candidate, reading.entries))
    plain = [each for each in candidates if each.entry.is_plain]
    return _preview(reading, candidates, plain, [e for e in reading.entries if not e.is_plain])


def _preview(
    reading: Reading, every: list[Candidate], ticked: Sequence[Candidate], held_back: list[Entry]
) -> RosterPreview:
    if len(ticked) > limits.MOST_TRIBUTES:
        raise InputError(TOO_MANY)
    problems = [
        *reading.problems,
        *(Problem(each.row, f"{each.doubt} {each.cure}") for each in held_back if each.doubt),
        *(fault for each in ticked for fault in each.faults),
        *_repeats(ticked),
    ]
    if not (ticked or problems):
        problems.append(Problem(None, "No tributes were found. Put one name on each row."))
    problems.sort(key=lambda problem: problem.row or 0)
    left_out = [
        f"Row {each.row}, {quoted(each.written)}, {each.left_out}, and was left out."
        for each in held_back
        if each.left_out
    ]
    rows, notes = [each.tribute for each in ticked], [*reading.notes, *left_out, *_notes(ticked)]
    return RosterPreview(reading.headers, reading.columns, rows, problems, notes, every, reading)


def _repeats(ticked: Sequence[Candidate]) -> Iterator[Problem]:
    seen: dict[str, Entry] = {}
    for each in ticked:
        name = each.tribute.name
        if name and (first := seen.setdefault(name_key(name), each.entry)) is not each.entry:
            cure = "Remove one, or add an initial to tell them apart."
            yield Problem(each.entry.row, f"{quoted(name)} is already on row {first.row}. {cure}")


def _notes(ticked: Sequence[Candidate]) -> Iterator[str]:
    unkept = defaultdict(list)
    for each in ticked:
        for kind in each.entry.details.keys() - FIELDS.keys():
            unkept[quoted(kind)].append(each.entry.row)
    for kind, rows in sorted(unkept.items()):
        yield f"A roster does not keep {kind}, so it was left out for {some_rows(rows)}."
    unallied = (each.entry.details.get("alliance") for each in ticked if not each.tribute.alliance)
    if words := dict.fromkeys(quoted(text) for text in unallied if text and re.search(r"\w", text)):
        yield f"Read as no alliance: {listed(words)}."


def _candidate(entry: Entry) -> Candidate:
    faults = []

    def refuse(cause: str, cure: str) -> None:
        faults.append(Problem(entry.row, f"{cause} {cure}"))

    values = entry.details | {"name": entry.name or entry.written}
    for key, text in values.items():
        if key in FIELDS and (meant := _ungarbled(text)) != text:
            values[key] = meant
            if entry.is_plain:
                entry.doubt = f"{quoted(text)} has garbled letters, and may be {quoted(meant)}."
                entry.cure = "Type it again."
    tribute = _tribute(values, refuse)
    if not tribute.name:
        refuse("The name is missing.", "Type one, or delete the row.")
    return Candidate(entry, tribute, faults)


def _ungarbled(text: str) -> str:
    """Return "Zoë" for "ZoÃ«", which another program made by misreading UTF-8."""
    for codec in ("cp1252", "latin-1") if re.search("[ÂÃÄÅÐÑâð][^ -~]", text) else ():
        with suppress(UnicodeError):
            return text.encode(codec).decode()
    return text


def _tribute(values: dict[str, str], refuse: Callable[[str, str], None]) -> RosterRow:
    read: dict[str, Any] = {key: _text(key, values.get(key, ""), refuse) for key in FIELDS}
    for key, (pattern, lowest, highest) in _NUMBERS.items():
        text = read.pop(key)
        match = re.fullmatch(pattern, text)
        if match and lowest <= (number := int(re.sub(r"\D", "", match[1]))) <= highest:
            read[key] = number
        elif text:
            cure = f"Type a whole number from {lowest} to {highest:,} in plain digits"
            refuse(f"{FIELDS[key]} is {quoted(text)}.", f"{cure}, or leave it empty.")
    read["district"] = district_label(read["district"])
    return RosterRow(**read)


def _text(key: str, raw: str, refuse: Callable[[str, str], None]) -> str:
    text = tidy(raw[: limits.LONGEST_NAME * 100])
    text = with_handles(text) if key == "handle" else text
    what = f"The {FIELDS[key].lower()} {quoted(text)}"
    is_none = means_no_value(text) or (key == "alliance" and means_no_alliance(text))
    if len(text) > limits.LONGEST_NAME:
        refuse(f"{what} is too long.", f"Shorten it to {limits.LONGEST_NAME} characters.")
    elif _SPREADSHEET_ERROR.fullmatch(text):
        refuse(f"{what} is a spreadsheet's error.", "Type the value into the cell.")
    elif "\ufffd" in text:
        refuse(f"{what} lost a letter when the file was saved.", "Type it again.")
    elif key == "alliance" and text.casefold() in ("yes", "y", "true", "maybe"):
        refuse(f"{what} does not say which alliance.", "Type its name, or leave it empty.")
    elif key == "alliance" and _PERHAPS_NONE.search(text) and not is_none:
        refuse(f"{what} may mean none.", "Leave it empty, or capitalise each word of its name.")
    is_blank = (is_none or is_only_marks(text)) and key != "name" and not text.startswith("@")
    return "" if is_blank else text
