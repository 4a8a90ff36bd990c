"""What else happens in a day: requests, wounds, fights and twists."""

import streamlit as st

from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.absences import absences
from gamemaker.views.host.in_force import too_late_for_injuries
from gamemaker.views.host.requests import unfought
from gamemaker.views.host.today import twists_ahead
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.drafts import DECIDING, Place
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.today import fights, requests, steps, wounds

_LONGEST_TWIST = 30


def summary(_: HostSeason, shown: HostSnapshot) -> str:
    counts = {
        "request": sum(each.status == "waiting" for each in shown.requests()),
        "accepted attack": len(unfought(shown.state)),
        "open wound": sum(len(each.wounds) for each in shown.tributes() if not each.left),
        "fight": len(shown.state.today.fights),
    }
    told = [counted(count, what) for what, count in counts.items() if count]
    return " · ".join([*told, *absences(shown.state, "death", shown.day)]) or "Fights and twists"


def opened(season: HostSeason, shown: HostSnapshot, due: str) -> None:
    late = ["What you add now counts from tomorrow."]
    notes = too_late_for_injuries(shown.state) if shown.orders_open else late
    title = "The arena: anything before the wheels?" if shown.orders_open else steps.ARENA
    with show.card(
        "next-arena",
        title,
        " ".join(
            [f"{len(shown.living)} alive.", *notes, *absences(shown.state, "death", shown.day)]
        ),
    ):
        if due != steps.WHEELS:
            navigation.button("spin", "Go to Spin")
    with st.container():
        requests.waiting(season, shown)
    with st.container():
        wounds.wounds(season, shown)
    show.section("Fights")
    with st.container():
        fights.fights(season, shown)
    show.section("Twists")
    _twists(season, shown)
    with st.container(horizontal=True, gap="medium"):
        navigation.link("Alliances", Place("tributes", "Alliances"))
        navigation.link(DECIDING.tab, DECIDING)


def _twists(season: HostSeason, shown: HostSnapshot) -> None:
    def add() -> None:
        season.twist(typed["name"], typed.given("entries"), typed["whom"] or None, typed["days"])

    with st.container():
        show.sentences(twists_ahead(shown.entries, shown.state))
        if "twists" in shown.rules.death_lines_off:
            show.notice("Twists add no entries while their line is switched off in the rules.")
    days = range(shown.day + (not shown.orders_open), shown.day + _LONGEST_TWIST)
    with form("twist", "A twist") as typed:
        with st.container(horizontal=True):
            typed.text("name", "Twist", placeholder="Mutts")
            typed.number("entries", "Death entries", 2)
            typed.several("days", "Days", days, days[:1], format_func="Day {}".format)
        typed.several("whom", "Who is caught", shown.living, placeholder="Everyone")
        typed.save("Add the twist", add, "The twist is saved.", enter=True)
