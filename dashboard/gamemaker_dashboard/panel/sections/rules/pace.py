"""Setting the pace: the days that the host wishes for, and the tables that give them."""

from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.pace import outlook_in_words, shortfall, tables, the_rest_in_words
from gamemaker.stats.forecast.pace import Pace, propose
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action


def pace(season: HostSeason, shown: HostSnapshot) -> None:
    label = "How many days should the Games last, in all?"
    days = st.number_input(label, value=None, step=1, width=320, key=f"pace-{season.id}")
    if days is None:
        return
    visit, asked = session.current().visit, (season.id, shown.revision, days)
    if visit.get("pace", [None])[0] != asked:
        try:
            visit["pace"] = asked, propose(shown.state, days)
        except gm.RuleError as error:
            show.notice(str(error), "problem")
            return
    proposal: Pace = visit["pace"][1]
    if why := shortfall(proposal):
        show.notice(f"{why} This is the nearest.", "problem")
    for rolls, rows in tables(proposal, shown.rules).items():
        show.table(["Roll", *map(str, rolls)], rows)
    show.text(the_rest_in_words(shown.rules), quiet=True)
    show.text(show.tag("b", outlook_in_words(proposal)))
    in_force = shown.rules.model_dump(include={*proposal.changes}) == proposal.changes
    action(
        "This is your pace" if in_force else "Use this pace",
        partial(season.amend_rules, proposal.changes),
        "The pace is set.",
        primary=True,
        disabled=in_force,
    )
