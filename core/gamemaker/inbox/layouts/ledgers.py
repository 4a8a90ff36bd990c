"""A sheet of sponsors: who gains, from whom, and which number is the gain."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gamemaker.common import text
from gamemaker.common.preferences import Tallies
from gamemaker.files.table import Problem, Row
from gamemaker.inbox.layouts.grid import Grid, is_blank, name_rank, says_who
from gamemaker.inbox.layouts.tallies import NO_GAIN, count_in
from gamemaker.inbox.messages import Gain, How, Message, Paste
from gamemaker.roster.headers import plain_words

FIELDS = {"name": "Name or handle", "count": "Sponsors", "source": "From"}

_GIVER = re.compile(
    r"(from|by|source|sponsor|donor|giver|sender|fan|supporter|(sponsored|given|sent) by)"
    r"( whom?)?( s)?( name| handle| username)?"
    r"|your (name|handle|username|instagram|discord)|who are you"
)
_RECEIVER = re.compile(
    r"(to|for|recipient|receiver|sponsored|sponsoring|(given|sent) to)( whom?| tribute)?( name)?"
    r"|((who|whom|(which|what) tribute) .*|tribute (to|you.*) )"
    r"(sponsor(ing)?|support(ing)?|back(ing)?|for"
    r"|(give|giving|send|sending|donate|donating)( \w+)? to)( today)?"
)
_THINGS = r"(sponsors?|sponsorships?|points|votes|count|amount|number|tally|n)"
_SENSES = {
    "loss": r".*\b(spent|lost|loss\w*|minus|fine[sd]|penalt\w+|deduct\w*|refund\w*|cost)\b.*",
    "today": rf"({_THINGS} )?(new|today|gained|gains?|received)( {_THINGS})?( today| total)?",
    "season": rf"(running |season |{_THINGS} )?(total|balance|overall|so far)( {_THINGS})?",
    "count": rf"(how many |(number|no) of )?{_THINGS}( {_THINGS})?( (do|are|will|would) you .*)?",
}
_ONE_GIVER_EACH = "a form"


def sense_of(header: str, day: int) -> str:
    """Return what a column of numbers holds, if that is one of `_SENSES`."""
    words = re.sub(rf"\bday ?{day}\b", "today", plain_words(header))
    return next((sense for sense, shape in _SENSES.items() if re.fullmatch(shape, words)), "")


def heads_a_ledger(header: str, day: int) -> bool:
    words = plain_words(header)
    return bool(_GIVER.fullmatch(words) or _RECEIVER.fullmatch(words) or sense_of(header, day))


def is_a_ledger(grid: Grid, day: int) -> bool:
    titles = {at: grid.title(at) for at in grid.columns}
    counts = any(sense_of(titles[at], day) and grid.mostly(at, count_in) for at in titles)
    return counts or any(" " in t and _RECEIVER.fullmatch(plain_words(t)) for t in titles.values())


def read(grid: Grid, day: int, how: How) -> Paste:
    paste = Paste("tally", headers=grid.headers, from_a_sheet=True)
    chosen = grid.chosen(FIELDS, how.columns)
    free = [at for at in grid.columns if at not in chosen.values()]
    senses = {at: sense_of(grid.title(at), day) for at in grid.columns}
    numeric = [at for at in free if grid.mostly(at, lambda cell: re.match(r"[+−-]?\d", cell))]
    receivers = _receivers(grid, [at for at in free if at not in numeric])
    usable = [at for at in free if at in numeric or not grid.cells(at)]
    usual = ("today", "count", "season")
    best = ("season", *usual) if how.tallies == "season" else usual
    counts = ([at for at in usable if senses[at] == sense] for sense in best)
    fitting = {
        "name": receivers,
        "count": next(filter(None, counts), [at for at in numeric if not grid.title(at)]),
        "source": _givers(grid, [at for at in free if at not in (*numeric, *receivers)]),
    }
    for field, fits in fitting.items():
        paste.columns[field] = chosen.get(field, fits[0] if len(fits) == 1 else None)
        if field not in chosen and fits[1:]:
            which = f"{FIELDS[field]} could be {grid.quoted(fits, 'or')}"
            paste.problems.append(Problem(None, f"{which}. Choose the column."))
    paste.problems = paste.problems or _missing(grid, paste.columns, numeric)
    if paste.problems:
        return paste
    rest = [at for at in free if at not in paste.columns.values() and not grid.is_bookkeeping(at)]
    if rest:
        paste.notes.append(f"Columns left out: {grid.quoted(rest)}.")
    # A remark beside a number, such as "refunded", may change what it is.
    remarks = [at for at in rest if at not in numeric and not says_who(grid.title(at))]
    beside = [] if chosen else [*remarks, *(at for at in rest if senses[at] == "loss")]
    sense = "" if "count" in chosen else senses.get(paste.columns["count"], "")  # type: ignore[arg-type]
    called: Tallies | None = (
        "season" if sense == "season" else "today" if sense == "today" else None
    )
    for row in grid.rows:
        paste.messages += _row(grid, row, paste.columns, called, beside)
    return paste


def _receivers(grid: Grid, free: Sequence[int]) -> list[int]:
    words = {at: plain_words(grid.title(at)) for at in free}
    if said := [at for at in free if _RECEIVER.fullmatch(words[at])]:
        return said
    others = [at for at in free if not _GIVER.fullmatch(words[at])] or free
    naming = list(filter(grid.has_names, others))
    if tributes := [at for at in naming if "tribute" in words[at] and "your" not in words[at]]:
        return tributes
    # A name beside a handle is one tribute. Two columns of different tributes need the host.
    different = len({tuple(map(grid.matcher.certain, grid.cells(at))) for at in naming}) > 1
    if different and all(name_rank(grid.title(at), "handle") is None for at in naming):
        return naming
    return ([at for at in naming or others if name_rank(grid.title(at)) is not None] or naming)[:1]


def _givers(grid: Grid, free: Sequence[int]) -> list[int]:
    said = [at for at in free if _GIVER.fullmatch(plain_words(grid.title(at)))]
    named = [at for at in free if plain_words(grid.title(at)) == "name"]
    return [at for at in said or named if not grid.has_addresses(at)][:1]


def _missing(
    grid: Grid, columns: Mapping[str, int | None], numeric: Sequence[int]
) -> list[Problem]:
    if (name := columns["name"]) is None:
        return [Problem(None, "No column names the tributes. Choose the column.")]
    # In a form that asks only whom to sponsor, each response is one sponsor.
    whom = columns["source"] is not None or _RECEIVER.fullmatch(plain_words(grid.title(name)))
    if columns["count"] is None and not (whom and all(map(grid.is_bookkeeping, numeric))):
        return [Problem(None, "No column holds the number of sponsors gained. Choose the column.")]
    return []


def _row(
    grid: Grid,
    row: Row,
    columns: Mapping[str, int | None],
    called: Tallies | None,
    beside: Sequence[int],
) -> Iterator[Message]:
    who, place = row.cell(columns["name"]), columns["count"]
    cell = "1" if place is None else row.cell(place)
    if is_blank(cell) or (plain_words(who) in ("total", "sum") and not grid.matcher.knows(who)):
        return
    source = text.tidy(re.sub(r"(?i)^from\s+", "", row.cell(columns["source"])))
    message, last = grid.message(row, who, " · ".join(row.filled)), grid.columns[-1]
    if (count := count_in(cell)) is None:
        yield replace(message, doubt=NO_GAIN if cell[0] in "-−–" else "It is not one whole number")
    elif grid.header and not grid.title(last) and row.cell(last).isdigit():
        yield replace(
            message, doubt="It has more cells than headers. Write the number without a comma"
        )
    else:
        gain = Gain(count, source or (_ONE_GIVER_EACH if place is None else ""), called)
        message = replace(message, gain=gain)
        others = (at for at in beside if not is_blank(row.cell(at)) and count_in(row.cell(at)) != 0)
        at = next(others, None)
        yield message if at is None else message.doubted(f"“{grid.headers[at]}” may change it")
