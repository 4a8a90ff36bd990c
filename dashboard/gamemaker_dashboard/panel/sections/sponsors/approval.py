"""Approval: awards, the ranking, and the reason for every point."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed, signed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import form


def _award(season: HostSeason, shown: HostSnapshot) -> None:
    with form("award", "An award") as typed, show.row():
        typed.tribute("who", "An award for", shown.living)
        typed.text("name", "Its name", placeholder="Best post of the day")
        typed.number("points", "Points", 3)
        typed.save(
            "Give the award",
            lambda: season.award(typed.given("who"), typed["name"], typed.given("points")),
            lambda: f"{typed['who']} got {signed(typed['points'])} approval.",
            enter=True,
        )


def approval(season: HostSeason, shown: HostSnapshot) -> None:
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
