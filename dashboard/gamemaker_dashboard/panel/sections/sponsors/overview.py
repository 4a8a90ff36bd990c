"""Where sponsors and approval stand."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.tiers import near_a_tier
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place

_MOST_NAMED, _MOST_NEAR = 2, 3


def _leaders(points: dict[str, int]) -> str:
    best = max(points.values())
    names = [name for name in points if points[name] == best]
    who = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} tributes"
    return f"{who}, {best:,}" if best else "Nobody yet"


def overview(_: HostSeason, shown: HostSnapshot) -> None:
    unspent = {each.name: each.sponsors for each in shown.tributes() if not each.left}
    with show.row("center"):
        show.figures(
            {"Most unspent sponsors": _leaders(unspent), "Most approval": _leaders(shown.approval)}
        )
        if not shown.victor:
            action("Add sponsors", then=Place("sponsors", "New sponsors"), primary=True)
    if near := near_a_tier(shown.state):
        with st.container(gap=None):
            show.section("Near a tier")
            show.sentences(near[:_MOST_NEAR])
            if rest := near[_MOST_NEAR:]:
                with st.expander(f"{len(rest)} more", type="compact"):
                    show.sentences(rest)
    # A line needs two days.
    by_day = shown.day > 1
    if not (by_day or any(unspent.values()) or any(shown.approval.values())):
        show.text("The charts appear once a tribute has sponsors or approval.", quiet=True)
        return
    sponsors, approval = st.columns(2, gap="large")
    with sponsors:
        show.section("Sponsors")
        show.chart(
            (gm.charts.balances if by_day else gm.charts.earned_and_spent)(shown), "Sponsors"
        )
    with approval:
        show.section("Approval")
        show.chart(
            (gm.charts.approval_by_day if by_day else gm.charts.approval_ranking)(shown), "Approval"
        )
