"""What sits under the stage: scenes to call up, and the overrule."""

from functools import partial

import streamlit as st

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import listed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.audience.boards import BOARDS, closed_scenes
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import form

_ABOUT_ONE = {"tribute": "Show their entries", "parachute": "Send a parachute"}


def _standing_draws(shown: HostSnapshot) -> dict[str, str]:
    """Return each draw's sentence by its slot, newest first."""
    standing = (each for each in reversed(shown.history()) if each.slot and not each.voided)
    return {each.slot: f"{each.slot}: {each.sentences[-1]}" for each in standing}


def _when_they_open(closed: dict[str, str], shown: HostSnapshot) -> str:
    if shown.drawing:
        return "Scenes open again once this draw has been revealed."
    if shown.victor:
        return "The Games are over, so the greyed scenes have nothing to show."
    waiting: dict[str, list[str]] = {}
    for scene, opens in closed.items():
        waiting.setdefault(opens, []).append(f"“{_ABOUT_ONE.get(scene, BOARDS[scene].title)}”")
    return " ".join(
        f"{listed(labels)} {'opens' if len(labels) == 1 else 'open'} {opens}."
        for opens, labels in waiting.items()
    )


def scenes(season: HostSeason, shown: HostSnapshot) -> None:
    def about_one(scene: str) -> None:
        season.show(scene, session.live_value("on-stage"))

    closed = closed_scenes(shown.state)
    with st.container(horizontal=True):
        for scene, board in BOARDS.items():
            if scene not in _ABOUT_ONE:
                off = shown.drawing or scene in closed
                action(board.title, partial(season.show, scene), disabled=off)
    show.text(_when_they_open(closed, shown), quiet=True)
    with show.row():
        st.selectbox("One tribute", shown.living, key="on-stage")
        for scene, label in _ABOUT_ONE.items():
            action(label, partial(about_one, scene), disabled=shown.drawing or scene in closed)
    with show.row():
        draws = _standing_draws(shown)
        key = f"replay-{len(draws)}"
        slot = st.selectbox("A past draw", draws, format_func=draws.__getitem__, key=key)
        action(
            "Replay",
            lambda: season.replay(session.live_value(key)),
            disabled=shown.drawing or not slot,
        )


def overrule(season: HostSeason, shown: HostSnapshot) -> None:
    draws, fights = _standing_draws(shown), f"Day {shown.day}, fight"
    slots = {s: draws[s] for number, s in enumerate(draws) if number == 0 or s.startswith(fights)}
    if not slots:
        show.text("Nothing has been drawn yet.", quiet=True)
        return
    show.text("An overrule voids a draw. It goes on the stream, with your reason.", quiet=True)
    with form("overrule", "An overrule") as typed:
        latest = next(iter(slots))
        typed.choice("slot", "Draw to overrule", slots, latest)
        typed.text("reason", "Why, in public", LONGEST_SENTENCE)
        typed.save(
            "Overrule in public",
            lambda: season.overrule(typed["reason"], typed.given("slot")),
            "The draw is overruled.",
            key=latest,
            disabled=shown.drawing,
        )
