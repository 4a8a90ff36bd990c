"""Approval: awards, the ranking, and the reason for every point."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import MOST_ENTRIES
from gamemaker.common.text import listed, signed
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.shared.picking import pick, picked


def _award(season: gm.Season, shown: gm.Snapshot) -> None:
    with st.form(desk.fresh("award"), border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = pick("An award for", shown.living)
            title = st.text_input("Its name", placeholder="Best post of the day")
            points = st.number_input("Points", -MOST_ENTRIES, MOST_ENTRIES, 3, width=130)
            pressed = st.form_submit_button("Give the award")
        if pressed:
            with desk.saving(f"{name} got {signed(points)} approval.", clears="award"):
                season.award(picked(name), title, points)


def approval(season: gm.Season, shown: gm.Snapshot) -> None:
    if favourites := shown.fan_favourites:
        show.figures({"Fan Favourite": listed(favourites)})
    else:
        show.text(
            "Approval adds no entries. The highest at the end is the Fan Favourite.", quiet=True
        )
        _award(season, shown)
    points = gm.tables.approval_points(shown)
    if points.empty:
        show.text("Nobody has any yet. Sponsors, right answers and awards earn it.", quiet=True)
        return
    everyone, one = st.columns([3, 2], gap="large")
    with one:
        name = st.selectbox("Every point of", shown.approval)
        theirs = points[points["name"] == name].itertuples()
        rows = [[row.reason, row.day or "", signed(int(str(row.points)))] for row in theirs]
        show.table(["Reason", "Day", "Points"], rows)
    with everyone:
        charts = {
            "Ranking": lambda: gm.charts.approval_ranking(shown),
            "By day": lambda: gm.charts.approval_by_day(shown, [name]),
            "By source": lambda: gm.charts.approval_sources(shown),
        }
        which = st.segmented_control("Chart", list(charts), default="Ranking", required=True)
        show.chart(charts[which](), f"Approval: {which}")
