"""Setting the schedule's times, and queueing its questions."""

from functools import partial

import streamlit as st

from gamemaker.common.daily_times import zones
from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import question, upcoming
from gamemaker_dashboard.panel.show import tag

_ABOUT = (
    "You start Day 1. From then on, days start, questions go out and orders close with nobody at "
    "the panel. Gamemaker must be running. Whatever you do first by hand counts as done."
)
_HALF_HOURS = [f"{hour:02}:{minute}" for hour in range(24) for minute in ("00", "30")]
_BY_HAND = "I spin them myself"
_SPINS = (
    "The wheels spin by themselves only if the site was up for the hour before the deadline, "
    "and no request is waiting. Bring in any orders from messages before then."
)


def schedule(season: HostSeason, shown: HostSnapshot) -> None:
    with st.container():
        upcoming.card(season, shown, link=False)
    _times(season)
    _queue(season, shown)


def _times(season: HostSeason) -> None:
    def stored(_: HostSnapshot) -> Values:
        now = season.schedule
        return {**now.model_dump(), "spin_at": now.spin_at or _BY_HAND} if now else {}

    def save() -> None:
        spin_at = None if typed["spin_at"] == _BY_HAND else typed["spin_at"]
        season.set_schedule(typed["zone"], typed["ask_at"], typed["close_at"], spin_at)

    times, here = season.schedule, st.context.timezone
    own = [times.ask_at, times.close_at, times.spin_at or times.close_at] if times else []
    clock = sorted({*_HALF_HOURS, *own})
    show.section("Each day's times", _ABOUT)
    with form("schedule", "The schedule", stored) as typed:
        with show.row():
            typed.choice("ask_at", "The question goes out", clock, "09:00", width=170)
            typed.choice("close_at", "Orders close", clock, "19:00", width=170)
            typed.choice("spin_at", "The wheels spin", [_BY_HAND, *clock], _BY_HAND, width=210)
            zone = here if here in zones() else "UTC"
            typed.choice("zone", "Time zone", sorted(zones()), zone, width=260)
        show.text("" if typed["spin_at"] == _BY_HAND else _SPINS, quiet=True)
        with show.row("center"):
            label = "Save the times" if times else "Turn the schedule on"
            typed.save(label, save, "The schedule is on.", primary=bool(typed.typed or not times))
            if times:
                action("Turn it off", season.clear_schedule, "The schedule is off.")
            typed.mark()


def _queue(season: HostSeason, shown: HostSnapshot) -> None:
    queued, bank = season.queued_questions, session.games().questions
    show.section("The queue", f"{counted(len(queued), 'question')}, asked from the top, one a day.")
    with st.container():
        for place, each in enumerate(queued, start=1):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                options = (
                    f"{k}: {o}{' ✓' if k in each.correct else ''}" for k, o in each.options.items()
                )
                detail = tag("span", " · ".join(options), css="gm-quiet")
                show.text(tag("b", f"{place}. {each.text} "), detail)
                remove = partial(season.unqueue_question, each.text)
                action("Remove", remove, key=f"unqueue-{place}-{each.text}", type="tertiary")
    days = range(1, shown.day + 1)
    used = {each.text for each in (*queued, *filter(None, map(shown.question, days)))}
    unused = {each.text: each for each in bank if each.text not in used}

    def add() -> None:
        season.queue_question(*question.typed_in(typed))

    with form("queue", "A question to queue", lambda _: question.values(None)) as typed:
        typed.choice(
            "bank",
            "From the question bank",
            list(unused),
            placeholder="Or write your own below",
            then=lambda: typed.type_in(question.values(unused.get(typed["bank"]))),
        )
        question.fields(typed)
        with show.row("center"):
            typed.save("Add it to the queue", add, "Queued.", primary=bool(typed.typed))
            typed.mark()
