"""`import_replies`, `import_tally` and `import_comments`: the inbox, reported as rows."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.preferences import Tallies
from gamemaker.common.text import tidy
from gamemaker.files.source import Source
from gamemaker.files.table import Problem, require_none
from gamemaker.inbox.imported import Imported, Line, NearMatch, Pledge, Reply, Unmatched
from gamemaker.inbox.items import Choices, Inbox, Item
from gamemaker.orders.kinds import Report, Request, topic
from gamemaker.orders.words import order_in_words
from gamemaker.services.journal import Journal

TOTALS: dict[object, Tallies | None] = {
    None: None,
    False: "gains",
    True: "season",
    "today": "today",
}


def replies(
    journal: Journal, source: Source, choices: Choices, *, preview: bool
) -> Imported[Reply]:
    with _taking_in(journal, source, choices, preview=preview) as inbox:
        return _imported(inbox, _replies(inbox), preview=preview)


def tally(journal: Journal, source: Source, choices: Choices, *, preview: bool) -> Imported[Pledge]:
    with _taking_in(journal, source, choices, preview=preview) as inbox:
        gains = ((item, item.gained) for item in inbox.items)
        lines = [Pledge(i.message.row, i.tribute, g.count, g.source) for i, g in gains if g]
        return _imported(inbox, lines, preview=preview)


def _taking_in(
    journal: Journal, source: Source, choices: Choices, *, preview: bool
) -> AbstractContextManager[Inbox]:
    # The grammar is slow to compile, and most runs read no paste.
    from gamemaker.inbox.intake import taking_in

    return taking_in(journal, source, choices, preview=preview)


def _replies(inbox: Inbox) -> list[Reply]:
    """Return one reply for each tribute with news, under their last row."""
    said: dict[str, dict[str, Any]] = {}
    for item in inbox.items:
        for outcome in item.outcomes:
            if isinstance(order := outcome.order, Report) and outcome.result in ("new", "same"):
                reply = said.setdefault(item.tribute, {})
                reply |= {"row": item.message.row, topic(order): getattr(order, topic(order))}
    news = {item.tribute for item in inbox.items if item.is_news}
    found = (Reply(tribute=name, **values) for name, values in said.items() if name in news)
    return sorted(found, key=lambda reply: reply.row)


def _imported(inbox: Inbox, lines: list[Line], *, preview: bool) -> Imported[Line]:
    found = Imported(lines, [], [], list(inbox.paste.problems), inbox.notes)
    for item in inbox.items:
        row, who = item.message.row, item.message.who
        is_unknown = item.status == "stranger" and who
        if offered := inbox.vocabulary.setting.matcher.offers(who) if is_unknown else ():
            found.near_matches.append(NearMatch(row, who, tuple(offered)))
        else:
            sender = item.message.fan or item.tribute or who
            found.unmatched += (Unmatched(row, sender, why) for why in _left(item))
        refusals = (each.why for each in item.outcomes if isinstance(each.order, Report))
        found.problems += (Problem(row, why) for why in (*refusals, item.refusal) if why)
        found.notes += _also_done(item)
    found.near_matches = list(dict.fromkeys(found.near_matches))
    found.unmatched = list(dict.fromkeys(found.unmatched))
    if not preview:
        require_none(found.problems, "Nothing was recorded. Fix these first:")
    return found


def _left(item: Item) -> Iterator[str]:
    """Yield why a message, or a part of it, is left for the host."""
    words = tidy(item.message.text[:LONGEST_SENTENCE])
    if item.status == "stranger":
        yield "is not on the roster" if item.message.who else f"has no name: “{words}”"
    elif item.status == "gone":
        sponsors = "" if item.message.fan is None else f"names {item.tribute}, who "
        yield f"{sponsors}has left the Games"
    elif item.waits and (
        item.status == "doubt" or any(e.result != "replaced" for e in item.outcomes)
    ):
        recorded = ". It is on record already" if any(e.on_record for e in item.outcomes) else ""
        yield f"{f'wrote “{words}”' if words else 'is listed'}. {item.doubt}{recorded}"
    for outcome in item.outcomes:
        order = outcome.order
        if outcome.why and not isinstance(order, Report):
            yield f"{order_in_words(order)}, which is refused. {outcome.why.removesuffix('.')}"
        elif isinstance(order, Request) and outcome.result == "new":
            yield f"{order_in_words(order)}, which waits for the host"


def _also_done(item: Item) -> Iterator[str]:
    for outcome in (each for each in item.outcomes if each.result == "new"):
        if not isinstance(outcome.order, Report | Request):
            yield f"Row {item.message.row}: {item.tribute} {order_in_words(outcome.order)}."
