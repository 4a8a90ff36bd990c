"""The three ways to a training score: rolled, typed or played for."""

from functools import partial

import streamlit as st

from gamemaker.arena.rules.reaping import SCORES, next_slot
from gamemaker.arena.rules.steps import without_a_score
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.actions import Command, action
from gamemaker_dashboard.panel.drafts import Draft
from gamemaker_dashboard.panel.forms import form


def three_ways(season: HostSeason, shown: HostSnapshot, editor: Draft) -> None:
    """`editor` is the draft of the roster's table."""
    if not (unscored := without_a_score(shown.state)):
        return
    cells = {(shown.tribute(name).id, "training_score") for name in unscored}

    def filling(command: Command) -> None:
        command()
        # A refused score would otherwise clash with this one, as if it were a co-host's.
        editor.drop(*cells & editor.typed.keys())

    def give_all() -> None:
        with season.together():
            for name in without_a_score(season.state):
                season.edit_tribute(name, training_score=typed.given("score"))

    show.text(f"{len(unscored)} without a training score.")
    rolling, typing, playing = st.columns(3, border=True)
    with rolling:
        _way("Roll", "Two dice each, in secret.")
        roll = partial(season.roll_scores, slot=next_slot(shown.state, SCORES))
        action("Roll the scores", partial(filling, roll), "The scores are rolled.")
    with typing, form("scores", "A score for all", until_day_one=True) as typed:
        _way("Type", "Below, or one for all.")
        with show.row():
            typed.number("score", "Score", 7, width=64, label_visibility="collapsed")
            typed.save("Give this score", partial(filling, give_all), "Scores saved.", enter=True)
    with playing:
        _way("Play", "A card game.")
        navigation.button("training", "Play Training Days", primary=False)


def _way(title: str, detail: str) -> None:
    with st.container(gap=None):
        show.text(show.tag("span", title, css="gm-large"))
        show.text(detail, quiet=True)
