"""Recording what was read from players' replies and sponsor tallies: all of it or none."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import imports
from gamemaker.arena.rules.steps import gifts_day, orders_day
from gamemaker.common.text import counted, listed, name_key
from gamemaker.errors import RuleError
from gamemaker.files.inbox.imported import Columns, Imported, Unmatched
from gamemaker.files.inbox.matching import Matcher
from gamemaker.files.inbox.replies import Reply, read_replies
from gamemaker.files.inbox.tally import Pledge, read_tally
from gamemaker.files.source import Source
from gamemaker.files.table import Problem, require_none
from gamemaker.services import roster
from gamemaker.services.journal import Journal

_Line = TypeVar("_Line", Reply, Pledge)
_MOST_NAMED = 8
_SAME_DAY = "Already counted that day"
_MAYBE_TOTALS = "Read as gains on top of earlier ones, though they could be running totals"


@dataclass(frozen=True)
class Reading:
    """How the host wants a source read."""

    confirm: Mapping[str, str] | None
    columns: Columns | None
    encoding: str | None
    preview: bool


def replies(journal: Journal, source: Source, how: Reading) -> Imported[Reply]:
    def record(line: Reply) -> Reply | None:
        sheet = bool(found.headers)
        events = journal.command(
            imports.reply, line.tribute, line.said, line.rows, from_a_sheet=sheet
        )
        if not all(isinstance(event, ev.Mark) for event in events):
            return as_recorded(line)
        (old if as_recorded(line) == line else fixed).append(line.tribute)
        return None

    def as_recorded(line: Reply) -> Reply:
        """Leave out what the host has put right since it was last imported."""
        now = names.named(state, line.tribute).report(orders_day(state))
        stands = {key: value for key, value in line.said.items() if now[key] == value}
        return Reply(line.row, line.tribute, **stands)

    old: list[str] = []
    fixed: list[str] = []
    with journal.rehearsal() if how.preview else journal.together() as state:
        asked = state.on(orders_day(state)).question
        question, options = (asked.text, asked.options) if asked else ("", {})
        found = read_replies(
            source, _matcher(journal, how), question, options, how.columns, how.encoding
        )
        _record_each(journal, found, record, how)
    if old:
        found.notes.append(f"Nothing new for {listed(old)}.")
    if fixed:
        found.notes.append(f"Imported before and changed since, so left as it is: {listed(fixed)}.")
    return found


def tally(journal: Journal, source: Source, how: Reading, *, totals: bool) -> Imported[Pledge]:
    repeats: Counter[tuple[str, int, str]] = Counter()
    remarks: defaultdict[str, list[str]] = defaultdict(list)

    def record(line: Pledge) -> Pledge | None:
        name, said = line.tribute, f"{line.tribute} {line.count:,}"
        repeats[key := (name, line.count, name_key(line.source))] += 1
        mark = imports.tally_mark(state, name, line.count, line.source, repeats[key])
        gained = imports.gained(state, name)
        if totals and line.count <= gained:
            why = (
                "Already at that total"
                if line.count == gained
                else "Below what was gained so far, so left as it is"
            )
            remarks[why].append(said)
            return None
        if not totals and mark in state.tallies:
            remarks[_SAME_DAY].append(said)
            return None
        if not totals and (day := imports.counted_earlier(state, mark)) is not None:
            when = f"on Day {day}" if day else "before Day 1"
            remarks[f"Also seen {when}, and counted again"].append(said)
        if not (totals or line.source) and line.count >= before.get(name, 0) > 0:
            remarks[_MAYBE_TOTALS].append(said)
        line = replace(line, count=line.count - gained * totals)
        journal.command(imports.tally_line, mark, name, line.count, line.source)
        return line

    with journal.rehearsal() if how.preview else journal.together() as state:
        gifts_day(state)
        before = {
            t.name: imports.gained(state, t.name)
            for t in state.tributes.values()
            if state.present(t)
        }
        found = read_tally(source, _matcher(journal, how), how.columns, how.encoding)
        _record_each(journal, found, record, how)
    found.could_be_totals = _MAYBE_TOTALS in remarks
    found.notes += [f"{remark}: {_some(lines)}." for remark, lines in remarks.items()]
    if _SAME_DAY in remarks:
        found.notes.append("To add the same number again, say whom it is from.")
    return found


def _some(lines: list[str]) -> str:
    more = [counted(len(lines) - _MOST_NAMED, "more line")] * (len(lines) > _MOST_NAMED)
    return listed(lines[:_MOST_NAMED] + more)


def _matcher(journal: Journal, how: Reading) -> Matcher:
    everyone = (each.name for each in journal.state.tributes.values())
    return Matcher(everyone, roster.handles(journal), how.confirm)


def _record_each(
    journal: Journal, found: Imported[_Line], record: Callable[[_Line], _Line | None], how: Reading
) -> None:
    """Keep in `found` what `record` returns, which is what each line has changed."""
    state, lines, found.recorded = journal.state, found.recorded, []
    for line in lines:
        if not state.present(names.named(state, line.tribute)):
            found.unmatched.append(Unmatched(line.row, line.tribute, "has left the Games"))
            continue
        try:
            found.recorded += filter(None, [record(line)])
        except RuleError as error:
            found.problems.append(Problem(line.row, str(error)))
    found.problems.sort(key=lambda problem: problem.row or 0)
    found.unmatched.sort(key=lambda row: row.row)
    if not how.preview:
        require_none(found.problems, "Nothing was recorded. Fix these first:")
