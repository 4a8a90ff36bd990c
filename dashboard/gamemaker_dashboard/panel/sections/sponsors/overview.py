"""Where sponsors and approval stand."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed, named_or_counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.tiers import near_a_tier
from gamemaker_dashboard.panel import show

_MOST_NAMED, _MOST_NEAR = 2, 3


def _lead(points: dict[str, int], what: str) -> str:
    best = max(points.values())
    names = [name for name in points if points[name] == best]
    who = named_or_counted(names, _MOST_NAMED)
    lead = "share the lead" if names[1:] else "leads"
    return f"{who} {lead} in {what}, with {best:,}{' each' if names[1:] else ''}." if best else ""


def leaders(shown: HostSnapshot) -> str:
    unspent = {each.name: each.sponsors for each in shown.tributes() if not each.left}
    told = [_lead(unspent, "unspent sponsors"), _lead(shown.approval, "approval")]
    return " ".join(filter(None, told)) or "Nobody has sponsors yet."


def overview(_: HostSeason, shown: HostSnapshot) -> None:
    if favourites := shown.fan_favourites:
        show.figures({"Fan Favourite": listed(favourites)})
    if near := near_a_tier(shown.state):
        with st.container(gap=None):
            show.section("Near a tier")
            show.sentences(near[:_MOST_NEAR])
            if rest := near[_MOST_NEAR:]:
                with st.expander(f"{len(rest)} more", type="compact"):
                    show.sentences(rest)
    if not (any(each.sponsors for each in shown.tributes()) or any(shown.approval.values())):
        show.text("The charts appear once a tribute has sponsors or approval.", quiet=True)
        return
    sponsors, approval = st.columns(2, gap="large")
    with sponsors:
        show.section("Sponsors", "A tribute's own ledger is on Tributes.")
        # A line needs two days.
        if shown.day > 1:
            show.chart(gm.charts.balances(shown), "Unspent sponsors by day")
        show.chart(gm.charts.earned_and_spent(shown), "Sponsors earned against spent")
    with approval:
        show.section("Approval", "The highest at the end is the Fan Favourite.")
        if shown.day > 1:
            show.chart(gm.charts.approval_by_day(shown), "Approval by day")
        show.chart(gm.charts.approval_sources(shown), "Approval, by where it came from")
