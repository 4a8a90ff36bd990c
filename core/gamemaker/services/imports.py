"""Recording what was read from players' replies and sponsor tallies: all of it or none."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypeVar

from gamemaker.arena import names
from gamemaker.arena.decide import orders, supplies
from gamemaker.arena.rules.steps import gifts_day, orders_day
from gamemaker.common import text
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
Confirm = Mapping[str, str] | None


def replies(
    journal: Journal,
    source: Source,
    confirm: Confirm,
    columns: Columns | None,
    encoding: str | None,
    preview: bool,
) -> Imported[Reply]:
    def record(said: Reply) -> None:
        journal.command(
            orders.report, said.tribute, said.ate, said.drank, said.answer, said.cornucopia
        )

    with journal.rehearsal() if preview else journal.together() as state:
        asked = state.on(orders_day(state)).question
        question, options = (asked.text, asked.options) if asked else ("", {})
        matcher = _matcher(journal, confirm)
        found = read_replies(source, matcher, question, options, columns, encoding)
        if old := _record_each(journal, found, record, preview):
            found.notes.append(f"Nothing new for {text.listed(r.tribute for r in old)}.")
    return found


def tally(
    journal: Journal,
    source: Source,
    confirm: Confirm,
    columns: Columns | None,
    encoding: str | None,
    preview: bool,
) -> Imported[Pledge]:
    seen: Counter[tuple[int, int, str]] = Counter()

    def record(pledge: Pledge) -> None:
        added = supplies.add_sponsors(state, pledge.tribute, pledge.count, pledge.source)
        # Equal lines are numbered, so a tally that has grown adds only what is new.
        line = (names.living(state, pledge.tribute).id, pledge.count, text.name_key(pledge.source))
        seen[line] += 1
        fingerprint = hashlib.sha256(repr((line, seen[line])).encode()).hexdigest()[:16]
        if mark := supplies.count_once(state, fingerprint):
            journal.command(lambda _: [*mark, *added])

    with journal.rehearsal() if preview else journal.together() as state:
        gifts_day(state)
        found = read_tally(source, _matcher(journal, confirm), columns, encoding)
        if old := _record_each(journal, found, record, preview):
            found.notes.append(
                f"Already counted that day: {text.counted(len(old), 'line')}. "
                "To add the same number again, say whom it is from."
            )
    return found


def _matcher(journal: Journal, confirm: Confirm) -> Matcher:
    everyone = (each.name for each in journal.state.tributes.values())
    return Matcher(everyone, roster.handles(journal), confirm)


def _record_each(
    journal: Journal, found: Imported[_Line], record: Callable[[_Line], None], preview: bool
) -> list[_Line]:
    """Keep in `found` the lines that change something, and return those that do not."""
    state, lines, found.recorded = journal.state, found.recorded, []
    old: list[_Line] = []
    for line in lines:
        if not state.present(names.named(state, line.tribute)):
            found.unmatched.append(Unmatched(line.row, line.tribute, "has left the Games"))
            continue
        before = journal.gathered
        try:
            record(line)
        except RuleError as error:
            found.problems.append(Problem(line.row, str(error)))
        else:
            (found.recorded if journal.gathered > before else old).append(line)
    found.problems.sort(key=lambda problem: problem.row or 0)
    found.unmatched.sort(key=lambda row: row.row)
    if not preview:
        require_none(found.problems, "Nothing was recorded. Fix these first:")
    return old
