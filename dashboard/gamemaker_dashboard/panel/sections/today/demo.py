"""A look at a player's page, offered in the demo alone."""

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.server import runtime


def as_a_player(season: HostSeason, shown: HostSnapshot) -> None:
    silent = [each.name for each in shown.unreported()]
    port = runtime.current().players
    name = next(iter([*season.invitations, *silent, *shown.living]))
    if port is None:
        return

    def invite() -> None:
        season.invite(name)
        port.look()

    with show.card("demo-player", "Try it as a player", f"Send the orders of {name} yourself."):
        if not (key := season.invitations.get(name)):
            action("Make their link", invite)
        elif port.addresses:
            st.link_button("Open their page", f"{port.addresses[0]}/p/{key}")
        else:
            show.text(port.fault, quiet=True)
