"""Gifts, packs, backpacks and awards."""

from collections.abc import Callable
from functools import partial
from itertools import product

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, listed, signed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.orders.words import items_in_words
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form, form


def _gift(season: HostSeason, shown: HostSnapshot) -> None:
    prices = {name: item.price for name, item in shown.rules.catalogue.items()}
    items = {
        name: f"{name}: {'only given' if price is None else counted(price, 'sponsor')}"
        for name, price in prices.items()
    }

    def send(how: Callable[[str, str, int], None]) -> None:
        how(typed.given("who"), typed.given("item"), typed.given("uses"))

    def done() -> str:
        return f"{typed['who']} received {typed['uses']} × {typed['item']}."

    with form("gift", "A gift") as typed:
        with show.row():
            name = typed.tribute("who", "Gift for", shown.living)
            item = typed.choice("item", "Gift", items, placeholder="Choose a gift")
            uses = typed.number("uses", "How many", 1, width=130)
            only_given = bool(item) and prices[item] is None
            typed.save("Buy", partial(send, season.buy), done, disabled=only_given, primary=True)
            typed.save("Give for free", partial(send, season.give), done)
        with st.container():
            if name:
                _quote(shown, name, None if only_given else item, uses)


def _quote(shown: HostSnapshot, name: str, item: str | None, uses: int) -> None:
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


def _holders(shown: HostSnapshot) -> dict[str, list[str]]:
    packs = {each.name: list(each.pack) for each in shown.tributes() if each.pack}
    if not packs:
        show.text("Every pack is empty.", quiet=True)
    return packs


def _from_a_pack(typed: Form, packs: dict[str, list[str]], label: str) -> str:
    holder: str = typed.choice("from", label, list(packs), next(iter(packs)))
    pack = packs.get(holder, [])
    typed.choice("item", "Item", pack, next(iter(pack), None))
    typed.number("uses", "How many", 1, width=130)
    return holder


def _use_or_discard(season: HostSeason, shown: HostSnapshot) -> None:
    safety = [name for name, item in shown.rules.items.items() if "safety" in item.serves_as]
    label = "Use or discard an item" if safety else "Discard an item"
    with form("spend", "An item from a pack", folded=label) as typed:
        if not (packs := _holders(shown)):
            return
        with show.row():
            _from_a_pack(typed, packs, "Whose pack")
            if safety:
                typed.save(
                    "Use one",
                    lambda: season.use(typed.given("from"), typed.given("item")),
                    lambda: f"{typed['from']} is off today's death wheel.",
                    disabled=typed["item"] not in safety or not shown.orders_open,
                )
            typed.save(
                "Discard from the pack",
                lambda: season.discard(*map(typed.given, ("from", "item", "uses"))),
                lambda: f"{typed['from']} discarded {typed['uses']} × {typed['item']}.",
            )
        if safety:
            used = f"Before the lock, using {listed(safety, 'or')} keeps its holder"
            show.text(f"{used} off today's death wheel.", quiet=True)


def _hand_over(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    if not (packs := _holders(shown)):
        return
    with show.row():
        giver = _from_a_pack(typed, packs, "From")
        typed.tribute("to", "To", [name for name in shown.living if name != giver])
        typed.save(
            "Pass it on",
            lambda: season.pass_item(*map(typed.given, ("from", "to", "item", "uses"))),
            lambda: f"{typed['to']} has the {typed['item']}.",
        )


def _backpacks(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    def hand_out() -> None:
        with season.together():
            for name, item in product(typed.given("whom"), typed.given("items")):
                season.give(name, item)

    runners = [each.name for each in shown.tributes() if each.cornucopia and not each.left]
    typed.several("whom", "Who gets one", shown.living, runners if shown.day == 1 else [])
    typed.several("items", "What each holds", list(shown.rules.catalogue))
    typed.save("Hand out the backpacks", hand_out, "The backpacks are handed out.")


def _award(season: HostSeason, shown: HostSnapshot) -> None:
    with form("award", "An award", folded="Give an award, for approval") as typed, show.row():
        typed.tribute("who", "An award for", shown.living)
        typed.text("name", "Its name", placeholder="Best post of the day")
        typed.number("points", "Points", 3)
        typed.save(
            "Give the award",
            lambda: season.award(typed.given("who"), typed["name"], typed.given("points")),
            lambda: f"{typed['who']} got {signed(typed['points'])} approval.",
            enter=True,
        )


def gifts(season: HostSeason, shown: HostSnapshot) -> None:
    _gift(season, shown)
    label = "Free backpacks, from the Cornucopia or a feast"
    with form("backpacks", "Backpacks", folded=label) as typed:
        _backpacks(season, shown, typed)
    with form("pass", "An item to pass", folded="Pass an item to another tribute") as typed:
        _hand_over(season, shown, typed)
    _use_or_discard(season, shown)
    _award(season, shown)
    show.section("Packs")
    show.table(
        ["Tribute", "Unspent sponsors", "Pack"],
        [
            [
                each.name + (" (out)" if each.left else ""),
                each.sponsors,
                items_in_words(each.pack) or "empty",
            ]
            for each in shown.tributes()
            if each.pack or not each.left
        ],
    )
