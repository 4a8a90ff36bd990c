"""What the schedule will do next, and when. With no schedule, none of it is shown."""

from datetime import UTC, datetime

import streamlit as st

from gamemaker.common.text import counted, day_and_time
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.drafts import SCHEDULE
from gamemaker_dashboard.panel.sections.shared.zone import browser_zone
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server.schedule_timer import cut_off


def card(season: HostSeason, shown: HostSnapshot, *, link: bool = True) -> None:
    if shown.victor or not (step := season.upcoming()):
        return
    ahead = step.at and step.at > datetime.now(UTC)
    when = f", on {day_and_time(step.at.astimezone(browser_zone()))}" if step.at and ahead else ""
    queued = f" {counted(len(season.queued_questions), 'question')} queued."
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        lead = "Next on the schedule. " if step.at else "The schedule is on. "
        show.text(tag("b", lead), step.words, when, ".", tag("span", queued, css="gm-quiet"))
        if link:
            navigation.link("Schedule", SCHEDULE)
    if outage := cut_off(season):
        show.notice(f"The schedule waits, since players cannot send orders. {outage}", "problem")
    elif step.problem:
        show.notice(step.problem, "problem")
