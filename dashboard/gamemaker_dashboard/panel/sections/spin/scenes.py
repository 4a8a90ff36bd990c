"""The stage, and the scenes that a host can call up on it."""

from functools import partial

import streamlit as st

from gamemaker.common.limits import LONGEST_SPIN, SHORTEST_SPIN
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.audience.boards import BOARDS, closed_scenes
from gamemaker.views.audience.clips import choices
from gamemaker.views.audience.cues import slices
from gamemaker_dashboard.panel import components, navigation, session, show
from gamemaker_dashboard.panel.actions import Command, action
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form

_OPENED_ON = "the scene at arrival"
_PLAYS = "how many draws were played from here"
_ABOUT_ONE = {"tribute": "Show their entries", "parachute": "Send a parachute"}


def standing_draws(shown: HostSnapshot) -> dict[str, str]:
    """Return each draw's sentence by its slot, newest first."""
    standing = (each for each in reversed(shown.history()) if each.slot and not each.voided)
    return {each.slot: f"{each.slot}: {each.sentences[-1]}" for each in standing}


def stage(shown: HostSnapshot) -> None:
    """The page opens on the next wheel, though the audience sees that only once it is locked."""
    mine, kind = session.current(), shown.next_step.wheel
    scene = mine.showing.view["scene"]
    unchanged = mine.visit.setdefault(_OPENED_ON, None if shown.drawing else scene) == scene
    if not (unchanged and kind and shown.state.today.rounds[kind].lines is None):
        components.stage(plays=mine.visit.get(_PLAYS, 0))
        return
    ids = {each.name: each.id for each in shown.tributes()}
    entries = (shown.injury_wheel() if kind == "injury" else shown.death_wheel()).entries
    wheel = {"kind": "wheel", "wheel": kind, "title": f"{kind.capitalize()} wheel"}
    components.stage(preview=wheel | {"slices": slices({ids[n]: entries[n] for n in entries})})
    show.text("Only you see this wheel until it is locked.", quiet=True)


def scenes(season: HostSeason, shown: HostSnapshot) -> None:
    visit, closed = session.current().visit, closed_scenes(shown.state)

    def call(label: str, command: Command, *, plays: bool = False) -> None:
        def put_on_stage() -> None:
            command()
            visit[_OPENED_ON] = None
            visit[_PLAYS] = visit.get(_PLAYS, 0) + plays

        action(label, put_on_stage, disabled=shown.drawing)

    def about_one(scene: str) -> None:
        season.show(scene, session.live_value("on-stage"))

    with st.container(horizontal=True):
        for scene, board in BOARDS.items():
            if scene not in (*_ABOUT_ONE, *closed):
                call(board.title, partial(season.show, scene))
        call("Practice spin", season.practice_spin, plays=True)
    with show.row():
        st.selectbox("One tribute", shown.living, key="on-stage", width=320)
        for scene in (each for each in _ABOUT_ONE if each not in closed):
            call(_ABOUT_ONE[scene], partial(about_one, scene))
    staged = {each["slot"] for each in choices(shown.entries, shown.state)}
    if draws := {slot: words for slot, words in standing_draws(shown).items() if slot in staged}:
        with show.row():
            key = f"replay-{len(draws)}"
            st.selectbox("A past draw", draws, format_func=draws.__getitem__, key=key)
            call("Replay", lambda: season.replay(session.live_value(key)), plays=True)
    navigation.fold("Sound and spin length", _show_settings)


def _show_settings() -> None:
    broadcast, listen = session.games().broadcast, "Listen for ticks, the cannon and the anthem."

    def stored(_: HostSnapshot) -> Values:
        return {"muted": broadcast.muted, "spin_seconds": int(broadcast.spin_seconds)}

    with form("show", "The show's settings", stored) as typed:
        typed.save_each_edit(partial(setattr, broadcast))
        typed.ask(st.toggle, "muted", "Mute every stage", False)
        lengths = {"min_value": SHORTEST_SPIN, "max_value": LONGEST_SPIN, "format": "%d s"}
        typed.ask(st.slider, "spin_seconds", "Spin length", SHORTEST_SPIN, **lengths)
    action("Sound check", broadcast.sound_check, listen, disabled=broadcast.muted)
