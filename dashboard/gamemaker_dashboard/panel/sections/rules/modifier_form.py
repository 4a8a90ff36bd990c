"""One modifier as a sentence to fill in, with whom it would touch beside it."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.own import FACTS, OwnModifier
from gamemaker.arena.rules.own_checks import checked_modifier
from gamemaker.arena.rules.own_words import modifier_in_words
from gamemaker.arena.rules.steps import without_a_score
from gamemaker.common.text import listed, signed
from gamemaker.host import rules
from gamemaker.host.objects import HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.show import tag

WHEELS = {"death": "The death wheel", "injury": "The injury wheel"}
# A draft holds these words and not their keys, so that a clash reads plainly.
_PER = {"once": None} | {f"for each {fact.each}": key for key, fact in FACTS.items()}
_ITEMS = {"Holds an item": "holds", "Lacks an item": "lacks"}
_CONDITIONS = {fact.title: key for key, fact in FACTS.items()} | _ITEMS
_AT_LEAST, _AT_MOST, _EXACTLY, _BETWEEN = _TESTS = "at least", "at most", "exactly", "between"
_MOST_NAMED = 30


def values_of(modifier: OwnModifier) -> Values:
    titles = {key: title for title, key in _CONDITIONS.items()}
    values: dict[Any, Any] = modifier.model_dump(include={"name", "wheel", "entries"})
    values["per"] = next(words for words, key in _PER.items() if key == modifier.per)
    values["when"] = []
    for key, wanted in modifier.when.items():
        if asked := {key: wanted} if isinstance(wanted, str) else _limits(key, modifier):
            values["when"].append(titles[key])
            values |= asked
    return values


def _limits(key: str, modifier: OwnModifier) -> dict[Any, Any]:
    least, most = modifier.limits[key]
    if FACTS[key].yes:
        yes, no = least == 1, most == 0
        return {key: "yes" if yes else "no"} if yes or no else {}
    if least is None or most is None:
        test, number = (_AT_MOST, most) if least is None else (_AT_LEAST, least)
        return {(key, "test"): test, key: number}
    return {(key, "test"): _EXACTLY if least == most else _BETWEEN, key: least, (key, "to"): most}


def written(typed: Form) -> dict[str, Any]:
    """Return the draft as a rules file would have it."""
    return {
        "name": typed["name"],
        "wheel": typed["wheel"],
        "entries": typed.given("entries"),
        "per": _PER[typed["per"]],
        "when": {_CONDITIONS[title]: _condition(typed, title) for title in typed["when"]},
    }


def _condition(typed: Form, title: str) -> object:
    key = _CONDITIONS[title]
    value, test, to = typed[key], typed[key, "test"], typed[key, "to"]
    if value is None or (test == _BETWEEN and to is None):
        raise gm.RuleError(f"The condition “{title}” is not finished. Fill it in.")
    if title in _ITEMS:
        return value
    if FACTS[key].yes:
        return value == "yes"
    return {
        _AT_LEAST: {"at_least": value},
        _AT_MOST: {"at_most": value},
        _BETWEEN: {"at_least": value, "at_most": to},
    }.get(test, value)


def fields(typed: Form, shown: HostSnapshot) -> None:
    asking, telling = st.columns([3, 2], gap="medium")
    with asking:
        typed.text("name", "Modifier's name", placeholder="Beaten while unarmed")
        wheels = {"options": list(WHEELS), "format_func": WHEELS.get, "horizontal": True}
        typed.ask(st.radio, "wheel", "On", "death", **wheels)
        with show.row():
            typed.number("entries", "Entries", 1, width=110)
            typed.choice("per", "Counted", list(_PER), "once", width=296)
        chosen = typed.several("when", "When", list(_CONDITIONS), placeholder="Always")
        for title in chosen:
            with show.row():
                _ask_condition(typed, title, shown)
    with telling, st.container(key=f"gm-card-next-{typed.name}"):
        try:
            values = written(typed) | {"name": "Unnamed"}
            preview(shown, checked_modifier(values, shown.rules.catalogue))
        except gm.RuleError as error:
            show.text(str(error), quiet=True)


def _ask_condition(typed: Form, title: str, shown: HostSnapshot) -> None:
    key = _CONDITIONS[title]
    if title in _ITEMS:
        typed.choice(key, title, list(shown.rules.catalogue), placeholder="Choose one", width=296)
        if not typed[key]:
            show.text("Make a new item first, under Items, weapons and armour.", quiet=True)
    elif FACTS[key].yes:
        typed.ask(st.radio, key, title, "yes", options=["yes", "no"], horizontal=True)
    else:
        test = typed.choice((key, "test"), title, _TESTS, _AT_LEAST, width=220)
        hidden: dict[str, Any] = {"width": 90, "label_visibility": "collapsed"}
        typed.number(key, f"{title}: number", 1, **hidden)
        if test == _BETWEEN:
            typed.number((key, "to"), f"{title}: up to", placeholder="and", **hidden)


def preview(shown: HostSnapshot, modifier: OwnModifier) -> None:
    show.text(tag("span", modifier_in_words(modifier), css="gm-large"))
    touched, when = rules.touched(shown.state, modifier), "Today" if shown.day else "On Day 1"
    whom = f"{len(touched)} of {len(shown.living)}" if touched else "nobody"
    show.text(f"{when}, as things stand, it would touch {whom}.", quiet=True)
    show.sentences(_by_entries(touched))
    if "training_score" in (*modifier.when, modifier.per) and without_a_score(shown.state):
        show.text("Those with no training score yet are left out.", quiet=True)
    if shown.state.today.rounds[modifier.wheel].lines is not None:
        show.text(f"Today's {modifier.wheel} wheel is locked: it counts from tomorrow.", quiet=True)


def _by_entries(touched: Mapping[str, int]) -> list[show.Markup]:
    lines = []
    for entries in sorted({*touched.values()}, key=abs, reverse=True):
        names = [name for name in touched if touched[name] == entries]
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        lines.append(
            tag("span", tag("b", signed(entries)), " ", listed(names[:_MOST_NAMED] + more))
        )
    return lines
