"""Adding the inbox's clear gains of sponsors. Neither a tally nor a comment counts twice."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import supplies
from gamemaker.arena.decide.imports import fingerprint, inbox_read
from gamemaker.arena.rules.sponsor_rounds import round_of
from gamemaker.arena.rules.steps import gifts_day
from gamemaker.common.text import counted, listed, name_key
from gamemaker.errors import GamemakerError
from gamemaker.inbox.items import Inbox, Item
from gamemaker.inbox.messages import Gain, How
from gamemaker.inbox.settling import known_as
from gamemaker.services.journal import Journal

_EARLIER_DAY = "Read on an earlier day"
_OUTSIDE_THE_ROUND = "Read already, outside this round"
UNLESS_A_NEW_POST = (_EARLIER_DAY, _OUTSIDE_THE_ROUND)
_MOST_NAMED = 8
_SAME_DAY = "Already counted that day"
_SECOND = "It is their second number for that day. Give `totals` to say if it is a gain or a total"
_CALLED_A_TOTAL = "It is called a total, and they have gained sponsors before. Say how many are new"
_WHICH_DAY = "It may be their total for the day that is locked. If so, only the difference is new"


def record_tally(journal: Journal, inbox: Inbox, how: How) -> None:
    tally = _Tally(journal, how)
    for item in inbox.items:
        if item.status == "clear" and item.message.fan is None and item.gain and item.gain.count:
            tally.count(item, item.gain)


class _Tally:
    def __init__(self, journal: Journal, how: How) -> None:
        self._journal, self._tallies = journal, how.tallies
        self._repeats: Counter[tuple[int, int, str]] = Counter()

    def count(self, item: Item, gain: Gain) -> None:
        state = self._journal.state
        day, tribute = gifts_day(state), names.living(state, item.tribute)
        self._repeats[line := (tribute.id, gain.count, name_key(gain.source))] += 1
        mark = ev.TallyCounted(day, fingerprint(line, self._repeats[line]))
        numbered = ev.TallyCounted(day, fingerprint(tribute.id, "has a number"))
        # A line with its own giver, or one that the host has settled, is a gain in any tally.
        tallies = "gains" if gain.source or item.settled else self._tallies
        tallies = "today" if (tallies, gain.called) == ("season", "today") else tallies
        until_now = [each for each in tribute.sponsorships if each.day <= day]
        # A parade's sponsors count from Day 1, but are no part of that day's total.
        counting = [each for each in until_now if tallies == "season" or not round_of(state, each)]
        gained = sum(each.count for each in counting if tallies == "season" or each.day == day)
        locked = sum(each.count for each in counting if each.day == state.day < day)
        # A line that was counted before the lock is the same line after it.
        marks = {mark, replace(mark, day=state.correcting or state.day)}
        if tallies != "season" and marks & state.tallies:
            item.left_out = _SAME_DAY
            self._journal.command(lambda _: [*{mark} - state.tallies])
        elif tallies in (None, "today") and gain.called == "season" and until_now:
            rest = gain.count - sum(each.count for each in until_now)
            item.message = replace(item.message, gain=replace(gain, count=max(rest, 0)))
            _doubt(item, _CALLED_A_TOTAL)
        elif tallies is None and numbered in state.tallies:
            _doubt(item, _SECOND)
        elif tallies == "today" and not gained and 0 < locked < gain.count:
            item.message = replace(item.message, gain=replace(gain, count=gain.count - locked))
            _doubt(item, _WHICH_DAY)
        elif tallies in ("today", "season") and gain.count <= gained:
            below = "Below what was gained so far, so left as it is"
            item.left_out = below if gain.count < gained else "Already at that total"
        else:
            count = gain.count - gained if tallies in ("today", "season") else gain.count
            self._add(
                item, replace(gain, count=count), [mark, *([] if gain.source else [numbered])]
            )

    def _add(self, item: Item, gain: Gain, marks: list[ev.TallyCounted]) -> None:
        try:
            self._journal.command(
                lambda state: [
                    *(each for each in marks if each not in state.tallies),
                    *supplies.add_sponsors(state, item.tribute, gain.count, gain.source),
                ]
            )
            item.gained = gain
        except GamemakerError as error:
            item.refusal = str(error)


def _doubt(item: Item, doubt: str) -> None:
    item.status, item.doubt, item.message = "doubt", doubt, item.message.doubted(doubt)


def record_comments(journal: Journal, inbox: Inbox, how: How) -> list[str]:
    """Return the marks of the comments that need no second look, and of each fan's allowance."""
    state, setting = journal.state, inbox.vocabulary.setting
    day, marks, gains = gifts_day(state), set[str](), Counter[str]()
    allowance = state.rules_on(day).sponsors_per_fan
    today = {mark for on, mark in state.seen if on == day}
    read_on = {mark: on for on, mark in sorted(state.seen)}
    # A round is a post of its own, with its own marks and allowance.
    post, limit = ([how.round], "in a round") if how.round else ([], "a day")
    for item in (each for each in inbox.items if each.message.fan is not None):
        mark, fan = (
            fingerprint(item.mark, "comment", *post),
            known_as(state, setting, item.message.fan or ""),
        )
        is_earlier = read_on.get(mark, day) < (state.correcting or state.day or 1)
        if mark in read_on and not (is_earlier and how.new_post):
            item.status, item.left_out = "old", _EARLIER_DAY if is_earlier else "Already read"
        elif how.round and read_on.get(fingerprint(item.mark, "comment")) and not how.new_post:
            item.status, item.left_out = "old", _OUTSIDE_THE_ROUND
        if item.waits or item.status == "old":
            continue
        marks.add(mark)
        if item.status != "clear":
            continue
        # A comment with no name above it has been accepted by the host, as a fan of its own.
        turns = (fingerprint("fan", fan or mark, n, *post) for n in range(allowance))
        turn = next((each for each in turns if each not in today and each not in marks), None)
        if fan == names.living(state, item.tribute).id:
            item.left_out = "Nobody sponsors themself"
        elif turn is None:
            item.left_out = f"Left out, since a fan has {counted(allowance, 'sponsor')} {limit}"
        else:
            marks.add(turn)
            gains[item.tribute] += 1
            item.gained = Gain(1, item.message.fan or "")
    for name, count in gains.items():
        journal.command(supplies.add_sponsors, name, count, how.round or "the comments")
    if how.round:
        # Marked for Day 0, they are an earlier day's outside the round, and new to another round.
        counted_here = (fingerprint(item.mark, "comment") for item in inbox.items if item.gained)
        journal.command(inbox_read, 0, counted_here, {})
    return sorted(marks)


def left_out(inbox: Inbox) -> Iterator[str]:
    reasons = defaultdict(list)
    for item in (each for each in inbox.items if each.left_out):
        said = f"{item.tribute} {item.gain.count:,}" if item.gain else ""
        reasons[item.left_out].append(said if item.message.fan is None else item.message.fan)
    for reason, all_ in reasons.items():
        lines = list(dict.fromkeys(all_)) if inbox.paste.kind == "comments" else all_
        more = [f"{len(lines) - _MOST_NAMED:,} more"] if len(lines) > _MOST_NAMED else []
        yield f"{reason}: {listed(lines[:_MOST_NAMED] + more)}."
    if _SAME_DAY in reasons:
        yield "To add the same number again, say whom it is from."
