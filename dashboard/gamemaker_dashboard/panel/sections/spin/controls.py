"""The buttons that draw."""

from collections.abc import Callable
from functools import partial

import gamemaker as gm
from gamemaker.common.text import counted, listed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.absences import absences
from gamemaker.views.host.requests import unfought
from gamemaker.views.host.today import unstaged_roll
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.sections.settings import obs
from gamemaker_dashboard.panel.sections.shared import extras, progress
from gamemaker_dashboard.panel.sections.spin import witness
from gamemaker_dashboard.panel.show import tag


def controls(season: HostSeason, shown: HostSnapshot) -> None:
    step = shown.next_step
    with show.row("center", "gm-controls"):
        if shown.drawing:
            action("Drawing…", disabled=True, width=230)
            action("Skip ahead", season.skip_ahead, type="tertiary")
        elif not step.wheel:
            progress.after_the_last_spin(season, shown)
        elif wheel := progress.wheel_to_lock(shown):
            _lock(season, shown, wheel)
        else:
            action(
                step.words,
                next_draw(season, shown),
                lambda: unstaged_roll(season.revealed().state, step.slot),
                key=step.slot,
                primary=True,
                width=230,
            )
            witness.offer(season, shown)
        if extras.uses(season, "stream"):
            live = session.is_on_air(shown)
            state = tag("span", "● On air" if live else "○ Off air", css="gm-on-air")
            show.text(state, quiet=not live)
            obs.air_button(season)


def before_the_lock(shown: HostSnapshot) -> None:
    """Say how the wheel has changed while this page has been open."""
    visit = session.current().visit
    if shown.drawing or not (wheel := progress.wheel_to_lock(shown)):
        visit.pop("wheel", None)
        return
    if wheel.kind == "injury":
        show.notice(progress.INJURY_LOCK)
    now = wheel.entries
    first = visit.setdefault("wheel", now)
    if changes := [
        f"{name} {first.get(name, 'off')} → {now.get(name, 'off')}"
        for name in first | now
        if now.get(name) != first.get(name)
    ]:
        show.notice(
            f"The wheel has changed while this page was open: {listed(changes)}.", "problem"
        )


def who_is_off(shown: HostSnapshot) -> None:
    if notes := absences(shown.state, shown.next_step.wheel or "death", shown.day):
        show.text(" ".join(notes), quiet=True)


def _lock(season: HostSeason, shown: HostSnapshot, wheel: gm.Wheel) -> None:
    lock = season.lock_deaths if wheel.kind == "death" else season.lock_injuries
    action(
        f"Lock the {wheel.kind} wheel",
        partial(lock, as_shown=wheel),
        f"The {wheel.kind} wheel is locked.",
        key=f"lock-{shown.day}-{wheel.kind}",
        primary=True,
        width=230,
    )
    witness.offer(season, shown)
    progress.missing_orders(shown)


def left_undone(shown: HostSnapshot) -> None:
    """Say what the lock would leave behind, apart from missing orders."""
    if shown.drawing or not (shown.orders_open and shown.next_step.action == "roll_deaths"):
        return
    waiting = sum(each.status == "waiting" for each in shown.requests())
    unsaved = [each.title for each in session.current().unsaved.values() if each.day == shown.day]
    notes = [
        *([f"Not saved, and left out by the lock: {listed(unsaved)}."] if unsaved else []),
        *(
            [f"{counted(waiting, 'request is', 'requests are')} waiting on Today."]
            if waiting
            else []
        ),
        *(
            f"{each.tribute} has yet to fight {each.target}, on Today."
            for each in unfought(shown.state)
        ),
    ]
    if notes:
        show.notice(" ".join(notes))


def next_draw(season: HostSeason, shown: HostSnapshot) -> Callable[..., object]:
    return partial(getattr(season, shown.next_step.action), slot=shown.next_step.slot)
