"""The steps of a day: which is due, which is open, and a line for each of the others."""

from collections.abc import Mapping
from types import ModuleType

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from gamemaker.arena.rules.secrecy import closed_by_injury_lock
from gamemaker.common.text import listed, stopped
from gamemaker.host.deadline import has_passed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_can_send
from gamemaker.orders.missing import missing_choices
from gamemaker.views.host.absences import absences
from gamemaker.views.host.history import entered_by
from gamemaker_dashboard.panel import navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.sections.shared import next_season, progress

QUESTION, ORDERS, ARENA, WHEELS = _ALL = "Question and polls", "Orders", "The arena", "The wheels"


def place(step: str) -> Place:
    return Place("spin") if step == WHEELS else Place("today", subjects={"step": step})


def waiting_for(season: HostSeason, shown: HostSnapshot) -> int:
    """A host who enters the orders need not fill in what costs nothing to leave blank."""
    by_link = players_can_send(season.journal)
    return len(missing_choices(shown.state) if by_link else shown.unreported())


def due(season: HostSeason, shown: HostSnapshot) -> str:
    if shown.drawing or not shown.orders_open or shown.next_step.action == "spin_injury":
        return WHEELS
    # A player may eat before the question is asked. Only the host can go on without one.
    doors = {each.through for each in entered_by(shown.entries, shown.day).values()}
    if not (shown.question() or doors & {"panel", "inbox"} or shown.next_step.wheel == "death"):
        return QUESTION
    closed = closed_by_injury_lock(shown.state) or (shown.deadline and has_passed(shown.deadline))
    return ORDERS if waiting_for(season, shown) and not closed else ARENA


def the_day(season: HostSeason, shown: HostSnapshot, parts: Mapping[str, ModuleType]) -> None:
    """Each part has a `summary` for its line, and `opened` for when it is open."""
    mine, now = session.current(), due(season, shown)
    # An order that arrives must not move the page on under the host's hand.
    held = f"step-{season.id}-{shown.day}-{shown.orders_open}"
    opened = mine.visit[held] = mine.led_to.subjects.get("step") or mine.visit.get(held, now)
    if opened == WHEELS != now:
        opened = mine.visit[held] = now
    for step, part in parts.items():
        if step == opened:
            mine.place = place(step)
            with st.container():
                part.opened(season, shown, now)
        else:
            _line(step, now, part.summary(season, shown))
    if now == WHEELS:
        the_wheels(season, shown)
    else:
        _line(WHEELS, now, _next_draw(shown))


def _line(step: str, now: str, summary: str) -> None:
    number = _ALL.index(step)
    with line(number, step, place(step), summary, done=number < _ALL.index(now)):
        if step == QUESTION and now == ORDERS:
            navigation.link("Post it", Place("posts"))


def line(number: int, title: str, to: Place, summary: str, *, done: bool) -> DeltaGenerator:
    icon = ":material/check:" if done else f":material/counter_{number + 1}:"
    with (row := show.row("center", f"gm-line-{number}")):
        action(title, then=to, type="tertiary", icon=icon, key=f"gm-step-{number}")
        show.text(show.tag("span", summary, css="gm-two-lines"), quiet=True)
    return row


def _next_draw(shown: HostSnapshot) -> str:
    wheel = progress.wheel_to_lock(shown)
    return f"Lock the {wheel.kind} wheel" if wheel else shown.next_step.words


def _standing(shown: HostSnapshot) -> tuple[str, str]:
    day = f"Day {shown.day}"
    if shown.drawing:
        return "A draw is under way", "Its result appears here once it has been revealed."
    if len(shown.victors) > 1:
        crowned = f"The host crowned {listed(shown.victors)} on {day}."
        return f"{progress.winners(shown)} have won the Games", crowned
    if shown.victor:
        return f"{shown.victor} has won the Games", f"The last cannon fired on {day}."
    if shown.day == 0:
        return "The arena is waiting", "Check the tributes and the rules, then begin."
    off = absences(shown.state, "death", shown.day)
    if shown.next_step.wheel:
        return _next_draw(shown), " ".join([f"{len(shown.living)} alive.", *off])
    fallen = [t.name for t in shown.tributes() if t.left and t.left.day == shown.day]
    over = f"{day} {'has ended quietly' if shown.state.today.quiet else 'is over'}"
    return over, " ".join([f"The fallen: {stopped(listed(fallen) or 'nobody')}", *off])


def the_wheels(season: HostSeason, shown: HostSnapshot) -> None:
    with show.card("next-wheels", *_standing(shown)):
        if shown.drawing or shown.next_step.wheel:
            navigation.button("spin", "Go to Spin")
        else:
            progress.after_the_last_spin(season, shown)
            if shown.victor:
                next_season.button(shown, key="next-season")
