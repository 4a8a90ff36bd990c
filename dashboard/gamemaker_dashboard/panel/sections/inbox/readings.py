"""Each message beside its reading."""

from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import shorten

import streamlit as st

from gamemaker.common.text import counted, listed
from gamemaker.inbox.decisions import Decision
from gamemaker.inbox.doubts import is_on_record, is_refused, suggested
from gamemaker.inbox.items import Item
from gamemaker.orders.words import order_in_words
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.sections.inbox.preview import Preview
from gamemaker_dashboard.panel.show import Markup, tag

_LONGEST_QUOTE, _LONGEST_LINE = 600, 70
_DECISIONS_SHOWN, _MOST_ROWS = 3, 1000
_NOT_RECORDED = {
    "chatter": "nothing to record",
    "old": "settled before",
    "earlier": "from an earlier day",
    "gone": "out of the Games, so left out",
    "left out": "left out",
    "no player": "not a player, so left out",
    "doubt": "still in doubt",
    "stranger": "waits for its tribute",
}
_RESULTS = {
    "same": "already recorded",
    "old": "read before",
    "replaced": "replaced by a later message",
}


def quoted(item: Item) -> Markup:
    return tag("p", tag("b", _sender(item)), _marked(item))


def in_a_line(item: Item) -> str:
    words = shorten(item.message.text[:_LONGEST_QUOTE], _LONGEST_LINE, placeholder="…")
    return f"{item.message.row}. {_sender(item)}{': ' if words and _sender(item) else ''}{words}"


def suggestion(item: Item) -> str:
    if gain := item.meaning.gain:
        return _sponsors(gain.count, gain.source)
    return listed(map(order_in_words, suggested(item))) or "no reading"


def latest_decisions(preview: Preview) -> None:
    """Earlier ones, and those on record, are changed by correcting their message."""
    for at, decision in [*enumerate(preview.decisions)][: -_DECISIONS_SHOWN - 1 : -1]:
        covered = list(filter(decision.covers, preview.inbox.items))
        if not covered or (any(map(is_on_record, covered)) and not decision.for_the_list):
            continue
        with show.row("center"):
            tick = "" if any(map(decision.leaves_in_doubt, covered)) else "✓ "
            show.text(tick, _decided(decision, covered), quiet=True, width="content")
            change = partial(preview.take_back, decision)
            action("Change", change, key=f"gm-link-change-{at}", type="tertiary")


def no_players(preview: Preview) -> None:
    items = preview.inbox.items
    for who in dict.fromkeys(item.message.who for item in items if item.status == "no player"):
        with show.row("center"):
            show.text("✓ ", f"“{who}” is not a player", quiet=True, width="content")
            change = partial(preview.no_players.discard, who)
            action("Change", change, key=f"gm-link-player-{who.encode().hex()}", type="tertiary")


def tables(preview: Preview) -> None:
    asked = {item.key for doubt in preview.doubts for item in doubt.items}
    items = [item for item in preview.inbox.items if item.key not in asked]
    if matter := [item for item in items if _matters(item)]:
        _table(sorted(matter, key=lambda item: not is_refused(item)))
    if rest := [item for item in items if not _matters(item)]:
        label = "Show the messages with nothing new"
        if st.toggle(f"{label} ({len(rest):,})", key=f"rest-{preview.typed.name}"):
            _table(rest)


def _matters(item: Item) -> bool:
    return item.is_news or is_refused(item) or item.status in ("gone", "no player")


def _table(items: Sequence[Item]) -> None:
    rows = ([_sender(item), _marked(item), _reading(item)] for item in items[:_MOST_ROWS])
    show.table(["Tribute", "Message", "Read as"], rows, css="gm-readings")
    if more := items[_MOST_ROWS:]:
        show.text(f"And {counted(len(more), 'more message')}.", quiet=True)


def _sender(item: Item) -> str:
    return item.tribute or item.message.who


def _marked(item: Item) -> Markup:
    text, done = item.message.text[:_LONGEST_QUOTE], 0
    parts: list[object] = []
    for start, end in sorted(item.meaning.unread):
        if unread := text[max(start, done) : end]:
            parts += [text[done:start], tag("mark", unread)]
            done = end
    return tag("span", *parts, text[done:], ("…" if text != item.message.text else ""))


def _sponsors(count: int, source: str) -> str:
    return f"{count:+,}" + (f" from {source}" if source else "")


def _reading(item: Item) -> Markup:
    return tag("span", *_parts(item), css="gm-reading")


def _parts(item: Item) -> Iterator[Markup]:
    if item.status != "clear":
        yield tag("span", _NOT_RECORDED[item.status], css="gm-quiet")
    elif item.refusal:
        yield tag("span", f"Refused: {suggestion(item)}. {item.refusal}", css="gm-why")
    elif item.gained:
        yield tag("span", _sponsors(item.gained.count, item.gained.source))
    elif item.meaning.gain:
        yield tag("span", f"{suggestion(item)} (adds nothing)", css="gm-quiet")
    for outcome in sorted(item.outcomes, key=lambda each: each.result == "refused"):
        words = order_in_words(outcome.order)
        if outcome.result == "new":
            yield tag("span", words)
        elif outcome.result == "refused":
            yield tag("span", f"Refused: {words}. {outcome.why}", css="gm-why")
        else:
            yield tag("span", f"{words} ({_RESULTS[outcome.result]})", css="gm-quiet")


def _decided(decision: Decision, covered: Sequence[Item]) -> str:
    if decision.written:
        return f"“{decision.written}” is {decision.tribute}"
    whose = counted(len(covered), "message") if covered[1:] else _sender(covered[0]) or "A message"
    meant = {
        suggestion(i) if i.status in ("clear", "stranger") else _NOT_RECORDED[i.status]
        for i in covered
    }
    if decision.tribute:
        return f"Row {covered[0].message.row} is {decision.tribute}'s"
    return f"{whose}: {meant.pop() if len(meant) == 1 else 'as read'}"
