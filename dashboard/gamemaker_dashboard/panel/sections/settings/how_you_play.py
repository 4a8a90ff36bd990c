"""Choosing where orders come from, and which extras are in sight."""

from functools import partial

import streamlit as st

from gamemaker.common.preferences import Extra
from gamemaker.host.extras import choose
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import switch
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import extras

_EXTRAS: dict[Extra, tuple[str, str]] = {
    "stream": (extras.STREAMING, "An overlay for OBS, and a page on which viewers watch."),
    "discord": ("Discord", "Post results to a channel, or take orders with a bot."),
    "receipts": ("Receipts", extras.RECEIPT),
    "real_dice": ("Real dice", "On Spin, type in a roll or a spin that you made elsewhere."),
    "deck": ("My own deck", "In Training Days, look through the cards and load your own."),
}


def how_you_play(season: HostSeason, shown: HostSnapshot) -> None:
    def stored(_: HostSnapshot) -> Values:
        by_itself = "links" if season.invitations else "messages"
        return {"orders_from": season.preferences.orders_from or by_itself}

    change, ways = season.change_preferences, extras.ORDERS_FROM
    orders, switches = st.columns(2, gap="large")
    with orders, form("orders-from", "Where orders come from", stored) as typed:
        show.section("Orders", "You can still mix in the other ways on any day.")
        typed.save_each_edit(lambda name, value: change(**{name: value}), "Saved.")
        typed.ask(
            st.radio, "orders_from", extras.WHERE_FROM, None, options=ways, format_func=ways.get
        )
    with switches:
        show.section("Extras", "Each stays out of sight until you switch it on.")
        for extra, (label, about) in _EXTRAS.items():
            needed = extras.is_running(season, extra) or extra == typed["orders_from"]
            with st.container(gap=None):
                on = extras.uses(season, extra)
                switch(label, on, partial(choose, season.journal, extra), disabled=needed)
                show.text("In use. " if needed else "", about, quiet=True)
