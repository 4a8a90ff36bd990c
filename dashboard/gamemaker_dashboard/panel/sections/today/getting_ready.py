"""The steps before Day 1, for a host who takes sign-ups."""

import streamlit as st

from gamemaker.arena.rules.steps import without_a_score
from gamemaker.common.text import counted
from gamemaker.host.invitations import links
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import count_portraits
from gamemaker.services.sign_ups import waiting
from gamemaker.views.audience.posts.sets import ANNOUNCEMENT
from gamemaker.views.host.today import not_ready
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.drafts import LINKS, PORTRAITS, ROSTER, SIGN_UPS, Place
from gamemaker_dashboard.panel.sections.posts.sets import place_of
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.today.steps import line
from gamemaker_dashboard.server import reach


def is_wanted(season: HostSeason, shown: HostSnapshot) -> bool:
    in_use = shown.state.reaped or progress.awaits_the_reaping(season, shown)
    return bool(in_use) and not (shown.day or shown.drawing)


def checklist(season: HostSeason, shown: HostSnapshot) -> None:
    """It ends the page until Day 1 can start."""
    living, journal, is_reaped = shown.state.living, season.journal, bool(shown.state.reaped)
    left = len(waiting(journal, shown.state))
    still = counted(left, "applicant is", "applicants are") if left else "Nobody is"
    drawn = f"{counted(len(living), 'tribute')}." if is_reaped else "Not yet held."
    with line(0, "Sign-ups", SIGN_UPS, f"{still} waiting.", done=is_reaped):
        if not is_reaped:
            navigation.link("Announce it", place_of(shown, ANNOUNCEMENT))
    line(1, "The reaping", Place("spin") if is_reaped else SIGN_UPS, drawn, done=is_reaped)
    faces = count_portraits(journal, living)
    scored = len(living) - len(without_a_score(shown.state))
    sent = sum(each.status == "out" for each in links(journal, reach.current().address))
    tallies = {
        "Portraits": (PORTRAITS, faces, "Optional."),
        "Training scores": (ROSTER, scored, "Roll, type or play for them."),
        "Players' links": (LINKS, sent, "Optional. None is handed out yet."),
    }
    for number, (title, (place, count, hint)) in enumerate(tallies.items(), start=2):
        summary = f"{count} of {len(living)}." if count else hint
        line(number, title, place, summary, done=is_reaped and count >= len(living))
    if not_ready(shown.state):
        with show.row():
            progress.towards_day_one(season, shown)
        st.stop()
