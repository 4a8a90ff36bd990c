"""What sits under the stage: scenes to call up, things to post, and the overrule."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.views.audience.boards import BOARDS
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel import session as desk

_ABOUT_ONE = {"tribute": "Show their entries", "parachute": "Send a parachute"}


def _standing_draws(shown: gm.Snapshot) -> dict[str, str]:
    """Return each draw's sentence by its slot, newest first."""
    standing = (each for each in reversed(shown.history()) if each.slot and not each.voided)
    return {each.slot: f"{each.slot}: {each.sentences[-1]}" for each in standing}


def scenes(season: gm.Season, shown: gm.Snapshot) -> None:
    with st.container(horizontal=True):
        called = [
            scene
            for scene, board in BOARDS.items()
            if scene not in _ABOUT_ONE and st.button(board.title, disabled=shown.drawing)
        ]
    refusal = st.container()
    draws = _standing_draws(shown)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox("One tribute", shown.living)
        called += [s for s, label in _ABOUT_ONE.items() if st.button(label, disabled=shown.drawing)]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        slot = st.selectbox("A past draw", draws, format_func=draws.__getitem__)
        replay = st.button("Replay", disabled=shown.drawing or slot is None)
    if called:
        with refusal, desk.saving():
            season.show(called[0], name)
    if replay and slot:
        with desk.saving():
            season.replay(slot)


def things_to_post(season: gm.Season, shown: gm.Snapshot) -> None:
    show.text("A caption for the day. Story images and clips are saved from the stage.", quiet=True)
    components.copyable(shown.caption(), "the caption")
    if not shown.day:
        return
    wheel = shown.injury_wheel() if shown.next_step.wheel == "injury" else shown.death_wheel()
    if wheel.kind == "death" and not wheel.locked:
        show.text("Lock the death wheel to take it to another spinner.", quiet=True)
        return
    name = f"day-{wheel.day}-{wheel.kind}"
    with st.container(horizontal=True):
        st.download_button(
            f"The {wheel.kind} wheel as a .wheel file", wheel.wheel_file(), f"{name}.wheel"
        )
        st.download_button("As a list of names", wheel.names_text(), f"{name}-wheel.txt")


def overrule(season: gm.Season, shown: gm.Snapshot) -> None:
    draws = _standing_draws(shown)
    fights = f"Day {shown.day}, fight"
    slots = [slot for number, slot in enumerate(draws) if number == 0 or slot.startswith(fights)]
    if not slots:
        show.text("Nothing has been drawn yet.", quiet=True)
        return
    show.text("An overrule voids a draw. It goes on the stream, with your reason.", quiet=True)
    with st.form(f"{desk.fresh('overrule')}-{slots[0]}", border=False, enter_to_submit=False):
        slot = st.selectbox("Draw to overrule", slots, format_func=draws.__getitem__)
        reason = st.text_input("Public reason", max_chars=LONGEST_SENTENCE)
        if st.form_submit_button("Overrule in public", disabled=shown.drawing):
            with desk.saving("The draw is overruled.", clears="overrule"):
                season.overrule(reason, slot)
