"""Reading a sheet of sponsors: who gains, from whom, and which number is the gain."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.files.table import Problem, Row
from gamemaker.inbox.readers.grid import Grid, is_blank, name_rank
from gamemaker.inbox.readers.meaning import understand
from gamemaker.inbox.readers.messages import Columns, Gain, Meaning, Message, Paste
from gamemaker.inbox.readers.pledges import AGAINST, NO_GAIN, tally_tokens
from gamemaker.inbox.readers.tokens import Vocabulary
from gamemaker.inbox.readers.words import ELSEWHEN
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
_COUNTING = {"SPONSORS", "SPONSOR", "TALLY", "TODAY", "FIND", "GIVE", "TOTAL", "CHOOSE"}
_AROUND = {"WH", "WILL", "WANT", "BE", "TO", "ASIDE", "I", "THEY", "MUCH", "AND", "HAVE"}
_AROUND |= {"QUESTION", "PAUSE", "COLON", "STOP"}
_EARLIER = re.compile(r"\b(previous|prev|before|last|old|start(ing)?|opening|so far|to date)\b")


def sense_of(header: str, vocabulary: Vocabulary) -> str:
    """Return what a column of numbers holds: today, count, total, loss, aside or unknown."""
    words = plain_words(header)
    kinds = {token.kind for token in tally_tokens(re.sub(r"[_#]", " ", header), vocabulary)}
    day = re.search(r"\bday ?(\d+)", words)
    if kinds & AGAINST:
        return "loss"
    if ("TOTAL" in kinds and "TODAY" not in kinds) or re.search(r"so far|to date", words):
        return (
            "total"
            if not re.search(r"previous|last|old", words) and not kinds & ELSEWHEN
            else "aside"
        )
    if kinds & {"RANK", *ELSEWHEN} or _EARLIER.search(words) or (day and "TODAY" not in kinds):
        return "aside"
    if words in ("new", "n") or (kinds & _COUNTING and kinds <= _COUNTING | _AROUND):
        return "today" if kinds & {"TODAY", "FIND"} or "new" in words.split() else "count"
    return "unknown"


def is_a_ledger(grid: Grid, vocabulary: Vocabulary) -> bool:
    titles = [grid.title(at) for at in range(len(grid.headers))]
    counts = any(
        sense_of(title, vocabulary) in ("today", "count", "total")
        and grid.mostly(at, lambda cell: re.match(r"[+-]?\d", cell))
        for at, title in enumerate(titles)
    )
    return counts or any(_RECEIVER.fullmatch(plain_words(t)) and " " in t for t in titles)


def read(grid: Grid, vocabulary: Vocabulary, columns: Columns | None, *, totals: bool) -> Paste:
    paste = Paste("tally", headers=grid.headers, from_a_sheet=True)
    chosen = grid.chosen(FIELDS, columns)
    free = [at for at in range(len(grid.headers)) if at not in chosen.values()]
    senses = {at: sense_of(grid.title(at), vocabulary) for at in range(len(grid.headers))}
    numeric = [at for at in free if grid.mostly(at, lambda cell: _is_a_number(cell, vocabulary))]
    receivers = _receivers(grid, [at for at in free if at not in numeric])
    fitting = {
        "name": receivers,
        "count": _counts(grid, free, numeric, senses, totals=totals),
        "source": _givers(grid, [at for at in free if at not in (*numeric, *receivers)]),
    }
    for field, fits in fitting.items():
        paste.columns[field] = chosen.get(field, fits[0] if len(fits) == 1 else None)
        if field not in chosen and fits[1:]:
            which = grid.quoted(fits, "or")
            paste.problems.append(
                Problem(None, f"{FIELDS[field]} could be {which}. Choose the column.")
            )
    paste.problems = paste.problems or _missing(grid, paste.columns, numeric)
    if paste.problems:
        return paste
    rest = [at for at in free if at not in paste.columns.values() and not grid.is_bookkeeping(at)]
    if rest:
        paste.notes.append(f"Columns left out: {grid.quoted(rest)}.")
    remarks = (
        [at for at in rest if at not in numeric and _may_qualify(grid, at)] if not chosen else []
    )
    losses = [at for at in rest if senses[at] == "loss"] if not chosen else []
    count = paste.columns["count"]
    total = count is not None and senses[count] == "total" and "count" not in chosen
    for row in grid.rows:
        for message in _row(grid, row, paste.columns, vocabulary, total=total):
            paste.messages.append(_with_remarks(message, row, remarks, vocabulary))
        paste.messages += _losses(grid, row, losses, paste.columns["name"])
    return paste


def _is_a_number(cell: str, vocabulary: Vocabulary) -> bool:
    kinds = {token.kind for token in tally_tokens(cell[:LONGEST_SENTENCE], vocabulary)}
    return "NUMBER" in kinds and kinds <= {"NUMBER", "AND", "MINUS", "SPONSORS", "SPONSOR"}


def _receivers(grid: Grid, free: Sequence[int]) -> list[int]:
    words = {at: plain_words(grid.title(at)) for at in free}
    if said := [at for at in free if _RECEIVER.fullmatch(words[at])]:
        return said
    others = [at for at in free if not _GIVER.fullmatch(words[at])] or free
    naming = [at for at in others if grid.names_in(at)]
    if tributes := [at for at in naming if "tribute" in words[at] and "your" not in words[at]]:
        return tributes
    titled = [at for at in naming or others if name_rank(grid.title(at)) is not None]
    # A name beside a handle is one tribute. Two columns of different tributes need the host.
    known = {tuple(map(grid.matcher.certain, grid.cells(at))) for at in naming}
    return (
        naming
        if len(known) > 1
        and not any(name_rank(grid.title(at), "handle") is not None for at in naming)
        else (titled or naming)[:1]
    )


def _givers(grid: Grid, free: Sequence[int]) -> list[int]:
    said = [at for at in free if _GIVER.fullmatch(plain_words(grid.title(at)))]
    named = [at for at in free if plain_words(grid.title(at)) == "name"]
    return [at for at in said or named if not grid.has_addresses(at)][:1]


def _counts(
    grid: Grid,
    free: Sequence[int],
    numeric: Sequence[int],
    senses: Mapping[int, str],
    *,
    totals: bool,
) -> list[int]:
    usable = [at for at in free if at in numeric or not grid.cells(at)]
    for sense in (("total",) if totals else ()) + ("today", "count", "total"):
        if fits := [at for at in usable if senses[at] == sense]:
            return fits
    return [at for at in numeric if not grid.title(at)]


def _missing(
    grid: Grid, columns: Mapping[str, int | None], numeric: Sequence[int]
) -> list[Problem]:
    if (name := columns["name"]) is None:
        return [Problem(None, "No column names the tributes. Choose the column.")]
    # In a form that asks only whom to sponsor, each response is one sponsor.
    whom = columns["source"] is not None or _RECEIVER.fullmatch(plain_words(grid.title(name)))
    one_each = whom and all(map(grid.is_bookkeeping, numeric))
    if columns["count"] is None and not one_each:
        return [Problem(None, "No column holds the number of sponsors gained. Choose the column.")]
    return []


def _may_qualify(grid: Grid, column: int) -> bool:
    title = grid.title(column)
    return all(name_rank(title, field) is None for field in ("name", "handle"))


def _row(
    grid: Grid, row: Row, columns: Mapping[str, int | None], vocabulary: Vocabulary, *, total: bool
) -> Iterator[Message]:
    who, place = row.cell(columns["name"]), columns["count"]
    cell = "1" if place is None else row.cell(place)[:LONGEST_SENTENCE]
    if is_blank(cell) or (plain_words(who) in ("total", "sum") and not grid.matcher.knows(who)):
        return
    source = text.tidy(re.sub(r"(?i)^from\s+", "", row.cell(columns["source"])))
    tokens = [t for t in tally_tokens(cell, vocabulary) if t.kind not in ("SPONSORS", "SPONSOR")]
    kinds, spill = [token.kind for token in tokens], len(grid.headers) - 1
    if kinds in (["NUMBER"], ["AND", "NUMBER"]) and tokens[-1].value is not None:
        meaning = Meaning(gain=Gain(tokens[-1].value, source, total))
    else:
        meaning = Meaning(
            doubt=NO_GAIN if AGAINST & {*kinds} else f"“{cell}” is not one whole number"
        )
    if grid.header and not grid.title(spill) and row.cell(spill).isdigit():
        meaning = Meaning(doubt="It has more cells than headers. Write the number without a comma")
    yield Message(row.number, who, " · ".join(row.filled), meaning, grid.sent(row), grid.day(row))


def _with_remarks(message: Message, row: Row, remarks: Sequence[int], words: Vocabulary) -> Message:
    """A remark beside a number, such as "refunded", may change what it is."""
    for cell in (row.cell(at) for at in remarks if not is_blank(row.cell(at))):
        kinds = {token.kind for token in tally_tokens(cell[:LONGEST_SENTENCE], words)}
        if kinds & (AGAINST | ELSEWHEN):
            return message.doubted(NO_GAIN)
        if kinds - {"NAME", "YES", "FIND", "SPONSORS", "SPONSOR"} and understand(cell, words).doubt:
            return message.doubted(
                f"“{cell[:LONGEST_SENTENCE]}” is not understood", group="Remarks beside the numbers"
            )
    return message


def _losses(grid: Grid, row: Row, losses: Sequence[int], name: int | None) -> Iterator[Message]:
    for at in losses:
        if re.search(r"[1-9]", row.cell(at)):
            said = Message(row.number, row.cell(name), f"{grid.headers[at]}: {row.cell(at)}")
            yield replace(
                said, meaning=Meaning(doubt=NO_GAIN), group=f"The column “{grid.headers[at]}”"
            )


def heads_a_ledger(header: str, vocabulary: Vocabulary) -> bool:
    words = plain_words(header)
    return bool(_GIVER.fullmatch(words) or _RECEIVER.fullmatch(words)) or sense_of(
        header, vocabulary
    ) in ("today", "count", "total")
