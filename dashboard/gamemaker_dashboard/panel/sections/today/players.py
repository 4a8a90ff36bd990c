"""How the players' own orders are coming in. None of this shows until someone is invited."""

import streamlit as st

from gamemaker.arena.rules.secrecy import closed_by_injury_lock
from gamemaker.common.text import counted, listed
from gamemaker.host.invitations import links
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_can_send
from gamemaker.orders.missing import in_words, missing_choices
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.sections.shared import reach as reaches
from gamemaker_dashboard.panel.sections.today import deadline, requests
from gamemaker_dashboard.panel.show import tag

_ONLY_HERE = "The players' links work only on this computer. No phone can open them yet."
_CLOSED = "Players' orders closed as the injury wheel was locked. You can still enter any."


def link_failure(season: HostSeason) -> None:
    if not season.invitations:
        return
    reach = reaches.current()
    problem = reaches.problem(reach, links(season.journal, reach.address))
    if words := problem or (_ONLY_HERE if reach.way == "computer" else ""):
        with show.row("center", "gm-unreachable"):
            show.notice(words, "problem")
            action("Go to the links", then=Place("tributes", "Players"))


def progress(season: HostSeason, shown: HostSnapshot) -> None:
    """Its height never follows the orders, which would move the grid under the host's hand."""
    if not (shown.orders_open and players_can_send(season.journal)):
        return
    missing, living = missing_choices(shown.state), len(shown.living)
    title = f"Waiting for {len(missing)} of {living}" if missing else f"All {living} are in"
    waiting = sum(each.status == "waiting" for each in shown.requests())
    asked = [tag("a", counted(waiting, "request"), href=f"#{requests.ANCHOR}")] if waiting else []
    heading = tag("span", title, *([" · "] if waiting else []), *asked, css="gm-one-line")
    closed = closed_by_injury_lock(shown.state)
    with show.card("players", heading, _CLOSED if closed else deadline.words(shown)):
        with st.popover("Who is missing", disabled=not missing):
            _missing(missing, season.handles)
        if not closed:
            deadline.button(season, shown)


def _missing(missing: dict[str, list[str]], handles: dict[str, str]) -> None:
    components.copyable(", ".join(handles.get(name, name) for name in missing), "who is missing")
    show.table(
        ["Tribute", "Missing"],
        [[name, listed(map(in_words, what))] for name, what in missing.items()],
    )
