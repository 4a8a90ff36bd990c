"""Open wounds, and treating them."""

from functools import partial

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.orders.words import items_in_words
from gamemaker.views.host.quotes import Quote, treatment_quotes
from gamemaker.views.host.status import Tribute, Wound
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.show import tag


def wounds(season: HostSeason, shown: HostSnapshot) -> None:
    living = [each for each in shown.tributes() if not each.left]
    hurt = [(each, wound) for each in living for wound in each.wounds]
    if not hurt:
        return
    show.section("Open wounds")
    quotes = treatment_quotes(shown.state)
    for tribute, wound in hurt:
        key = f"wound-{tribute.id}-{wound.day}"
        quote = quotes[tribute.name, wound.day]
        with show.row("center", f"gm-card-{key}"):
            _describe(tribute, wound, quote if shown.orders_open else None)
            action(
                "Buy and treat" if wound.missing else "Treat",
                partial(season.treat, tribute.name, wound.day, buy=bool(wound.missing)),
                f"{tribute.name} is treated.",
                key=key,
                disabled=not shown.orders_open or quote.balance < 0,
            )


def _describe(tribute: Tribute, wound: Wound, quote: Quote | None) -> None:
    with st.container(gap=None):
        show.text(tag("b", tribute.name), f": {wound.severity} wound from Day {wound.day}")
        pack = items_in_words(tribute.pack) or "empty"
        show.text(f"Needs {wound.needs}. Pack: {pack}.", quiet=True)
        if quote is None:
            show.text("Today's orders are closed, so it can be treated tomorrow.", quiet=True)
            return
        show.text(tag("span", quote, css="gm-quiet" if quote.tier_lost is None else "gm-above"))
