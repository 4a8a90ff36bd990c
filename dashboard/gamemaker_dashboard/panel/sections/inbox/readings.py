"""Each message beside its reading, or for comments who gains what."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from textwrap import shorten

import streamlit as st

from gamemaker.common.text import counted
from gamemaker.inbox.items import Inbox, Item
from gamemaker.orders.words import order_in_words
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.show import Markup, tag

CORRECTING = "correcting"
_LONGEST_QUOTE, _LONGEST_LINE, _MOST_ROWS = 600, 70, 500
_NOT_RECORDED = {
    "nothing": "nothing to record",
    "old": "settled before",
    "earlier": "from an earlier day",
    "gone": "out of the Games, so left out",
    "no player": "not a player, so left out",
}
_RESULTS = {
    "same": "already recorded",
    "old": "read before",
    "held": "waits for their later message",
    "replaced": "replaced by a later message",
    "taken back": "taken back",
}


def tables(typed: Form, inbox: Inbox, asked: Collection[str]) -> None:
    items = [item for item in inbox.items if item.key not in asked]
    if inbox.paste.kind == "comments":
        gains = Counter(item.tribute for item in items if item.gained).most_common()
        if gains:
            show.table(["Tribute", "Gains"], [[name, f"+{count:,}"] for name, count in gains])
        shown = []
    else:
        shown = sorted(filter(_matters, items), key=lambda item: not item.is_refused)
        _table(shown)
    if rest := [item for item in items if not (shown and _matters(item))]:
        label = (
            "Show each comment" if inbox.paste.kind == "comments" else "Show those with nothing new"
        )
        if st.toggle(f"{label} ({len(rest):,})", key=f"rest-{typed.name}"):
            _table(rest)
    # A count that is on record would be added on top of the first.
    clear = [i for i in items if not i.message.doubt and (i.outcomes or i.gained or i.settled)]
    if offered := clear + [item for item in items if _was_skipped_as_unknown(item, inbox)]:
        label = "Correct or leave out a message"
        faces = {item.key: _in_a_line(item) for item in offered[-_MOST_ROWS:]}
        look = {"placeholder": label, "label_visibility": "collapsed", "width": 420}
        typed.choice(CORRECTING, label, faces, **look)


def _was_skipped_as_unknown(item: Item, inbox: Inbox) -> bool:
    """Nothing of it is on record, so the host can still say whose orders they are."""
    who, matcher = item.message.who, inbox.vocabulary.setting.matcher
    is_skipped = item.status == "old" and not item.tribute and inbox.paste.kind == "replies"
    return is_skipped and bool(who) and not matcher.fits(who)


def _matters(item: Item) -> bool:
    return item.is_news or item.is_refused or item.status in ("gone", "no player", "held")


def _sender(item: Item) -> str:
    return item.message.fan or item.tribute or item.message.who


def _in_a_line(item: Item) -> str:
    words = shorten(item.message.text[:_LONGEST_QUOTE], _LONGEST_LINE, placeholder="…")
    return f"{_sender(item)}: {words}"


def _table(items: Sequence[Item]) -> None:
    rows = [
        [_sender(i), i.message.text[:_LONGEST_QUOTE], tag("span", *_parts(i), css="gm-reading")]
        for i in items[:_MOST_ROWS]
    ]
    if rows:
        show.table(["From", "Message", "Read as"], rows, css="gm-readings")
    if more := items[_MOST_ROWS:]:
        show.text(f"And {counted(len(more), 'more message')}.", quiet=True)


def _parts(item: Item) -> Iterator[Markup]:
    if item.gained:
        source = (
            f" from {item.gained.source}" if item.gained.source and not item.message.fan else ""
        )
        yield tag("span", f"+{item.gained.count:,} for {item.tribute}{source}")
    elif item.refusal:
        yield tag("span", f"Refused. {item.refusal}", css="gm-why")
    elif not item.outcomes:
        yield tag(
            "span", item.left_out or _NOT_RECORDED.get(item.status, "adds nothing"), css="gm-quiet"
        )
    refused_last = sorted(item.outcomes, key=lambda each: each.result == "refused")
    for (result, why), alike in groupby(refused_last, key=lambda each: (each.result, each.why)):
        words = [order_in_words(each.order) for each in alike]
        if result == "new":
            yield from (tag("span", each) for each in words)
        elif result == "refused":
            yield tag("span", f"Refused: {', '.join(words)}. {why}", css="gm-why")
        else:
            yield tag("span", f"{', '.join(words)} ({_RESULTS[result]})", css="gm-quiet")
