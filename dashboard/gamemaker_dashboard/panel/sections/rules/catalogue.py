"""The one catalogue: every item with its price and its job, and the making of new ones."""

from functools import partial
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import edits
from gamemaker.arena.rules.own import BUILT_IN_ITEMS, JOBS, Item
from gamemaker.arena.rules.own_words import modifier_in_words
from gamemaker.common.text import listed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.rules import amend, left_behind
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, form, subject
from gamemaker_dashboard.panel.sections.rules import modifier_form

_DRAFT, _NEW = "item:", ""
_SUPPLY = "A supply"
_GEAR: dict[str, WheelKind] = {"A weapon": "death", "Armour": "injury"}
_USUAL_PRICE = 3
_SAVED = "The catalogue is saved."


def catalogue(season: HostSeason, shown: HostSnapshot) -> None:
    show.section("Items, weapons and armour", "Prices are in sponsors, for one use.")
    rows = [_row(shown.rules, *each) for each in shown.rules.catalogue.items()]
    show.table(["Item", "Price", "Notes"], rows)
    if not shown.victor:
        navigation.fold("Make or change an item", _edit, season, shown)


def _edit(season: HostSeason, shown: HostSnapshot) -> None:
    # A draft outlives an item that someone else has removed. Saving it brings the item back.
    drafts = [n.removeprefix(_DRAFT) for n in session.current().unsaved if n.startswith(_DRAFT)]
    among = list(dict.fromkeys([_NEW, *shown.rules.catalogue, *drafts]))
    if name := subject("item", "Make or change", among, format_func=lambda n: n or "A new item"):
        _change(season, shown, name)
    else:
        _make(season, shown)


def _row(rules: gm.HouseRules, name: str, item: Item) -> list[object]:
    does = [f"Serves as {listed(item.serves_as)}."] if {*item.serves_as} - {name} else []
    does += [modifier_in_words(m) for m in edits.asking_about(rules, name) if not m.off]
    price = "Only\N{NO-BREAK SPACE}given" if item.price is None else item.price
    return [name, price, " ".join(does)]


def _ask(typed: Form) -> None:
    with show.row():
        if typed.tick("sold", "Sponsors can buy it", True):
            typed.number("price", "Price", _USUAL_PRICE)
    safety = "Using a safety item keeps its holder off that day's death wheel."
    typed.several("serves_as", "Serves as", JOBS, placeholder="Nothing", help=safety)


def _written(typed: Form) -> dict[str, Any]:
    price = typed.given("price") if typed["sold"] else None
    return {"price": price, "serves_as": typed["serves_as"]}


def _make(season: HostSeason, shown: HostSnapshot) -> None:
    def add(rules: gm.HouseRules, name: str) -> gm.HouseRules:
        if (kind := typed["kind"]) == _SUPPLY:
            return edits.add_item(rules, name, _written(typed))
        wheel = typed[kind, "wheel"] or _GEAR[kind]
        return edits.add_gear(rules, name, _written(typed), wheel, typed["entries"])

    with form(_DRAFT + _NEW, "A new item") as typed:
        typed.text("name", "Item's name", placeholder="knife")
        kinds = {"options": [_SUPPLY, *_GEAR], "horizontal": True}
        kind = typed.ask(st.radio, "kind", "Kind", _SUPPLY, **kinds)
        _ask(typed)
        if kind in _GEAR:
            with show.row():
                wheels = modifier_form.WHEELS
                typed.choice((kind, "wheel"), "While held, on", wheels, _GEAR[kind], width=200)
                typed.number("entries", "Its entries", -1)
            try:
                gear = add(shown.rules, typed["name"]).modifiers[-1]
                show.text(show.tag("b", modifier_in_words(gear)))
            except gm.RuleError as error:
                show.text("" if typed.refusal else str(error), quiet=True)
        save = partial(amend, season.journal, lambda rules: add(rules, typed["name"]))
        typed.save("Add the item", save, _SAVED, primary=True)


def _change(season: HostSeason, shown: HostSnapshot, name: str) -> None:
    def read(now: HostSnapshot) -> Values:
        if (item := now.rules.catalogue.get(name)) is None:
            return session_drafts[_DRAFT + name].saved
        priced = {} if item.price is None else {"price": item.price}
        return {"sold": item.price is not None, "serves_as": list(item.serves_as), **priced}

    def change(rules: gm.HouseRules) -> gm.HouseRules:
        return edits.change_item(rules, name, _written(typed))

    session_drafts = session.current().season_drafts
    with form(_DRAFT + name, "An item", read) as typed:
        if name in BUILT_IN_ITEMS:
            typed.number("price", "Price", _USUAL_PRICE)
        else:
            _ask(typed)
        with show.row("center"):
            typed.save(
                "Save the item", partial(amend, season.journal, change), _SAVED, primary=True
            )
            if edits.is_removable(name) and name in shown.rules.catalogue:
                _remove_button(season, shown, name)


def _remove_button(season: HostSeason, shown: HostSnapshot, name: str) -> None:
    def remove(rules: gm.HouseRules) -> gm.HouseRules:
        if edits.asking_about(rules, name) != asking:
            raise gm.RuleError("Its modifiers have changed since that warning. Look at it again.")
        return edits.remove_item(rules, name)

    asking = edits.asking_about(shown.rules, name)
    warned = left_behind(shown.state, edits.remove_item(shown.rules, name))
    uses = [*warned, *(f"The modifier “{each.name}” will be removed too." for each in asking)]
    dialogs.confirm(
        "Remove the item",
        "Remove this item?",
        " ".join(uses) or f"No pack, poll or modifier uses “{name}”.",
        "Remove it",
        partial(amend, season.journal, remove, warned),
        "The item was removed.",
    )
