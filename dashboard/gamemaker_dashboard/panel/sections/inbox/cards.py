"""A card for each doubt: the messages, why the host is asked, and the ways to answer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import streamlit as st

from gamemaker.common.text import counted, listed
from gamemaker.inbox.decisions import (
    Decision,
    for_the_list,
    what_they_mean,
    who_wrote,
    whose_alone,
)
from gamemaker.inbox.doubts import Doubt, Topic, as_suggested, is_on_record
from gamemaker.inbox.items import Item, Settlement
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.sections.inbox import meaning, readings
from gamemaker_dashboard.panel.sections.inbox.preview import CORRECTING, Preview
from gamemaker_dashboard.panel.show import tag

_MOST_CARDS, _MOST_QUOTED, _MOST_NAMED = 20, 4, 30
_A_CROWD = 3
_LEFT_OUT = Settlement(leave_out=True)
_ON_RECORD = (
    "This was read before. A change here takes nothing back: for that, use Undo in History."
)


def doubts(preview: Preview) -> None:
    asking = {"names": _what_they_did, "who": _who_wrote, "meaning": _what_it_means}
    strangers = [d for d in preview.doubts if d.asks == "who" and not d.items[0].shares_a_name]
    for doubt in preview.doubts[:_MOST_CARDS]:
        if len(strangers) >= _A_CROWD and doubt is strangers[0]:
            _leave_out_all(preview, strangers)
        asking[doubt.asks](preview, doubt)
    if more := preview.doubts[_MOST_CARDS:]:
        show.text(f"{counted(len(more), 'more doubt')} will follow these.", quiet=True)


def _leave_out_all(preview: Preview, strangers: Sequence[Doubt]) -> None:
    """A public poll has many voters who are no players."""
    crowd = Doubt("who", [item for each in strangers for item in each.items])
    label = f"Leave out all {len(strangers):,} unknown names"
    _button(
        preview, crowd, label, what_they_mean(crowd.items, _LEFT_OUT), "gm-link-all", "tertiary"
    )


def correction(preview: Preview) -> None:
    """Let the host open any message that is no doubt, as if it were one."""
    asked = {item.key for doubt in preview.doubts for item in doubt.items}
    items = {item.key: item for item in preview.inbox.items if item.key not in asked}
    if preview.inbox.paste.kind == "tally":
        # A corrected count would be added on top of the first.
        items = {key: item for key, item in items.items() if not is_on_record(item)}
    if not items:
        return
    key = preview.typed.choice(
        CORRECTING,
        "Correct or leave out a message",
        {key: readings.in_a_line(item) for key, item in items.items()},
        placeholder="Correct or leave out a message",
        label_visibility="collapsed",
        width=420,
    )
    if key is None:
        return
    item = items[key]
    doubt, earlier = Doubt("meaning", [item]), [d for d in preview.decisions if d.covers(item)]

    def take_back() -> None:
        preview.take_back(*earlier)
        preview.close(doubt)

    with _card(doubt, _ON_RECORD * is_on_record(item), readings.quoted(item)):
        with meaning.fields(preview, doubt):
            _leave_out(preview, doubt)
        with show.row("center"):
            _not_theirs(preview, doubt)
            if earlier:
                action("Read it afresh", take_back, key=f"afresh-{key}", type="tertiary")
            action("Cancel", partial(preview.close, doubt), key=f"cancel-{key}", type="tertiary")


@contextmanager
def _card(doubt: Doubt, why: str, *quotes: object) -> Iterator[None]:
    # As a form of its own, Enter in its field presses its own button.
    with st.container(key=f"gm-form-doubt-{doubt.key}"):
        left, right = st.columns([2, 3], gap="medium")
        left.html(tag("div", *quotes, tag("p", why, css="gm-why"), css="gm-said"))
        with right:
            yield


def _quotes(doubt: Doubt, *, read: bool = False) -> Iterator[object]:
    for item in doubt.items[:_MOST_QUOTED]:
        yield readings.quoted(item)
        if read:
            yield tag("p", f"→ {readings.suggestion(item)}", css="gm-quiet")
    if more := doubt.items[_MOST_QUOTED:]:
        yield tag("p", f"and {counted(len(more), 'more message')}", css="gm-quiet")


def _button(
    preview: Preview,
    doubt: Doubt,
    label: str,
    decision: Decision,
    key: str,
    look: str = "secondary",
) -> None:
    action(label, partial(preview.decide, doubt, decision), key=f"{key}-{doubt.key}", type=look)


def _leaving_out(doubt: Doubt) -> str:
    return "Leave them out" if doubt.items[1:] else "Leave it out"


def _leave_out(preview: Preview, doubt: Doubt) -> None:
    decision = what_they_mean(doubt.items, _LEFT_OUT)
    _button(preview, doubt, _leaving_out(doubt), decision, "leave", "tertiary")


def _one_by_one(preview: Preview, doubt: Doubt) -> None:
    if doubt.items[1:]:
        apart = partial(preview.ask_one_by_one, doubt.items[0].message.group)
        action("One by one", apart, key=f"apart-{doubt.key}", type="tertiary")


def _who_wrote(preview: Preview, doubt: Doubt) -> None:
    first = doubt.items[0]
    with _card(doubt, _who_is_it(first), *_quotes(doubt)), show.row("center"):
        offered = [each for each in first.candidates if each in preview.shown.living]
        for at, tribute in enumerate(offered):
            decision = who_wrote(doubt.items, tribute)
            _button(preview, doubt, show.literal(tribute), decision, f"is-{at}")
        _any_tribute(preview, doubt, "Someone else" if offered else "Choose a tribute", who_wrote)
        if first.has_one_sender:
            remember = partial(preview.no_players.add, first.message.who)
            action("Not a player", remember, key=f"no-player-{doubt.key}")
        _leave_out(preview, doubt)


def _any_tribute(
    preview: Preview, doubt: Doubt, hint: str, decision: Callable[[Sequence[Item], str], Decision]
) -> None:
    typed, name = preview.typed, (doubt.key, "tribute")

    def chosen() -> None:
        if typed[name]:
            preview.decide(doubt, decision(doubt.items, typed[name]))

    look = {"placeholder": hint, "label_visibility": "collapsed", "width": 220}
    typed.choice(name, "Which tribute", preview.shown.living, then=chosen, **look)


def _not_theirs(preview: Preview, doubt: Doubt) -> None:
    _any_tribute(preview, doubt, "Not theirs? Choose whose", whose_alone)


def _who_is_it(item: Item) -> str:
    who, other = item.message.who, item.message.or_else
    if who and other:
        return f"Is this from “{who}” or from “{other}”?"
    return f"Which tribute is “{who}”?" if who else "Which tribute is this about?"


def _what_they_did(preview: Preview, doubt: Doubt) -> None:
    names = [item.tribute or item.message.who for item in doubt.items]
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    quote = tag("p", tag("b", listed(names[:_MOST_NAMED] + more)))
    why = f"There {'are only names' if names[1:] else 'is only a name'}. What did they do?"
    with _card(doubt, why, quote):
        for row, topic in enumerate(preview.topics):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                show.text(topic.title, quiet=True, width=90)
                _options(preview, doubt, topic, row)
        with show.row("center"):
            decision = for_the_list(preview.inbox, doubt.items, _LEFT_OUT)
            _button(preview, doubt, _leaving_out(doubt), decision, "leave", "tertiary")
            _one_by_one(preview, doubt)


def _options(preview: Preview, doubt: Doubt, topic: Topic, row: int) -> None:
    with show.row():
        for key, order in topic.orders.items():
            worded = topic.wording.get(key)
            label = f"{key}: {show.literal(worded)}" if worded else meaning.as_a_label(order)
            decision = for_the_list(preview.inbox, doubt.items, Settlement(orders=[order]))
            _button(preview, doubt, label, decision, f"did-{row}-{key}")


def _what_it_means(preview: Preview, doubt: Doubt) -> None:
    first = doubt.items[0]
    why = f"{first.meaning.doubt.removesuffix('.')}."
    if words := preview.decided.settled.get(first.key, Settlement()).words:
        why = f"You typed “{words}”. {why}"
    alike = doubt.is_one_wording and (not doubt.items[1:] or preview.inbox.paste.kind == "replies")
    answers = meaning.fields(preview, doubt) if alike else _each_as_read(preview, doubt)
    with _card(doubt, why, *_quotes(doubt, read=not alike)):
        with answers:
            _leave_out(preview, doubt)
            _one_by_one(preview, doubt)
        if not doubt.items[1:]:
            _not_theirs(preview, doubt)


@contextmanager
def _each_as_read(preview: Preview, doubt: Doubt) -> Iterator[None]:
    settled = {item.key: each for item in doubt.items if (each := as_suggested(item))}
    with show.row("center"):
        if settled:
            label = f"Accept {counted(len(settled), 'reading')}"
            _button(preview, doubt, label, Decision(settled), "accept-all")
        yield
