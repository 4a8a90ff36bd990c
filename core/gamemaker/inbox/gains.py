"""Adding the inbox's clear gains of sponsors. A line counts once a day."""

from collections import Counter, defaultdict
from dataclasses import replace

from gamemaker.arena.decide import imports
from gamemaker.common.text import counted, listed, name_key
from gamemaker.errors import GamemakerError
from gamemaker.inbox.items import Inbox, Item
from gamemaker.inbox.readers.messages import Gain
from gamemaker.services.journal import Journal

_MOST_NAMED = 8
_SAME_DAY = "Already counted that day"
_MAYBE_TOTALS = "Read as gains on top of earlier ones, though they could be running totals"
_CALLED_A_TOTAL = "It is called a total, and they have gained sponsors before. Say which it is"


def record(journal: Journal, inbox: Inbox, *, totals: bool | None) -> None:
    counter = _Counter(journal, inbox, totals=totals)
    for item in inbox.items:
        if item.status == "clear" and (gain := item.meaning.gain) and gain.count:
            counter.count(item, gain)
    inbox.notes += [f"{remark}: {_some(lines)}." for remark, lines in counter.remarks.items()]
    if _SAME_DAY in counter.remarks:
        inbox.notes.append("To add the same number again, say whom it is from.")


class _Counter:
    def __init__(self, journal: Journal, inbox: Inbox, *, totals: bool | None) -> None:
        self._journal, self._inbox, self._totals = journal, inbox, totals
        self._repeats: Counter[tuple[str, int, str]] = Counter()
        gaining = {item.tribute for item in inbox.items if item.status == "clear"}
        self._before = {name: imports.gained(journal.state, name) for name in gaining}
        self.remarks: defaultdict[str, list[str]] = defaultdict(list)

    def count(self, item: Item, gain: Gain) -> None:
        state, name = self._journal.state, item.tribute
        said = f"{name} {gain.count:,}"
        self._repeats[key := (name, gain.count, name_key(gain.source))] += 1
        mark = imports.tally_mark(state, name, gain.count, gain.source, self._repeats[key])
        if self._totals:
            if (rest := gain.count - imports.gained(state, name)) <= 0:
                below = "Below what was gained so far, so left as it is"
                self.remarks[below if rest else "Already at that total"].append(said)
                return
            gain = replace(gain, count=rest)
        elif mark in state.tallies:
            self.remarks[_SAME_DAY].append(said)
            return
        elif gain.total and self._before[name] and self._totals is None:
            item.status, item.meaning = "doubt", replace(item.meaning, doubt=_CALLED_A_TOTAL)
            item.message = replace(item.message, group="Totals")
            self._inbox.could_be_totals = True
            return
        else:
            self._point_out(said, imports.counted_earlier(state, mark), gain, self._before[name])
        try:
            self._journal.command(imports.tally_line, mark, name, gain.count, gain.source)
            item.gained = gain
        except GamemakerError as error:
            item.refusal = str(error)

    def _point_out(self, said: str, seen_on: int | None, gain: Gain, before: int) -> None:
        if seen_on is not None:
            when = f"on Day {seen_on}" if seen_on else "before Day 1"
            self.remarks[f"Also seen {when}, and counted again"].append(said)
        if not gain.source and gain.count >= before > 0:
            self._inbox.could_be_totals = True
            if self._totals is None:
                self.remarks[_MAYBE_TOTALS].append(said)


def _some(lines: list[str]) -> str:
    more = [counted(len(lines) - _MOST_NAMED, "more line")] if len(lines) > _MOST_NAMED else []
    return listed(lines[:_MOST_NAMED] + more)
