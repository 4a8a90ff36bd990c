"""A sheet of replies, with a row for each response."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from gamemaker.common.text import with_handles
from gamemaker.files.table import Problem, Row
from gamemaker.inbox.google_form import WORD_QUESTION, word_key
from gamemaker.inbox.layouts.columns import Column, Unclear, truth
from gamemaker.inbox.layouts.grid import Grid, is_blank, name_rank, says_who
from gamemaker.inbox.matching import without_bullet
from gamemaker.inbox.messages import NOT_UNDERSTOOD, How, Message, Paste
from gamemaker.inbox.words import Vocabulary
from gamemaker.orders.kinds import REPORTED, Order, choosing, topic
from gamemaker.roster.headers import plain_words

FIELDS = {
    "name": "Name",
    "handle": "Handle",
    "answer": "Answer",
    "ate": "Ate",
    "drank": "Drank",
    "cornucopia": "Cornucopia",
    "ticked": "Ticked boxes",
}
_A_BOX = re.compile(r"(?i)(?:(?:eat|drink|food|water|cornucopia)(?:[;,] ?|$))+")
_WRONG_WORD = "Its private word is not this player's, so someone else may have sent it"
_TWO_THINGS = "It says two different things"
_FIRST_COLUMNS = 10


def read(grid: Grid, words: Vocabulary, plain: Vocabulary, how: How) -> Paste:
    paste = Paste("replies", headers=grid.headers, from_a_sheet=True)
    chosen = grid.chosen(FIELDS, how.columns)
    fields = {column: field for field, column in chosen.items()}
    asked = {at: Column(grid.title(at), words, plain, fields.get(at, "")) for at in grid.columns}
    paste.columns = dict.fromkeys(FIELDS) | _whose(grid, asked, chosen, paste)
    word = next((at for at in asked if _asks_for_the_word(grid.title(at))), None)
    for at in (word, paste.columns["name"], paste.columns["handle"]):
        asked.pop(at, None)  # type: ignore[arg-type]
    asked = {at: each for at, each in asked.items() if _holds_a_reply(grid, at, each)}
    _know_by_their_cells(grid, asked, chosen)
    kept = {at: each for at, each in asked.items() if at in fields or _is_wanted(each, chosen)}
    if left_out := [at for at in asked if at not in kept]:
        paste.notes.append(f"Columns left out: {grid.quoted(left_out)}.")
    paste.columns |= {field: at for at, each in reversed(kept.items()) if (field := _field(each))}
    paste.problems = paste.problems or _problems(grid, kept, paste.columns)
    if not paste.problems:
        rows = _Rows(grid, kept, paste.columns, words)
        checks = word is not None or (how.fetched and words.setting.private_words)
        for row in grid.rows:
            paste.messages += rows.checked(row, row.cell(word)) if checks else rows.read(row)
    return paste


def _asks_for_the_word(title: str) -> bool:
    return plain_words(title).endswith(plain_words(WORD_QUESTION).removeprefix("your "))


def _holds_a_reply(grid: Grid, at: int, column: Column) -> bool:
    if column.is_understood:
        return True
    return bool(grid.cells(at)) and not (grid.is_bookkeeping(at) or says_who(grid.title(at)))


def _know_by_their_cells(
    grid: Grid, asked: Mapping[int, Column], chosen: Mapping[str, int | None]
) -> None:
    """A header in other words than ours is the question if its cells are the options' own words."""
    unknown = {at: each for at, each in asked.items() if not each.is_understood}
    for at, each in unknown.items():
        each.has_boxes = not each.header and grid.mostly(at, _A_BOX.fullmatch)
    answers = [
        each
        for at, each in unknown.items()
        if not each.is_for_another_day
        and grid.mostly(at, partial(each.option_in, by_letter=not each.header))
    ]
    if (
        len(answers) == 1
        and "answer" not in chosen
        and not any(each.is_the_answer for each in asked.values())
    ):
        answers[0].is_the_answer = True


def _is_wanted(column: Column, chosen: Mapping[str, int | None]) -> bool:
    """Once the host has chosen columns, those that are unclear, or compete, are left out."""
    competes = _field(column) in chosen or (chosen and not column.is_understood)
    return not (column.is_for_another_day or competes)


def _field(column: Column) -> str:
    if len(column.yes) == 1 and topic(column.yes[0]) in REPORTED[1:]:
        return topic(column.yes[0])
    return "answer" if column.is_the_answer else "ticked" if column.has_boxes else ""


def _whose(
    grid: Grid, asked: Mapping[int, Column], chosen: Mapping[str, int | None], paste: Paste
) -> dict[str, int | None]:
    free = [at for at in asked if at not in chosen.values() and not asked[at].is_understood]
    found: dict[str, int | None] = {}
    for field in ("name", "handle"):
        ranks = {at: rank for at in free if (rank := name_rank(grid.title(at), field)) is not None}
        best = [*filter(grid.has_names, ranks)] or [
            at for at in ranks if not grid.has_addresses(at)
        ]
        best = [at for at in best if ranks[at] == min(ranks[each] for each in best)]
        if field == "name" and best[1:] and field not in chosen:
            which = grid.quoted(best, "or")
            paste.problems.append(Problem(None, f"Name could be {which}. Choose the column."))
        found[field] = chosen.get(field, next(iter(best), None))
    if "name" not in chosen and not any(
        at is not None and grid.has_names(at) for at in found.values()
    ):
        naming = [at for at in free if grid.mostly(at, grid.matcher.knows)]
        addresses = [at for at in free if grid.has_addresses(at) and found["handle"] is None]
        found["name"] = next(
            (at for at in (*naming, found["name"], *addresses) if at is not None), None
        )
    return found


def _problems(
    grid: Grid, asked: Mapping[int, Column], columns: Mapping[str, int | None]
) -> list[Problem]:
    if columns["name"] is None and columns["handle"] is None:
        return [Problem(None, "No column names the tributes. Choose the column.")]
    for at in (at for at, each in asked.items() if not (each.header or each.is_understood)):
        if grid.mostly(at, lambda cell: truth(cell, x_is=True) is not None):
            unclear = f"It is not clear what “{grid.headers[at]}” says yes or no to."
            return [Problem(None, f"{unclear} Choose the columns.")]
    return [] if asked else [Problem(None, "No column holds a reply. Choose the columns.")]


class _Rows:
    def __init__(
        self,
        grid: Grid,
        asked: Mapping[int, Column],
        columns: Mapping[str, int | None],
        words: Vocabulary,
    ) -> None:
        self._grid, self._asked, self._columns = grid, asked, columns
        self._private_words = words.setting.private_words
        self._x_is = _meaning_of_x(grid)
        self._unticked = self._boxes()
        self._known: dict[tuple[int, str, str], Sequence[Order] | Unclear] = {}

    def _boxes(self) -> list[Order]:
        """An empty box is a no, but only a box that the form is known to have."""
        if (column := self._columns["ticked"]) is None:
            return []
        ticked = " ".join(self._grid.cells(column)).casefold()
        deeds = ["ate", "drank"] if not ticked or re.search("eat|drink|food|water", ticked) else []
        deeds += ["cornucopia"] if "cornucopia" in ticked else []
        return [choosing(deed, False) for deed in deeds if self._columns[deed] is None]

    def _who(self, row: Row) -> str:
        name = row.cell(self._columns["name"])
        handle = with_handles(row.cell(self._columns["handle"]))
        both = name and handle and not re.search(r"\s|.@", handle)
        return without_bullet(f"{name} (@{handle.removeprefix('@')})" if both else name or handle)

    def _cell(self, at: int, cell: str, sender: str) -> Sequence[Order] | Unclear:
        if (key := (at, cell, sender)) not in self._known:
            try:
                self._known[key] = self._asked[at].read(cell, sender, self._x_is)
            except Unclear as doubt:
                self._known[key] = doubt
        return self._known[key]

    def checked(self, row: Row, word: str) -> Iterator[Message]:
        """A link keeps working after its tribute is renamed, since its word says whose it is."""
        owner, who = self._private_words.get(word_key(word)), self._who(row)
        named = self._grid.matcher.certain(who)
        for message in self.read(row, owner if owner and not named else who):
            wrong = (word or self._private_words) and owner != (named or owner or "")
            yield replace(message, doubt=_WRONG_WORD, group="") if wrong else message

    def read(self, row: Row, who: str | None = None) -> Iterator[Message]:
        """Yield the row's clear cells as one message, and each doubtful cell as another."""
        grid, who = self._grid, who or self._who(row)
        sender = grid.matcher.certain(who) or ""
        filled = (at for at in self._asked if not is_blank(row.cell(at)))
        cells = {at: self._cell(at, row.cell(at), sender) for at in filled}
        clear = {at: each for at, each in cells.items() if not isinstance(each, Unclear)}
        orders = list(dict.fromkeys(order for each in clear.values() for order in each))
        topics = [about for about in map(topic, orders) if about]
        if self._columns["ticked"] not in cells.keys() - clear:
            orders += [each for each in self._unticked if topic(each) not in topics]
        words = " · ".join(self._label(at) + row.cell(at) for at in clear)
        doubt = _TWO_THINGS if len(set(topics)) < len(topics) else ""
        yield replace(grid.message(row, who, words), orders=orders, doubt=doubt)
        for at in (at for at in cells if at not in clear):
            message = grid.message(row, who, self._label(at) + row.cell(at))
            doubt = str(cells[at]) or NOT_UNDERSTOOD
            group = "" if self._asked[at].is_understood or not grid.title(at) else doubt
            yield replace(message, doubt=doubt, group=group)

    def _label(self, column: int) -> str:
        title = self._grid.title(column)
        return title and title + (" " if title[-1] in "?:" else ": ")


def _meaning_of_x(grid: Grid) -> bool | None:
    """An x is a tick among blanks, and a cross among ticks. Among both it could be either."""
    cells = {cell for at in grid.columns for cell in grid.cells(at) if not cell[0].isdigit()}
    others = set(map(truth, cells))
    ticks = {truth(cell) for cell in cells if not re.search(r"\w", cell)}
    if True not in others:
        return True
    marked = [at for at in grid.columns if {"x", "X"} & {*grid.cells(at)}]
    has_blanks = any(not row.cell(at) for at in marked for row in grid.rows)
    return False if True in ticks and False not in others and not has_blanks else None


def rejoined(row: Row, options: Mapping[str, str]) -> Row:
    """Mend an option whose commas were typed without quotation marks."""
    cells = row.cells
    for words in (each for each in options.values() if "," in each):
        parts = tuple(part.strip().casefold() for part in words.split(","))
        for start in range(min(len(cells), _FIRST_COLUMNS)):
            if tuple(map(str.casefold, cells[start : start + len(parts)])) == parts:
                return Row(row.number, (*cells[:start], words, *cells[start + len(parts) :]))
    return row
