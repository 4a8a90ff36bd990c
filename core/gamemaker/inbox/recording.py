"""Carrying out the inbox's clear orders, apart from those that an earlier import held."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gamemaker.arena import names
from gamemaker.arena.decide.imports import fingerprint, topic_slot
from gamemaker.common.stamps import clock
from gamemaker.common.text import listed, stopped
from gamemaker.errors import RuleError
from gamemaker.inbox.items import Inbox, Item, Outcome
from gamemaker.inbox.taking_back import take_back
from gamemaker.orders.kinds import REPORTED, topic
from gamemaker.orders.submit import submit
from gamemaker.services.journal import Journal

# Further apart, two pastes may only disagree about which of day and month comes first.
_COMPARABLE = 24 * 3600


class _Marked(NamedTuple):
    item: Item
    outcome: Outcome
    mark: str
    tribute: int


def record(journal: Journal, inbox: Inbox, day: int) -> tuple[list[str], dict[str, str]]:
    """Give each order its outcome. Return the marks to keep, and each topic's latest."""
    state, marked = journal.state, list(_marked(journal, inbox.items))
    wanted_back = {id_ for item in inbox.items if item.settled for id_ in item.settled.takes_back}
    for item, outcome, mark, _ in marked:
        was_taken_back = (day, _taken_back(mark)) in state.seen
        outcome.on_record = (day, mark) in state.seen and not was_taken_back
        if was_taken_back or outcome.id in wanted_back:
            outcome.result = "taken back"
        elif outcome.on_record or item.status == "held":
            outcome.result = "old" if outcome.on_record else "held"
    undone = [each for each in marked if each.outcome.result == "taken back"]
    latest = _settle_each_topic(journal, inbox, marked, day)
    _undo(journal, [each for each in undone if each.outcome.on_record])
    _carry_out(journal, [each for each in marked if each.outcome.result == "new"])
    inbox.notes += _notes(journal, inbox.items, day)
    kept = [each.mark for each in marked if each.outcome.result not in ("refused", "held")]
    kept += [_taken_back(each.mark) for each in undone if each.outcome.result != "refused"]
    return kept, {slot: said for slot, said, outcome in latest if outcome.result != "refused"}


def _taken_back(mark: str) -> str:
    return fingerprint(mark, "taken back")


def _marked(journal: Journal, items: Sequence[Item]) -> Iterator[_Marked]:
    """Equal orders are numbered, so a chat that has grown adds only what is new."""
    repeats, state = Counter[str](), journal.state
    for item in (each for each in items if each.status in ("clear", "held")):
        tribute, sent = names.named(state, item.tribute).id, clock(item.message.sent)
        for at, order in enumerate(item.orders):
            item.outcomes.append(outcome := Outcome(f"{item.key}/{at}", order))
            is_the_hosts = item.message.doubt or order not in item.message.orders
            repeats[
                said := repr((tribute, order, sent or (item.mark if is_the_hosts else "")))
            ] += 1
            yield _Marked(item, outcome, fingerprint(said, repeats[said]), tribute)


def _settle_each_topic(
    journal: Journal, inbox: Inbox, marked: Sequence[_Marked], day: int
) -> list[tuple[str, str, Outcome]]:
    """Let the latest order on each topic stand. Return what to remember of those that are new."""
    read, sheet, latest = journal.state.latest_read, inbox.paste.from_a_sheet, []
    counts = Counter(item.tribute for item in inbox.items)
    decided = {item.tribute for item in inbox.items if item.status == "old"}
    standing, uncovered = set[tuple[int, str]](), set[tuple[int, str]]()
    for item, outcome, _, tribute in reversed(marked):
        key = tribute, topic(outcome.order)
        if outcome.result == "taken back" and outcome.on_record:
            uncovered.add(key)
        if not key[1] or outcome.result == "taken back":
            continue
        if key in standing:
            outcome.result = "replaced"
            continue
        standing.add(key)
        slot, said = topic_slot(*key, sheet), fingerprint(outcome.order)
        # A cell that is changed back, or one line that is sent again, is news too.
        restates = sheet or (counts[item.tribute] == 1 and not item.message.sent)
        changed_back = (
            restates and item.tribute not in decided and read.get((day, slot), said) != said
        )
        if outcome.result == "old" and item.status != "held" and (changed_back or key in uncovered):
            outcome.result = "new"
        when, at = fingerprint(slot, "sent"), item.message.at
        is_older = at and 0 < float(read.get((day, when), 0)) - at < _COMPARABLE
        if outcome.result == "new" and is_older and not (item.settled or key in uncovered):
            outcome.result = "replaced"
        elif outcome.result == "new":
            latest += [(slot, said, outcome), *([(when, str(at), outcome)] if at else [])]
    return latest


def _undo(journal: Journal, undone: Sequence[_Marked]) -> None:
    """A meal goes before the purchase that it came from."""
    purchases_first = sorted(undone, key=lambda each: each.outcome.order.do != "buy")
    for item, outcome, _, _ in reversed(purchases_first):
        try:
            take_back(journal, item.tribute, outcome.order)
        except RuleError as refusal:
            outcome.result, outcome.why = "refused", str(refusal)


def _carry_out(journal: Journal, news: Sequence[_Marked]) -> None:
    results = submit(journal.command, [(each.item.tribute, each.outcome.order) for each in news])
    for each, result in zip(news, results, strict=True):
        if isinstance(result, RuleError):
            each.outcome.result, each.outcome.why = "refused", str(result)
        else:
            each.outcome.result = "new" if result else "same"


def _notes(journal: Journal, items: Sequence[Item], day: int) -> Iterator[str]:
    fixed, old, state = dict[str, None](), dict[str, None](), journal.state
    for item in (each for each in items if each.status == "clear"):
        for outcome in (each for each in item.outcomes if each.result in ("old", "same")):
            about, now = topic(outcome.order), names.named(state, item.tribute).report(day)
            differs = about in REPORTED and now[about] != getattr(outcome.order, about)
            (fixed if differs and outcome.result == "old" else old)[item.tribute] = None
    news = {item.tribute for item in items if item.is_news}
    if unchanged := [name for name in old if name not in news and name not in fixed]:
        yield f"Nothing new for {stopped(listed(unchanged))}"
    if fixed:
        yield f"Imported before and changed since, so left as it is: {stopped(listed(fixed))}"
