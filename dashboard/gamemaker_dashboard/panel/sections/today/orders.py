"""The day's orders: how they are coming in, the grid, the inbox, and whom to chase."""

from dataclasses import replace
from functools import partial

import streamlit as st

from gamemaker.arena.demos import is_a_demo
from gamemaker.common.text import counted, listed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_can_send
from gamemaker.orders.missing import in_words, missing_choices
from gamemaker.views.host.chasing import chase_lists
from gamemaker.views.host.in_force import too_late_for_injuries
from gamemaker.views.host.silence import silent
from gamemaker_dashboard.panel import components, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import FORM, LINKS, Place
from gamemaker_dashboard.panel.sections.history import corrections
from gamemaker_dashboard.panel.sections.inbox import box
from gamemaker_dashboard.panel.sections.shared import discord
from gamemaker_dashboard.panel.sections.today import deadline, grid, steps
from gamemaker_dashboard.panel.sections.tributes.substituting import replacing
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import reach, runtime

_GRID, _INBOX = "Everyone", "Inbox"


def summary(season: HostSeason, shown: HostSnapshot) -> str:
    if not shown.orders_open:
        return "Locked"
    missing, living = steps.waiting_for(season, shown), len(shown.living)
    gone = f" · {count} silent" if (count := len(silent(shown.state))) else ""
    return (f"Waiting for {missing} of {living}" if missing else f"All {living} are in") + gone


def opened(season: HostSeason, shown: HostSnapshot, due: str) -> None:
    """The card's height never follows the orders, which would move the grid under a thumb."""
    by_link = shown.orders_open and players_can_send(season.journal)
    asking = sum(each.status == "waiting" for each in shown.requests())
    title = summary(season, shown) + (f" · {counted(asking, 'request')}" if asking else "")
    detail = deadline.words(shown) if by_link else "Click them into the grid, or paste them."
    notes = [detail, *too_late_for_injuries(shown.state)] if shown.orders_open else []
    heading = tag("span", f"Orders: {title.lower()}", css="gm-one-line")
    with show.card("next-orders", heading, " ".join(notes)):
        if not shown.orders_open:
            corrections.button(shown.day)
        else:
            _ways_in(season, shown, by_link=by_link, waiting=due == steps.ORDERS)
            action("On to the arena", then=steps.place(steps.ARENA), primary=due == steps.ARENA)
    navigation.tabs({_GRID: grid.grid, _INBOX: box.anything, "Chase": _chase}, season, shown)


def _ways_in(season: HostSeason, shown: HostSnapshot, *, by_link: bool, waiting: bool) -> None:
    """Lead to whatever brings the orders in next, which may still have to be set up."""
    mine, chosen = session.current(), season.preferences
    lead = partial(action, primary=waiting)
    if is_a_demo(shown.entries):
        _as_a_player(season, shown)
    if chosen.orders_from == "links" and not season.invitations:
        lead("Send the links", then=LINKS)
    elif chosen.orders_from == "form" and not chosen.form_address:
        lead("Set up the form", then=FORM)
    elif chosen.orders_from == "discord" and not runtime.current().discord.follows(season):
        lead("Set up Discord", then=Place("settings", "Discord"))
    elif by_link:
        deadline.button(season, shown, primary=waiting and not shown.deadline)
    elif _INBOX not in (mine.led_to.tab, session.live_value(f"tabs-{_GRID}")):
        lead("Bring in the replies", then=replace(mine.place, tab=_INBOX))


def _as_a_player(season: HostSeason, shown: HostSnapshot) -> None:
    name, *_ = *season.invitations, *(each.name for each in shown.unreported()), *shown.living
    port, server = runtime.current().players, runtime.current().server_address
    if not (port or server):
        return

    def invite() -> None:
        season.invite(name)
        if port:
            port.look()

    now = reach.current()
    if not (key := season.invitations.get(name)):
        action("Try it as a player", invite, f"{name} has a link now. Open their page.")
    elif address := now.public_address or (port and next(iter(port.addresses), "")):
        st.link_button("Open their page", f"{address}/p/{key}")
    else:
        show.text(now.fault, quiet=True)


def _the_silent(season: HostSeason, gone: dict[str, int]) -> None:
    handles, title = season.handles, "Silent for two days"
    show.text(tag("b", title), tag("span", f" · {len(gone)}", css="gm-quiet"))
    components.copyable(", ".join(handles.get(name, name) for name in gone), f"the list: {title}")
    with st.container(horizontal=True):
        for name, id_ in gone.items():
            action(f"Replace {show.literal(name)}", replacing(season, id_), key=f"replace-{id_}")


def _chase(season: HostSeason, shown: HostSnapshot) -> None:
    handles, missing = season.handles, missing_choices(shown.state)
    gone = {each.name: each.id for each in silent(shown.state)}
    missing = {name: what for name, what in missing.items() if name not in gone}
    lists = {"Anything missing": [handles.get(name, name) for name in missing]} if missing else {}
    lists |= chase_lists(shown.state, handles)
    discord.remind(season, shown)
    with st.container():
        if gone:
            _the_silent(season, gone)
    if not (lists or gone):
        show.text("There is nobody to chase.", quiet=True)
    elif lists and not shown.orders_open:
        show.text("These are for tomorrow, since today's wheel is locked.", quiet=True)
    for title, whom in lists.items():
        show.text(tag("b", title), tag("span", f" · {len(whom)}", css="gm-quiet"))
        components.copyable(", ".join(whom), f"the list: {title}")
    if missing:
        rows = [[name, listed(map(in_words, what))] for name, what in missing.items()]
        show.table(["Tribute", "Missing"], rows)
