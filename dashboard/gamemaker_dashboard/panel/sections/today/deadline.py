"""The optional deadline for the players' own orders."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.secrecy import closed_by_injury_lock, injury_lock_closes_orders
from gamemaker.host.deadline import has_passed, in_words, set_ahead
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import dialogs, session, show
from gamemaker_dashboard.panel.actions import Command, action, same_day
from gamemaker_dashboard.panel.sections.shared.zone import browser_zone

_QUICK = {"In 15 minutes": 0.25, "In 1 hour": 1, "In 3 hours": 3, "In 24 hours": 24}
_SET = "The deadline is set."


def words(shown: HostSnapshot) -> str:
    if closed_by_injury_lock(shown.state):
        return "Players' orders closed as the injury wheel was locked. You can still enter any."
    early = injury_lock_closes_orders(shown.state)
    if shown.deadline is None:
        return f"Players can send orders until you lock the {'injury' if early else 'death'} wheel."
    words = in_words(shown.deadline, browser_zone())
    sooner = early and not has_passed(shown.deadline)
    return f"{words} Locking the injury wheel closes them sooner." if sooner else words


def button(season: HostSeason, shown: HostSnapshot, *, primary: bool) -> None:
    ask = dialogs.opener(f"The deadline for Day {shown.day}", partial(_ask, season, shown))
    if not closed_by_injury_lock(shown.state):
        action(
            "Change the deadline" if shown.deadline else "Set a deadline",
            ask,
            key="deadline",
            primary=primary,
        )


def _ask(season: HostSeason, shown: HostSnapshot, close: dialogs.Close) -> None:
    def command(run: Command) -> Command:
        return dialogs.closing(same_day(season, shown, run), close)

    def set_in(hours: float) -> None:
        season.set_deadline(datetime.now(UTC) + timedelta(hours=hours))

    show.text(words(shown))
    with st.container(horizontal=True):
        for label, hours in _QUICK.items():
            action(label, command(partial(set_in, hours)), _SET)
    with show.row():
        chosen = _typed_time(shown)
        action("Set", command(lambda: set_ahead(season, chosen())), _SET, primary=True)
    show.text("Each player sees it in their own time. It ends with this day.", quiet=True)
    with st.container(horizontal=True):
        if not (shown.deadline and has_passed(shown.deadline)):
            action("Close orders now", command(partial(set_in, 0)), "Players' orders are closed.")
        if shown.deadline:
            lift = partial(season.set_deadline, None)
            action("Lift the deadline", command(lift), "The deadline is lifted.")


def _typed_time(shown: HostSnapshot) -> Callable[[], datetime]:
    """Show the fields, and return what reads them at the moment of a press."""
    zone, soon = browser_zone(), datetime.now(UTC) + timedelta(hours=2)
    ahead = shown.deadline if shown.deadline and not has_passed(shown.deadline) else None
    start = ahead.astimezone(zone) if ahead else soon.astimezone(zone).replace(minute=0)
    st.date_input("Or on", start.date(), key="deadline-date", format="YYYY-MM-DD")
    st.time_input(f"At ({start:%Z})", start.time(), key="deadline-time")

    def chosen() -> datetime:
        date, time = session.live_value("deadline-date"), session.live_value("deadline-time")
        if date is None or time is None:
            raise gm.RuleError("The date or the time is blank. Fill it in first.")
        return datetime.combine(date, time.replace(second=0, microsecond=0), zone)

    return chosen
