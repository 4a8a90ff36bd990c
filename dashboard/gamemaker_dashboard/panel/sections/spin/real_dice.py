"""For a host who rolls or spins elsewhere: typing the result in, and the wheel as a file."""

import streamlit as st

from gamemaker.common.limits import SIDES
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.spin.controls import next_draw


def real_dice(season: HostSeason, shown: HostSnapshot) -> None:
    with st.container():
        _typed_in(season, shown)
    if shown.day:
        navigation.fold("The wheel, for another spinner", _files, shown)


def _typed_in(season: HostSeason, shown: HostSnapshot) -> None:
    step, draw = shown.next_step, next_draw(season, shown) if shown.next_step.wheel else None
    if not draw or progress.wheel_to_lock(shown):
        show.text("When a roll or a spin is next, you can type in one made elsewhere.", quiet=True)
        return
    show.text(f"{step.slot}: type in real dice, or a spin made elsewhere.")
    show.text("Check it first: like any draw, only a public overrule takes it back.", quiet=True)

    def die(name: object, label: str) -> None:
        typed.ask(st.segmented_control, name, label, None, options=range(1, SIDES + 1))

    def record() -> None:
        if step.dice:
            draw([typed.given(number) for number in range(step.dice)])
        else:
            draw(typed.given("landed"), *([typed["severity"]] if step.wheel == "injury" else []))

    with form(step.slot, step.slot) as typed, show.row():
        for number in range(step.dice):
            die(number, f"Die {number + 1}")
        if not step.dice:
            wheel = shown.injury_wheel() if step.wheel == "injury" else shown.death_wheel()
            typed.tribute("landed", "It landed on", wheel.still_on)
        if step.action == "spin_injury":
            die("severity", "Severity die (blank: roll it here)")
        typed.save("Record it", record, disabled=shown.drawing)


def _files(shown: HostSnapshot) -> None:
    wheel = shown.injury_wheel() if shown.next_step.wheel == "injury" else shown.death_wheel()
    if wheel.kind == "death" and not wheel.locked:
        show.text("Lock the death wheel to take it to another spinner.", quiet=True)
        return
    if not wheel.entries:
        show.text(f"Nobody is on today's {wheel.kind} wheel.", quiet=True)
        return
    name = f"day-{wheel.day}-{wheel.kind}"
    with st.container(horizontal=True):
        st.download_button(
            f"The {wheel.kind} wheel as a .wheel file", wheel.wheel_file(), f"{name}.wheel"
        )
        st.download_button("As a list of names", wheel.names_text(), f"{name}-wheel.txt")
