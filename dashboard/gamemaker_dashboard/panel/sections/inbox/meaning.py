"""The fields in which the host says what a message means. They start as it was read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import tidy
from gamemaker.inbox.decisions import what_they_mean
from gamemaker.inbox.doubts import Doubt, is_presumed, suggested
from gamemaker.inbox.items import Settlement
from gamemaker.orders.kinds import Order, Request, topic
from gamemaker.orders.words import order_in_words
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.sections.inbox.preview import Preview

_IN_WORDS = "Or type all that it means"


@contextmanager
def fields(preview: Preview, doubt: Doubt) -> Iterator[None]:
    """The caller's buttons go beside Accept."""
    typed, is_a_tally = preview.typed, preview.inbox.paste.kind == "tally"
    chosen = list if is_a_tally else _orders(preview, doubt)

    def accept() -> None:
        typed.absorb()
        preview.decide(doubt, what_they_mean(doubt.items, meant()))

    with show.row():
        meant = _count(typed, doubt) if is_a_tally else _words_or(typed, doubt, chosen)
        action("Accept", accept, key=f"gm-enter-accept-{doubt.key}")
        yield


def _orders(preview: Preview, doubt: Doubt) -> Callable[[], list[Order]]:
    typed, item = preview.typed, doubt.items[0]
    read = suggested(item)
    with st.container(horizontal=True):
        for each in preview.topics:
            start = next((key for key, order in each.orders.items() if order in read), None)
            faces = {key: show.literal(each.face(key)) for key in each.orders}
            typed.ask(
                st.segmented_control,
                (doubt.key, each.name),
                show.literal(each.title),
                start,
                options=list(faces),
                format_func=faces.__getitem__,
            )
    deeds = (order for order in read if not topic(order))
    ticks = [(order, as_a_label(order), is_presumed(item, order)) for order in deeds]
    words = tidy(item.message.text)[:LONGEST_SENTENCE].strip()
    if words and not any(isinstance(order, Request) and order.words for order in read):
        ticks.append((Request(words=words), "Pass it on as a request", False))
    with st.container(horizontal=True):
        for at, (_, label, start_ticked) in enumerate(ticks):
            typed.tick((doubt.key, "tick", at, label), label, start_ticked)

    def chosen() -> list[Order]:
        picks = ((each, typed[doubt.key, each.name]) for each in preview.topics)
        ticked = [t[0] for at, t in enumerate(ticks) if typed[doubt.key, "tick", at, t[1]]]
        return [*(each.orders[key] for each, key in picks if key), *ticked]

    return chosen


def as_a_label(order: Order) -> str:
    words = order_in_words(order)
    return show.literal(words[0].upper() + words[1:])


def _words_or(
    typed: Form, doubt: Doubt, chosen: Callable[[], list[Order]]
) -> Callable[[], Settlement]:
    # It is not live, since each keystroke would read the whole paste again.
    typed.ask(
        st.text_input,
        (doubt.key, "words"),
        _IN_WORDS,
        "",
        max_chars=LONGEST_SENTENCE,
        placeholder=_IN_WORDS,
        label_visibility="collapsed",
        autocomplete="off",
    )

    def meant() -> Settlement:
        if words := typed[doubt.key, "words"].strip():
            return Settlement(words=words)
        if orders := chosen():
            return Settlement(orders=orders)
        raise gm.RuleError("Choose or type what it means first, or leave it out.")

    return meant


def _count(typed: Form, doubt: Doubt) -> Callable[[], Settlement]:
    gain, name = doubt.items[0].meaning.gain, (doubt.key, "count")
    start = gain.count if gain else None
    typed.number(name, "Sponsors gained", start)
    return lambda: Settlement(count=typed.given(name))
