"""A season's commands for its players' files."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeVar

from gamemaker import text
from gamemaker.arena import names, supplies
from gamemaker.arena.state import State
from gamemaker.arena.steps import gifts_day, orders_day
from gamemaker.errors import RuleError
from gamemaker.files.imported import Columns, Imported, Unmatched, require_no_problems
from gamemaker.files.matching import Matcher
from gamemaker.files.replies import Reply, read_replies
from gamemaker.files.source import Source
from gamemaker.files.table import Problem
from gamemaker.files.tally import Pledge, read_tally
from gamemaker.season.orders import OrderCommands
from gamemaker.season.roster import RosterCommands

_Line = TypeVar("_Line", Reply, Pledge)


class _PreviewOverError(Exception):
    """Unwinds a preview, which unlike a rehearsal may be inside a correction."""


class ImportCommands(OrderCommands, RosterCommands):
    def import_replies(
        self,
        source: Source,
        *,
        confirm: Mapping[str, str] | None = None,
        columns: Columns | None = None,
        preview: bool = False,
    ) -> Imported[Reply]:
        """Record today's replies from a path or bytes: all of them or none.

        `confirm` maps a name as written to its tribute. `columns` maps a field to a header or to
        a place from 0. With `preview`, nothing is saved and problems are returned, not raised.
        """

        def record(reply: Reply) -> None:
            self.report(
                reply.tribute,
                answer=reply.answer,
                ate=reply.ate,
                drank=reply.drank,
                cornucopia=reply.cornucopia,
            )

        with self._importing(preview) as state:
            asked = state.on(orders_day(state)).question
            question, options = (asked.text, asked.options) if asked else ("", {})
            found = read_replies(source, self._matcher(confirm), question, options, columns)
            if old := self._record_each(state, found, record, preview):
                found.notes.append(f"Nothing new for {text.listed(r.tribute for r in old)}.")
        return found

    def import_tally(
        self,
        source: Source,
        *,
        confirm: Mapping[str, str] | None = None,
        columns: Columns | None = None,
        preview: bool = False,
    ) -> Imported[Pledge]:
        """Add a tally of sponsors, as `import_replies` does replies. A line counts once a day."""
        seen: Counter[tuple[int, int, str]] = Counter()

        def record(pledge: Pledge) -> None:
            who = names.living(state, pledge.tribute)
            added = supplies.add_sponsors(day, who, pledge.count, pledge.source)
            # Equal lines are numbered, so a tally that has grown adds only what is new.
            line = (who.id, pledge.count, text.name_key(pledge.source))
            seen[line] += 1
            fingerprint = hashlib.sha256(repr((line, seen[line])).encode()).hexdigest()[:16]
            if mark := supplies.count_once(state, fingerprint):
                self._journal.command(lambda _: [*mark, *added])

        with self._importing(preview) as state:
            day = gifts_day(state)
            found = read_tally(source, self._matcher(confirm), columns)
            if old := self._record_each(state, found, record, preview):
                found.notes.append(
                    f"Already counted that day: {text.counted(len(old), 'line')}. "
                    "To add the same number again, say whom it is from."
                )
        return found

    def _matcher(self, confirm: Mapping[str, str] | None) -> Matcher:
        return Matcher((t.name for t in self._state.tributes.values()), self.handles, confirm)

    @contextmanager
    def _importing(self, preview: bool) -> Iterator[State]:
        with suppress(_PreviewOverError), self._journal.together() as state:
            yield state
            if preview:
                raise _PreviewOverError

    def _record_each(
        self, state: State, found: Imported[_Line], record: Callable[[_Line], None], preview: bool
    ) -> list[_Line]:
        """Keep in `found` the lines that change something, and return those that do not."""
        lines, found.recorded = found.recorded, []
        old: list[_Line] = []
        for line in lines:
            if not state.present(names.named(state, line.tribute)):
                found.unmatched.append(Unmatched(line.row, line.tribute, "has left the Games"))
                continue
            before = self._journal.gathered
            try:
                record(line)
            except RuleError as error:
                found.problems.append(Problem(line.row, str(error)))
            else:
                (found.recorded if self._journal.gathered > before else old).append(line)
        found.problems.sort(key=lambda problem: problem.row or 0)
        found.unmatched.sort(key=lambda row: row.row)
        if not preview:
            require_no_problems(found)
        return old
