"""Carrying out the inbox's clear orders, apart from those that an earlier import held."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamemaker.arena import names
from gamemaker.arena.decide.imports import fingerprint
from gamemaker.common.text import listed
from gamemaker.errors import RuleError
from gamemaker.inbox.items import Inbox, Item, Outcome
from gamemaker.inbox.readers.stamps import clock
from gamemaker.orders.kinds import REPORTED, topic
from gamemaker.orders.submit import submit
from gamemaker.services.journal import Journal

_Marked = tuple[Item, Outcome, str]


def record(journal: Journal, inbox: Inbox, day: int) -> tuple[list[str], dict[str, str]]:
    """Give each order its outcome. Return the marks to keep, and each topic's latest."""
    state, sheet = journal.state, inbox.paste.from_a_sheet
    marked = list(_marked(journal, inbox.items))
    last = {(item.tribute, topic(each.order)): each for item, each, _ in marked}
    counts = Counter(item.tribute for item in inbox.items)
    decided = {item.tribute for item in inbox.items if item.status == "old"}
    latest: dict[str, tuple[str, Outcome]] = {}
    for item, outcome, mark in marked:
        about = topic(outcome.order)
        # Sheets and typed lines are remembered apart, since a typed line often fixes a sheet's row.
        slot = fingerprint(names.named(state, item.tribute).id, about, sheet)
        said = fingerprint(outcome.order)
        # A cell that is changed back, or one line that is sent again, is news too.
        restates = about and item.tribute not in decided and (sheet or counts[item.tribute] == 1)
        restates = restates and (sheet or not item.message.sent)
        changed_back = restates and state.latest_read.get((day, slot), said) != said
        if about and last[item.tribute, about] is not outcome:
            outcome.result = "replaced"
        elif (day, mark) in state.seen and not changed_back:
            outcome.result = "old"
        elif about:
            latest[slot] = said, outcome
    _carry_out(journal, [each for each in marked if each[1].result == "new"])
    inbox.notes += _notes(journal, inbox.items, day)
    kept = {slot: said for slot, (said, outcome) in latest.items() if outcome.result != "refused"}
    return [mark for _, outcome, mark in marked if outcome.result != "refused"], kept


def _marked(journal: Journal, items: Sequence[Item]) -> Iterator[_Marked]:
    """Equal orders are numbered, so a chat that has grown adds only what is new."""
    repeats = Counter[str]()
    for item in (each for each in items if each.status == "clear"):
        tribute = names.named(journal.state, item.tribute).id
        when = item.mark if item.settled else clock(item.message.sent)
        for order in item.meaning.orders:
            item.outcomes.append(outcome := Outcome(order))
            repeats[said := repr((tribute, order, when))] += 1
            yield item, outcome, fingerprint(said, repeats[said])


def _carry_out(journal: Journal, news: Sequence[_Marked]) -> None:
    results = submit(journal.command, [(item.tribute, each.order) for item, each, _ in news])
    for (_, outcome, _), result in zip(news, results, strict=True):
        if isinstance(result, RuleError):
            outcome.result, outcome.why = "refused", str(result)
        else:
            outcome.result = "new" if result else "same"


def _notes(journal: Journal, items: Sequence[Item], day: int) -> Iterator[str]:
    fixed, old = dict[str, None](), dict[str, None]()
    for item in items:
        for outcome in (each for each in item.outcomes if each.result in ("old", "same")):
            about, now = topic(outcome.order), names.named(journal.state, item.tribute).report(day)
            differs = about in REPORTED and now[about] != getattr(outcome.order, about)
            (fixed if differs and outcome.result == "old" else old)[item.tribute] = None
    news = {item.tribute for item in items if item.is_news}
    if unchanged := [name for name in old if name not in news and name not in fixed]:
        yield f"Nothing new for {listed(unchanged)}."
    if fixed:
        yield f"Imported before and changed since, so left as it is: {listed(fixed)}."
