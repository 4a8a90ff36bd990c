"""The buttons that draw."""

from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import SIDES
from gamemaker.common.text import counted, listed
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.sections.shared import progress


def needs_lock(shown: gm.Snapshot) -> bool:
    return shown.next_step.action == "roll_deaths" and shown.orders_open


def controls(season: gm.Season, shown: gm.Snapshot) -> None:
    step = shown.next_step
    with st.container(horizontal=True, vertical_alignment="center", key="gm-controls"):
        if shown.drawing:
            st.button("Drawing…", disabled=True, width=230)
            if st.button("Skip ahead", type="tertiary"):
                with desk.saving():
                    season.skip_ahead()
        elif shown.victor:
            navigation.button("review", "See the review")
        elif step.action == "start_day":
            progress.start_day_button(season, shown)
        elif needs_lock(shown):
            _lock(season, shown)
        elif st.button(step.words, type="primary", key=f"{season.id} {step.slot}", width=230):
            _draw(season, shown)
        live = desk.games().broadcast.on_air == shown.name
        show.text(
            show.tag("span", "● On air" if live else "○ Off air", css="gm-on-air"), quiet=not live
        )


def wheel_last_shown() -> gm.Wheel | None:
    """Return the unlocked death wheel that this tab had in view when a button was pressed."""
    wheel: gm.Wheel | None = desk.desk().visit.get("wheel-before")
    return wheel


def before_the_lock(shown: gm.Snapshot) -> None:
    """Say how the wheel has changed while this page has been open."""
    visit = desk.desk().visit
    if shown.drawing or not needs_lock(shown):
        for key in ("wheel-first", "wheel-before", "wheel-now"):
            visit.pop(key, None)
        return
    wheel = shown.death_wheel()
    visit["wheel-before"], visit["wheel-now"] = visit.get("wheel-now", wheel), wheel
    first, now = visit.setdefault("wheel-first", wheel).entries, wheel.entries
    if changes := [
        f"{n} {was} → {now.get(n, 'out')}" for n, was in first.items() if now.get(n) != was
    ]:
        show.notice(
            f"The wheel has changed while this page was open: {listed(changes)}.", "problem"
        )


def _lock(season: gm.Season, shown: gm.Snapshot) -> None:
    if st.button("Lock the death wheel", type="primary", key=f"lock-{shown.day}", width=230):
        with desk.saving("The death wheel is locked."):
            season.lock_deaths(as_shown=wheel_last_shown())
    if silent := shown.unreported():
        with st.popover(f"{counted(len(silent), 'tribute')} unreported", icon=":material/warning:"):
            progress.unreported(shown)
    navigation.button("today", "Back to Today", primary=False)


def _draw(season: gm.Season, shown: gm.Snapshot, *typed: Any) -> None:
    step = shown.next_step
    with desk.saving(clears="typed"):
        getattr(season, step.action)(*typed, slot=step.slot)


def typed_in(season: gm.Season, shown: gm.Snapshot) -> None:
    step = shown.next_step
    if not step.wheel or needs_lock(shown):
        show.text("When a roll or a spin is next, you can type in one made elsewhere.", quiet=True)
        return
    show.text(f"{step.slot}: type in real dice, or a spin made elsewhere.")
    show.text("Check it first: like any draw, only a public overrule takes it back.", quiet=True)
    with st.form(f"{desk.fresh('typed')}-{step.slot}", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            typed = _dice(step.dice) if step.dice else _landing(shown)
            pressed = st.form_submit_button("Record it", disabled=shown.drawing)
        if pressed and typed[0] is None:
            show.notice("Something is blank. Fill in what was thrown.", "problem")
        elif pressed:
            _draw(season, shown, *typed)


def _die(label: str) -> int | None:
    return st.segmented_control(label, range(1, SIDES + 1))


def _dice(count: int) -> list[Any]:
    dice = [_die(f"Die {number + 1}") for number in range(count)]
    return [None if None in dice else dice]


def _landing(shown: gm.Snapshot) -> list[Any]:
    injury = shown.next_step.wheel == "injury"
    names = list(shown.injury_wheel().entries) if injury else shown.living
    landed = st.selectbox("It landed on", names, None, placeholder="Choose a tribute")
    return [landed, _die("Severity die (blank: roll it here)")] if injury else [landed]
