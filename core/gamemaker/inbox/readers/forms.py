"""Reading a sheet of replies, with a row for each response."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gamemaker.files.table import Problem, Row
from gamemaker.inbox.readers.grid import Grid, is_blank, name_rank
from gamemaker.inbox.readers.matching import without_bullet
from gamemaker.inbox.readers.messages import Columns, Meaning, Message, Paste, report
from gamemaker.inbox.readers.questions import Question, merged, option_named, truth
from gamemaker.inbox.readers.tokens import Vocabulary
from gamemaker.orders.kinds import REPORTED, Order, topic

FIELDS = {
    "name": "Name",
    "handle": "Handle",
    "answer": "Answer",
    "ate": "Ate",
    "drank": "Drank",
    "cornucopia": "Cornucopia",
    "ticked": "Ticked boxes",
}
_MEALS = ("ate", "drank")
_LABELS = {"EAT", "DRINK", "FOOD", "WATER", "PLACE", "OPTION", "LETTER", "PAUSE", "FILLER"}
_FIRST_COLUMNS = 10


def read(grid: Grid, vocabulary: Vocabulary, plain: Vocabulary, columns: Columns | None) -> Paste:
    paste = Paste("replies", headers=grid.headers, from_a_sheet=True)
    chosen = grid.chosen(FIELDS, columns)
    fields = {column: field for field, column in chosen.items() if column is not None}
    x_is = _meaning_of_x(grid, plain)
    asked = {
        at: Question(grid.title(at), vocabulary, plain, x_is, fields.get(at, ""))
        for at in range(len(grid.headers))
    }
    paste.columns = dict.fromkeys(FIELDS) | _whose(grid, asked, chosen, paste)
    whose = {paste.columns["name"], paste.columns["handle"]}
    asked = {at: each for at, each in asked.items() if at not in whose and _counts(grid, at, each)}
    kept = {at: each for at, each in asked.items() if _is_wanted(grid, at, each, chosen)}
    if left_out := [at for at in asked if at not in kept]:
        paste.notes.append(f"Columns left out: {grid.quoted(left_out)}.")
    for at, question in reversed(kept.items()):
        if field := _field(grid, at, question):
            paste.columns[field] = at
    paste.problems += _problems(grid, kept, paste)
    if not paste.problems:
        unticked = _unticked(grid, kept, paste.columns)
        for row in grid.rows:
            paste.messages += _row(grid, row, kept, unticked, paste.columns)
    return paste


def _counts(grid: Grid, column: int, question: Question) -> bool:
    if question.field or question.has_boxes or question.asks_the_question or question.yes:
        return True
    says_who = any(name_rank(grid.title(column), each) is not None for each in ("name", "handle"))
    return not (grid.is_bookkeeping(column) or (says_who and not question.is_understood))


def _is_wanted(
    grid: Grid, column: int, question: Question, chosen: Mapping[str, int | None]
) -> bool:
    """Once the host has chosen columns, those that are unclear, or compete, are left out."""
    if question.field:
        return True
    field = _field(grid, column, question)
    unclear = not question.is_understood or (not field and not grid.title(column))
    return not (question.about_another_day or field in chosen or (chosen and unclear))


def _field(grid: Grid, column: int, question: Question) -> str:
    if question.field or question.asks_the_question:
        return question.field or "answer"
    if len(question.yes) == 1 and topic(question.yes[0]) in REPORTED[1:]:
        return topic(question.yes[0])
    if _has_boxes(grid, column, question):
        return "ticked"
    options = question.vocabulary.setting.options
    return (
        "answer"
        if not question.poll and grid.mostly(column, lambda c: option_named(c, options))
        else ""
    )


def _has_boxes(grid: Grid, column: int, question: Question) -> bool:
    """Whether every cell is a list of labels such as "Eat;Drink", and not a player's words."""
    tokens = [
        token for cell in grid.cells(column) for token in question.vocabulary.tokens(cell[:200])
    ]
    labels = all(token.kind in _LABELS and not token.sense.past for token in tokens)
    meals = any(token.kind in ("EAT", "DRINK") for token in tokens)
    return question.is_understood and (question.has_boxes or (labels and meals))


def _meaning_of_x(grid: Grid, plain: Vocabulary) -> bool | None:
    """An x is a tick among blanks, and a cross among ticks. Among both it could be either."""
    cells = {cell for at in range(len(grid.headers)) for cell in grid.cells(at)}
    others = {truth(cell, plain, x_is=None) for cell in cells if not re.match(r"\d", cell)}
    ticks = {truth(cell, plain, x_is=None) for cell in cells if not re.search(r"\w", cell)}
    if True not in others:
        return True
    return False if True in ticks and False not in others else None


def _whose(
    grid: Grid, asked: Mapping[int, Question], chosen: Mapping[str, int | None], paste: Paste
) -> dict[str, int | None]:
    free = [at for at in asked if at not in chosen.values() and not asked[at].yes]
    found: dict[str, int | None] = {}
    for field in ("name", "handle"):
        ranks = {at: rank for at in free if (rank := name_rank(grid.title(at), field)) is not None}
        best = [at for at in ranks if grid.names_in(at)] or [
            at for at in ranks if not grid.has_addresses(at)
        ]
        best = [at for at in best if ranks[at] == min(ranks[each] for each in best)]
        if field == "name" and len(best) > 1 and field not in chosen:
            paste.problems.append(
                Problem(None, f"Name could be {grid.quoted(best, 'or')}. Choose the column.")
            )
        found[field] = chosen.get(field, next(iter(best), None))
    if (
        not any(at is not None and grid.names_in(at) for at in found.values())
        and "name" not in chosen
    ):
        plain = [at for at in free if not asked[at].takes_an_object]
        naming = [at for at in plain if grid.mostly(at, grid.matcher.knows)]
        addresses = [at for at in free if grid.has_addresses(at)] if found["handle"] is None else []
        found["name"] = next(
            (at for at in (*naming, found["name"], *addresses) if at is not None), None
        )
    return found


def _problems(grid: Grid, asked: Mapping[int, Question], paste: Paste) -> list[Problem]:
    if paste.problems:
        return []
    if paste.columns["name"] is None and paste.columns["handle"] is None:
        return [Problem(None, "No column names the tributes. Choose the column.")]
    for at, question in asked.items():
        says = grid.mostly(at, question.says_yes_or_no)
        if says and not (grid.title(at) or _field(grid, at, question)):
            unclear = f"It is not clear what “{grid.headers[at]}” says yes or no to."
            return [Problem(None, f"{unclear} Choose the columns.")]
    return [] if asked else [Problem(None, "No column holds a reply. Choose the columns.")]


def _unticked(
    grid: Grid, asked: Mapping[int, Question], columns: Mapping[str, int | None]
) -> list[Order]:
    """An empty box is a no, but only a box that the form is known to have."""
    if (column := columns["ticked"]) is None:
        return []
    ticked = (asked[column].read(cell, "").orders for cell in set(grid.cells(column)))
    offered = {topic(order) for orders in ticked for order in orders}
    if not grid.cells(column) or offered & {*_MEALS}:
        offered.update(_MEALS)
    deeds = [deed for deed in REPORTED[1:] if deed in offered and columns[deed] is None]
    return [report(deed, False) for deed in deeds]


def _who(row: Row, columns: Mapping[str, int | None]) -> str:
    name, handle = row.cell(columns["name"]), row.cell(columns["handle"])
    both = name and handle and not re.search(r"\s|.@", handle)
    return without_bullet(f"{name} (@{handle.removeprefix('@')})" if both else name or handle)


def _row(
    grid: Grid,
    row: Row,
    asked: Mapping[int, Question],
    unticked: Sequence[Order],
    columns: Mapping[str, int | None],
) -> Iterator[Message]:
    """Yield the row's clear cells as one message, and each doubtful cell as another."""
    who = _who(row, columns)
    message = Message(row.number, who, "", sent=grid.sent(row), day=grid.day(row))
    sender = grid.matcher.certain(who) or ""
    read = {
        at: each.read(row.cell(at), sender)
        for at, each in asked.items()
        if not is_blank(row.cell(at))
    }
    clear = {at: meaning for at, meaning in read.items() if not meaning.doubt}
    meaning = merged(list(clear.values()))
    if columns["ticked"] not in read.keys() - clear:
        said = {topic(order) for each in read.values() for order in each.orders}
        meaning = replace(
            meaning, orders=[*meaning.orders, *(o for o in unticked if topic(o) not in said)]
        )
    yield replace(
        message, text=" · ".join(_label(grid, at) + row.cell(at) for at in clear), meaning=meaning
    )
    for at in (at for at in read if at not in clear):
        label, group = _label(grid, at), "" if asked[at].is_understood else read[at].doubt
        unread = [(start + len(label), end + len(label)) for start, end in read[at].unread]
        doubt: Meaning = replace(read[at], unread=unread, retracts=False)
        yield replace(message, text=label + row.cell(at), meaning=doubt, group=group)


def _label(grid: Grid, column: int) -> str:
    title = grid.title(column)
    return title and title + (" " if title[-1] in "?:" else ": ")


def rejoined(row: Row, options: Mapping[str, str]) -> Row:
    """Mend an option whose commas were typed without quotation marks."""
    cells = row.cells
    for words in options.values():
        size = words.count(",") + 1
        for start in range(min(len(cells), _FIRST_COLUMNS) if size > 1 else 0):
            run = cells[start : start + size]
            if all(run) and run[1:] and option_named(", ".join(run), {"": words}) == "":
                return Row(row.number, (*cells[:start], ", ".join(run), *cells[start + size :]))
    return row
