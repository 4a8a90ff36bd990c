"""Finding out what a paste or a file is, and reading it as that."""

import re
from dataclasses import replace
from functools import cache, cached_property
from itertools import takewhile

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.errors import InputError
from gamemaker.files.source import Source, read_bytes
from gamemaker.files.table import SPACES, Row, Table, read_tables
from gamemaker.inbox.readers import chat, forms, ledgers, lists, stamps, tallies, typed
from gamemaker.inbox.readers.grid import Grid, is_blank, name_rank, with_its_header
from gamemaker.inbox.readers.messages import How, Message, Paste
from gamemaker.inbox.readers.pledges import AGAINST
from gamemaker.inbox.readers.questions import Question, option_named, truth
from gamemaker.inbox.readers.tokens import Setting, Vocabulary
from gamemaker.inbox.readers.words import ELSEWHEN

LONGEST_PASTE = 1_000_000
_WIDEST_SCORED = 30
_RULED = re.compile(r"[-:=+ ]{3,}")
_TYPED = re.compile(r"[^:?]*[^\d:?]:\s*\S|.*\s[-–—]\s")


def read(source: Source, setting: Setting, how: How) -> Paste:
    table = read_tables(read_bytes(source), how.encoding)[0]
    if all(_RULED.fullmatch("".join(row.cells)) for row in table.rows):
        raise InputError("There is nothing to read. Choose another file, or paste its text.")
    paste = _Reader(table, setting, how).read()
    paste.notes[:0] = table.notes
    if paste.kind == "replies":
        paste.messages = stamps.dated(paste.messages, setting)
    return paste


class _Reader:
    def __init__(self, table: Table, setting: Setting, how: How) -> None:
        self._table, self._setting, self._how = table, setting, how
        self._words = Vocabulary(setting)
        self._plain = Vocabulary(replace(setting, question="", options={}))

    @cached_property
    def _tally_words(self) -> Vocabulary:
        return Vocabulary(replace(self._setting, question="", options={}, polls={}, items={}))

    def read(self) -> Paste:
        table, how = self._table, self._how
        if table.separator == ",":
            rows = tuple(forms.rejoined(row, self._setting.options) for row in table.rows)
            table = replace(table, rows=rows)
        table = replace(
            table, rows=tuple(r for r in table.rows if not _RULED.fullmatch("".join(r.cells)))
        )
        lines = self._lines()
        if not (how.columns or table.sheet) and chat.has_headers(lines, self._setting.matcher):
            return self._typed(lines)
        grid = with_its_header(table, self._setting.matcher, cache(self._score))
        if not how.columns and (by_deed := self._by_deed(table)):
            return Paste("replies", by_deed)
        if how.columns or (grid.header and self._fills_its_columns(grid)):
            return self._under_its_title(self._sheet(grid), grid)
        grid = Grid(None, table.rows, self._setting.matcher)
        in_cells = table.width > 1 and any(grid.mostly(at, grid.matcher.knows) for at in range(3))
        paste = self._typed(lines)
        if in_cells and paste.kind == "replies" and table.separator not in (",", SPACES):
            return self._sheet(grid)
        if in_cells and paste.kind == "tally" and (table.sheet or table.separator == "\t"):
            as_cells = ledgers.read(grid, self._tally_words, None, totals=bool(how.totals))
            paste = paste if as_cells.problems else as_cells
        paste.headers = grid.headers if in_cells else []
        return paste

    def _lines(self) -> dict[int, str]:
        table = self._table
        return table.lines() if table.text else {r.number: "\t".join(r.filled) for r in table.rows}

    def _score(self, row: Row) -> int:
        """Return how many of a row's cells read as headers, or 0 if it reads as a message."""
        cells, options = row.filled[:_WIDEST_SCORED], self._setting.options
        if len(cells) < 2 or _TYPED.match(cells[0]) or any(map(stamps.is_stamp, cells)):
            return 0
        whose = any(name_rank(c, field) is not None for c in cells for field in ("name", "handle"))
        said = (truth(c, self._plain, x_is=True) or option_named(c, options) for c in cells)
        if any(map(str.isdigit, cells)) or (not whose and any(said)):
            return 0
        questions = [Question(cell, self._words, self._plain, None) for cell in cells]
        known = sum(
            bool(
                q.yes
                or q.asks_the_question
                or q.header.endswith("?")
                or ledgers.heads_a_ledger(q.header, self._tally_words)
            )
            for q in questions
        )
        return whose + known if whose or known > 1 else 0

    def _fills_its_columns(self, grid: Grid) -> bool:
        """Tell a table from a chat in which one line has a comma."""
        named = [row for row in grid.rows if any(map(grid.matcher.knows, row.filled))]
        if not named:
            return any(
                name_rank(title, each) is not None
                for title in grid.headers
                for each in ("name", "handle")
            )
        wide = sum(len(row.cells) > 1 and not _TYPED.match(row.cell(0)) for row in named)
        return wide * 2 >= len(named)

    def _by_deed(self, table: Table) -> list[Message]:
        """Read a table with a column of names under each deed."""
        top, *rows = table.rows
        matcher = self._setting.matcher
        deeds = all(lists.deed_of(cell, self._words).orders for cell in top.filled[:_WIDEST_SCORED])
        if not (deeds and top.filled[1:] and rows) or any(map(matcher.knows, top.filled)):
            return []
        cells = [(row, at) for row in rows for at in range(top.width) if not is_blank(row.cell(at))]
        named = sum(matcher.knows(row.cell(at)) for row, at in cells)
        if named * 4 < len(cells) * 3 or table.width > top.width or len(rows[0].cells) < 2:
            return []
        return [
            message
            for row, at in cells
            for message in lists.listed_under(
                top.cell(at), row.cell(at), chat.Line(row.number, ""), self._words
            )
        ]

    def _sheet(self, grid: Grid) -> Paste:
        how = self._how
        if how.kind == "tally" or (how.kind is None and self._is_a_ledger(grid)):
            return ledgers.read(grid, self._tally_words, how.columns, totals=bool(how.totals))
        return forms.read(grid, self._words, self._plain, how.columns)

    def _under_its_title(self, paste: Paste, grid: Grid) -> Paste:
        """A title such as "Spent yesterday" changes what the rows below it are."""
        end = grid.header.number if grid.header else 0
        for row in takewhile(lambda row: row.number < end, self._table.rows):
            title = " ".join(row.filled)[:LONGEST_NAME]
            paste.notes.append(f"Row {row.number} is read as a title: “{title}”.")
            if {t.kind for t in self._plain.tokens(title)} & {*AGAINST, *ELSEWHEN}:
                doubt = f"It is under “{title}”"
                paste.messages = [each.doubted(doubt, group=doubt) for each in paste.messages]
        return paste

    def _is_a_ledger(self, grid: Grid) -> bool:
        if self._how.columns:
            return "count" in self._how.columns
        questions = (Question(title, self._words, self._plain, None) for title in grid.headers)
        replies = any(each.yes or each.asks_the_question for each in questions)
        return not replies and ledgers.is_a_ledger(grid, self._tally_words)

    def _typed(self, typed_lines: dict[int, str]) -> Paste:
        if sum(map(len, typed_lines.values())) > LONGEST_PASTE:
            raise InputError(
                f"This has more than {LONGEST_PASTE:,} characters. Paste only today's part."
            )
        lines, kind = list(chat.lines(typed_lines, self._setting.matcher)), self._how.kind
        replies = Paste("replies", [] if kind == "tally" else typed.messages(lines, self._words))
        clear = sum(
            bool(each.meaning.orders) and not each.meaning.doubt for each in replies.messages
        )
        if kind == "replies" or (kind is None and clear * 2 > len(replies.messages)):
            return replies
        tally = Paste("tally", list(tallies.messages(lines, self._tally_words)))
        gains = sum(bool(m.meaning.gain or m.group == tallies.RANKING) for m in tally.messages)
        return tally if kind == "tally" or gains > clear else replies
