"""Finding out what a paste or a file is, and reading it as that."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.stamps import is_only_a_stamp
from gamemaker.errors import InputError
from gamemaker.files.source import Source, read_bytes
from gamemaker.files.table import SPACES, Row, Table, best_header, read_tables
from gamemaker.inbox import comments, days
from gamemaker.inbox.layouts import chats, exports, forms, ledgers, lists, tallies, threads
from gamemaker.inbox.layouts.columns import Column, truth
from gamemaker.inbox.layouts.grid import Grid, says_who
from gamemaker.inbox.messages import How, Message, Paste
from gamemaker.inbox.understanding import understood
from gamemaker.inbox.words import Vocabulary

LONGEST_PASTE = 1_000_000
_WIDEST_SCORED, _OPENING = 30, 3000
_RULED = re.compile(r"[-:=+ ]{3,}")
_TYPED = re.compile(r"[^:?]*[^\d:?]:\s*\S|.*\s[-–—]\s")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


def read(source: Source, words: Vocabulary, how: How) -> Paste:
    table = read_tables(_without_strays(read_bytes(source)), how.encoding)[0]
    if all(_RULED.fullmatch("".join(row.cells)) for row in table.rows):
        raise InputError("There is nothing to read. Choose another file, or paste its text.")
    paste = _Reader(table, words, how).read()
    paste.notes[:0] = table.notes
    paste.messages = days.dated(paste, words.setting, fetched=bool(how.fetched))
    return paste


def _without_strays(data: bytes) -> bytes:
    """A few control characters are slips in a chat. Many are UTF-16, or a zip."""
    kept, strays = _CONTROL.subn(b"", data)
    is_text = strays * 10 < len(data) and not data.startswith((b"PK", b"\xff\xfe", b"\xfe\xff"))
    return kept if is_text else data


class _Reader:
    def __init__(self, table: Table, words: Vocabulary, how: How) -> None:
        self._table, self._words, self._setting, self._how = table, words, words.setting, how

    @cached_property
    def _plain(self) -> Vocabulary:
        return Vocabulary(replace(self._setting, question="", options={}))

    @cached_property
    def _lines(self) -> list[chats.Line]:
        table = self._table
        typed = table.lines() if table.text else {r.number: "\t".join(r.filled) for r in table.rows}
        if sum(map(len, typed.values())) > LONGEST_PASTE:
            raise InputError(
                f"This has over {LONGEST_PASTE:,} characters. Paste only today's part."
            )
        return chats.cleaned(typed)

    def read(self) -> Paste:
        table, how = self._table, self._how
        table = exports.as_a_table(table.text) if table.is_json else table
        rows = [row for row in table.rows if not _RULED.fullmatch("".join(row.cells))]
        if table.separator == ",":
            rows = [forms.rejoined(row, self._setting.options) for row in rows]
        if not how.columns and (chat := exports.messages(table)) is not None:
            return self._chat(chat)
        if self._table.is_json:
            raise InputError(exports.NO_CHAT)
        if not how.columns and self._opens_as_a_chat():
            return self._typed()
        grid = self._with_its_header(rows)
        if how.columns or (grid.header and self._fills_its_columns(grid)):
            return self._under_its_title(self._sheet(grid), grid)
        grid = Grid(None, rows, self._setting.matcher)
        has_cells = table.width > 1 and any(grid.mostly(at, grid.matcher.knows) for at in range(3))
        if has_cells and table.separator not in (",", SPACES) and not self._is_a_tally(grid):
            return self._sheet(grid)
        return replace(self._typed(), headers=grid.headers if has_cells else [])

    def _opens_as_a_chat(self) -> bool:
        """Whatever commas its messages have, it is then no table."""
        lines = self._table.text[:_OPENING].split("\n")
        opening = chats.cleaned({row: text for row, text in enumerate(lines) if text.strip()})
        senders = (each.who for each in chats.stamped(opening, self._words))
        return any(who and not re.search('["\t]', who) for who in senders) or threads.is_a_thread(
            opening
        )

    def _is_a_tally(self, grid: Grid) -> bool:
        numbers = any(grid.mostly(at, tallies.count_in) for at in grid.columns[:_WIDEST_SCORED])
        return self._how.kind != "replies" and numbers and len(grid.columns) == 2

    def _with_its_header(self, rows: Sequence[Row]) -> Grid:
        """Take for the header the best row above the first tribute, if any scores."""
        matcher = self._setting.matcher
        # One tribute's name may be a header word, but not two cells of its row.
        above = takewhile(
            lambda r: not any(map(matcher.knows, r.filled)) or self._score(r) > 1, rows
        )
        at = best_header(above, self._score)
        return Grid(None, rows, matcher) if at is None else Grid(rows[at], rows[at + 1 :], matcher)

    def _score(self, row: Row) -> int:
        """Return how many of a row's cells read as headers, or 0 if it reads as a message."""
        cells, day = row.filled[:_WIDEST_SCORED], self._setting.day
        if len(cells) < 2 or _TYPED.match(cells[0]) or any(map(is_only_a_stamp, cells)):
            return 0
        whose, columns = any(map(says_who, cells)), [self._column(cell) for cell in cells]
        replies = (
            truth(each.header) is not None or each.option_in(each.header) for each in columns
        )
        if any(map(str.isdigit, cells)) or (not whose and any(replies)):
            return 0
        asking = [c for c in columns if c.is_understood or c.header.endswith("?")]
        known = len(
            {each.header for each in asking} | {c for c in cells if ledgers.heads_a_ledger(c, day)}
        )
        return whose + known if whose or known > 1 else 0

    def _column(self, header: str) -> Column:
        return Column(header, self._words, self._plain)

    def _fills_its_columns(self, grid: Grid) -> bool:
        """Tell a table from a chat in which one line has a comma."""
        named = [
            row
            for row in grid.rows[:100]
            if any(map(grid.matcher.knows, row.filled[:_WIDEST_SCORED]))
        ]
        if not named:
            return any(map(says_who, grid.headers))
        return sum(len(r.cells) > 1 and not _TYPED.match(r.cell(0)) for r in named) * 2 >= len(
            named
        )

    def _sheet(self, grid: Grid) -> Paste:
        how, day = self._how, self._setting.day
        if how.kind is None:
            asks = any(c.yes for c in map(self._column, grid.headers[:_WIDEST_SCORED]))
            is_a_ledger = (
                "count" in how.columns
                if how.columns
                else not asks and ledgers.is_a_ledger(grid, day)
            )
        else:
            is_a_ledger = how.kind != "replies"
        return (
            ledgers.read(grid, day, how)
            if is_a_ledger
            else forms.read(grid, self._words, self._plain, how)
        )

    def _under_its_title(self, paste: Paste, grid: Grid) -> Paste:
        """A title such as "Spent yesterday" changes what the rows below it are."""
        end = grid.header.number if grid.header else 0
        for row in takewhile(lambda row: row.number < end, self._table.rows):
            title = " ".join(row.filled)[:LONGEST_NAME]
            paste.notes.append(f"Row {row.number} is read as a title: “{title}”.")
            if lists.ANOTHER_DAY.search(title) or ledgers.sense_of(title, 0) == "loss":
                paste.messages = [each.doubted(f"It is under “{title}”") for each in paste.messages]
        return paste

    def _typed(self) -> Paste:
        lines, words = self._lines, self._words
        if chat := chats.stamped(lines, words):
            return self._chat(chat)
        if threads.is_a_thread(lines):
            return self._chat(list(threads.comments(lines)), is_a_thread=True)
        kind, pastes = self._how.kind, list[Paste]()
        if kind in (None, "replies"):
            is_a_chat = lists.is_under_names(lines, words)
            layout = chats.under_names if is_a_chat else lists.messages
            pastes.append(self._replies(layout(lines, words), is_a_chat=is_a_chat))
        if kind in (None, "tally") and not _is_mostly_clear(pastes):
            pastes.append(Paste("tally", list(tallies.messages(lines, words))))
        if kind != "replies" and not _is_mostly_clear(pastes):
            bare = list(threads.bare_comments(lines, self._setting.matcher))
            if kind == "comments" or sum(map(self._is_a_fans, bare)) * 2 > len(bare):
                pastes.append(self._comments(bare))
        return max(pastes, key=_clear)

    def _is_a_fans(self, comment: Message) -> bool:
        """With no footers, "Spent" above "Rue 3" has the shape of a comment too."""
        is_a_stranger = chats.is_a_handle(comment.who) and not self._setting.matcher.knows(
            comment.who
        )
        return is_a_stranger or bool(comment.who and re.search(r"(?i)sponsor(?!s)", comment.text))

    def _chat(self, chat: Sequence[Message], *, is_a_thread: bool = False) -> Paste:
        kind, pastes = self._how.kind, list[Paste]()
        if kind in (None, "replies"):
            pastes.append(self._replies(chat, is_a_chat=True))
        if kind in (None, "tally") and not is_a_thread and len({each.who for each in chat}) == 1:
            # A tally that the host has posted, and copied with its header.
            lines = [chats.Line(each.row, text) for each in chat for text in each.text.split("\n")]
            tally = Paste("tally", list(tallies.messages(lines, self._words)))
            pastes += [tally] if _clear(tally) else []
        if kind != "replies" and not _is_mostly_clear(pastes):
            pastes.append(self._comments(chat))
        return max(pastes, key=_clear)

    def _comments(self, chat: Sequence[Message]) -> Paste:
        return Paste("comments", [comments.read(each, self._words) for each in chat])

    def _replies(self, chat: Sequence[Message], *, is_a_chat: bool) -> Paste:
        return Paste("replies", list(understood(chat, self._words)), is_a_chat=is_a_chat)


def _clear(paste: Paste) -> int:
    said = (
        each for each in paste.messages if each.orders or each.gain or each.group == tallies.RANKING
    )
    return sum(each.doubt in ("", tallies.RANKING) for each in said)


def _is_mostly_clear(pastes: Sequence[Paste]) -> bool:
    return any(_clear(paste) * 2 > len(paste.messages) for paste in pastes)
