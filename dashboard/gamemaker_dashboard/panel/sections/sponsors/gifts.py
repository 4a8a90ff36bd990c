"""Gifts: buying and giving them, packs, backpacks and the catalogue."""

import pandas as pd
import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import MOST_USES
from gamemaker.common.text import counted, name_key
from gamemaker.views.narration import items_in_words
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.shared.picking import pick, picked


def gift(season: gm.Season, shown: gm.Snapshot) -> None:
    prices, key = shown.rules.prices, desk.fresh("gifts")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = pick("Gift for", shown.living, f"{key}-for")
        item = st.selectbox(
            "Gift",
            prices,
            format_func=lambda each: f"{each}: {counted(prices[each], 'sponsor')}",
            key=f"{key}-item",
        )
        uses = st.number_input("How many", 1, MOST_USES, 1, width=130, key=f"{key}-uses")
        bought, free = st.button("Buy", key=f"{key}-buy"), st.button("Give for free", key=key)
    if bought or free:
        with desk.saving(f"{name} received {uses} × {item}.", clears="gifts"):
            (season.buy if bought else season.give)(picked(name), item, uses)
    if name:
        tribute, quote = shown.tribute(name), shown.quote(name, item, uses)
        pack = items_in_words(tribute.pack) or "empty"
        words = f"{name} has {counted(tribute.sponsors, 'sponsor')}. Pack: {pack}.\n{quote}"
        show.notice(words, "info" if quote.tier_lost is None else "problem")


def _hand_over(season: gm.Season, shown: gm.Snapshot) -> None:
    packs = {each.name: each.pack for each in shown.tributes() if each.pack}
    if not packs:
        show.text("Every pack is empty.", quiet=True)
        return
    key = desk.fresh("pass")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        giver = st.selectbox("From", packs, key=f"{key}-from")
        item = st.selectbox("Item", packs[giver], key=f"{key}-item")
        uses = st.number_input("How many", 1, MOST_USES, 1, width=130, key=f"{key}-uses")
        receiver = pick("To", [name for name in shown.living if name != giver], f"{key}-to")
        pressed = st.button("Pass it on", key=key)
    if pressed:
        with desk.saving(f"{receiver} has the {item}.", clears="pass"):
            season.pass_item(giver, picked(receiver), item, uses)


def _backpacks(season: gm.Season, shown: gm.Snapshot) -> None:
    runners = [each.name for each in shown.tributes() if each.cornucopia and not each.left]
    with st.form(f"{desk.fresh('backpacks')}-{hash(tuple(runners))}", border=False):
        whom = st.multiselect("Who gets one", shown.living, runners if shown.day == 1 else [])
        items = st.multiselect("What each holds", shown.rules.prices)
        if st.form_submit_button("Hand out the backpacks"):
            with (
                desk.saving("The backpacks are handed out.", clears="backpacks"),
                season.together(),
            ):
                if not (whom and items):
                    blank = "what each holds" if whom else "who gets one"
                    raise gm.RuleError(f"Nothing was handed out. Choose {blank}.")
                for name in whom:
                    for item in items:
                        season.give(name, item)


def gifts(season: gm.Season, shown: gm.Snapshot) -> None:
    gift(season, shown)
    with st.expander("Free backpacks, from the Cornucopia or a feast"):
        _backpacks(season, shown)
    with st.expander("Pass an item to another tribute"):
        _hand_over(season, shown)
    show.section("Packs")
    show.table(
        ["Tribute", "Unspent sponsors", "Pack"],
        [
            [
                each.name + " (out)" * bool(each.left),
                each.sponsors,
                items_in_words(each.pack) or "empty",
            ]
            for each in shown.tributes()
            if each.pack or not each.left
        ],
    )


def catalogue(season: gm.Season, shown: gm.Snapshot) -> None:
    prices = shown.rules.prices
    key = f"{desk.fresh('catalogue')}-{hash(str(prices))}"
    with st.container():
        clashed = desk.clashes("catalogue", prices, "the catalogue")
    show.text("Prices are in sponsors, for one use. Add gifts of your own in the last row.")
    table = pd.DataFrame({"Gift": list(prices), "Price": pd.array([*prices.values()], "Float64")})
    typed = show.editor(table, key, grows=True).dropna(how="all")
    if st.button("Save the catalogue", type="primary") and not clashed:
        with desk.saving("The catalogue is saved.", clears="catalogue"):
            if typed.isna().any(axis=None):
                raise gm.RuleError("A gift lacks its name or its price. Fill it in.")
            if len({name_key(item) for item in typed["Gift"]}) < len(typed):
                raise gm.RuleError("A gift is listed twice. Remove one of them.")
            edited = {item: int(p) if p % 1 == 0 else float(p) for item, p in typed.to_numpy()}
            season.amend_rules({"prices": edited})
