"""Gifts: buying and giving them, packs and backpacks."""

from collections.abc import Callable
from functools import partial
from itertools import product

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted
from gamemaker.views.narration import items_in_words
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form, form


def gift(season: gm.Season, shown: gm.Snapshot) -> None:
    items = {item: f"{item}: {counted(n, 'sponsor')}" for item, n in shown.rules.prices.items()}

    def send(how: Callable[[str, str, int], None]) -> None:
        how(typed.given("who"), typed.given("item"), typed.given("uses"))

    def done() -> str:
        return f"{typed['who']} received {typed['uses']} × {typed['item']}."

    with form("gift", "A gift") as typed:
        with show.row():
            name = typed.tribute("who", "Gift for", shown.living)
            item = typed.choice("item", "Gift", items, placeholder="Choose a gift")
            uses = typed.number("uses", "How many", 1, width=130)
            typed.save("Buy", partial(send, season.buy), done)
            typed.save("Give for free", partial(send, season.give), done)
        with st.container():
            if name:
                _quote(shown, name, item, uses)


def _quote(shown: gm.Snapshot, name: str, item: str | None, uses: int) -> None:
    tribute = shown.tribute(name)
    pack = items_in_words(tribute.pack) or "empty"
    holds = f"{name} has {counted(tribute.sponsors, 'sponsor')}. Pack: {pack}."
    try:
        quote = shown.quote(name, item, uses) if item else None
        show.notice(
            f"{holds}\n{quote or ''}",
            "problem" if quote and quote.tier_lost is not None else "info",
        )
    except gm.RuleError as error:
        show.notice(str(error), "problem")


def _hand_over(season: gm.Season, shown: gm.Snapshot, typed: Form) -> None:
    packs = {each.name: list(each.pack) for each in shown.tributes() if each.pack}
    if not packs:
        show.text("Every pack is empty.", quiet=True)
        return
    with show.row():
        giver = typed.choice("from", "From", list(packs), next(iter(packs)))
        pack = packs.get(giver, [])
        typed.choice("item", "Item", pack, next(iter(pack), None))
        typed.number("uses", "How many", 1, width=130)
        typed.tribute("to", "To", [name for name in shown.living if name != giver])
        typed.save(
            "Pass it on",
            lambda: season.pass_item(*map(typed.given, ("from", "to", "item", "uses"))),
            lambda: f"{typed['to']} has the {typed['item']}.",
        )


def _backpacks(season: gm.Season, shown: gm.Snapshot, typed: Form) -> None:
    def hand_out() -> None:
        with season.together():
            for name, item in product(typed.given("whom"), typed.given("items")):
                season.give(name, item)

    runners = [each.name for each in shown.tributes() if each.cornucopia and not each.left]
    typed.several("whom", "Who gets one", shown.living, runners if shown.day == 1 else [])
    typed.several("items", "What each holds", shown.rules.prices)
    typed.save("Hand out the backpacks", hand_out, "The backpacks are handed out.")


def gifts(season: gm.Season, shown: gm.Snapshot) -> None:
    gift(season, shown)
    label = "Free backpacks, from the Cornucopia or a feast"
    with form("backpacks", "Backpacks", folded=label) as typed:
        _backpacks(season, shown, typed)
    with form("pass", "An item to pass", folded="Pass an item to another tribute") as typed:
        _hand_over(season, shown, typed)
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
