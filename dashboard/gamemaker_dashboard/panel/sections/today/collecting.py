"""Collecting the day's orders: one tribute at a time, and whom to chase."""

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.chasing import chase_lists
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import subject
from gamemaker_dashboard.panel.sections.shared import discord
from gamemaker_dashboard.panel.sections.today import wounds
from gamemaker_dashboard.panel.show import tag


def one_at_a_time(season: HostSeason, shown: HostSnapshot) -> None:
    living = shown.living
    name = subject("one-tribute", "Tribute", living)
    components.report_grid(season, shown, only=name)
    with st.container(horizontal=True):
        for label, step in {"Previous": -1, "Next": 1}.items():
            then = Place(
                "today", subjects={"one-tribute": living[(living.index(name) + step) % len(living)]}
            )
            action(label, then=then, primary=step > 0, width="stretch")
    wounds.wounds(season, shown, only=name)
    handle = season.handles.get(name)
    show.text(f"A private message for {handle or 'this player'}:", quiet=True)
    components.copyable(shown.status_message(name), "the status message")


def chase(season: HostSeason, shown: HostSnapshot) -> None:
    lists = chase_lists(shown.state, season.handles)
    discord.remind(season, shown)
    if not lists:
        show.text("There is nobody to chase.", quiet=True)
    elif not shown.orders_open:
        show.text("These are for tomorrow, since today's wheel is locked.", quiet=True)
    for title, whom in lists.items():
        show.text(tag("b", title), tag("span", f" · {len(whom)}", css="gm-quiet"))
        components.copyable(", ".join(whom), f"the list: {title}")
