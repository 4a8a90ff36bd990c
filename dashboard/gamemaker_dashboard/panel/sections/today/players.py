"""How the players' own orders are coming in. None of this shows until someone is invited."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, listed
from gamemaker.views.panel import invitations
from gamemaker.views.panel.discord import players_can_send
from gamemaker.views.panel.season import closed_by_injury_lock, still_missing
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.sections.shared import reach as reaches
from gamemaker_dashboard.panel.sections.today import deadline, requests
from gamemaker_dashboard.panel.show import tag

_ONLY_HERE = "The players' links work only on this computer. No phone can open them yet."
_CLOSED = "Players' orders closed as the injury wheel was locked. You can still enter any."


def link_trouble(season: gm.Season) -> None:
    if not season.invitations:
        return
    reach = reaches.current()
    trouble = reaches.trouble(reach, invitations.links(season, reach.address))
    if words := trouble or _ONLY_HERE * (reach.way == "computer"):
        with show.row("center", "gm-trouble"):
            show.notice(words, "problem")
            action("Go to the links", then=Place("roster", "Players"))


def progress(season: gm.Season, shown: gm.Snapshot) -> None:
    """Its height never follows the orders, which would move the grid under the host's hand."""
    if not (shown.orders_open and players_can_send(season)):
        return
    missing, living = still_missing(shown), len(shown.living)
    title = f"Waiting for {len(missing)} of {living}" if missing else f"All {living} are in"
    waiting = sum(each.status == "waiting" for each in shown.requests())
    asked = [tag("a", counted(waiting, "request"), href=f"#{requests.ANCHOR}")] * bool(waiting)
    heading = tag("span", title, *[" · "] * bool(waiting), *asked, css="gm-one-line")
    closed = closed_by_injury_lock(shown)
    with show.card("players", heading, _CLOSED if closed else deadline.words(shown)):
        with st.popover("Who is missing", disabled=not missing):
            _missing(missing, season.handles)
        if not closed:
            deadline.button(season, shown)


def _missing(missing: dict[str, list[str]], handles: dict[str, str]) -> None:
    components.copyable(", ".join(handles.get(name, name) for name in missing), "who is missing")
    show.table(["Tribute", "Missing"], [[name, listed(what)] for name, what in missing.items()])
