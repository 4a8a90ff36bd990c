"""Ending a table without playing it here."""

from collections.abc import Sequence

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed
from gamemaker_dashboard.panel import dialogs, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.training.setup import BOTS


def let_bots_finish(label: str, matches: Sequence[gm.Match], key: str = "") -> None:
    def ask(close: dialogs.Close) -> None:
        def play() -> None:
            for match in matches:
                match.play_bots(BOTS[session.live_value("finishing-bot")])
            close()

        names = listed(match.name for match in matches)
        show.text(f"Bots make every move that is left at {names}. This cannot be taken back.")
        st.radio(
            "Who moves", BOTS, captions=["Quick", "Thinks about each move"], key="finishing-bot"
        )
        action("Play to the end", play, "The bots have finished.", primary=True)

    action(label, dialogs.opener("Let bots finish?", ask), key=key)


def type_results(match: gm.Match) -> None:
    def ask(close: dialogs.Close) -> None:
        def save() -> None:
            if blank := [name for seat, name in enumerate(match.players) if typed[seat] is None]:
                raise gm.RuleError(f"Type a number for {listed(blank)}, even if it is 0.")
            match.type_results({name: typed[seat] for seat, name in enumerate(match.players)})
            close()

        show.text(f"Type each player's final approval. This ends {match.name}.")
        with form(f"results-{match.id}", f"The results of {match.name}") as typed:
            for seat, (name, points) in enumerate(match.approval.items()):
                with show.row("center"):
                    label, was = f"Approval of seat {seat + 1}", points if match.over else None
                    typed.number(seat, label, was, label_visibility="collapsed", width=110)
                    show.text(name)
            typed.save("Save the results", save, "The results are saved.", primary=True)

    action(
        "Type in results", dialogs.opener("Results from the real box", ask), key=f"type-{match.id}"
    )
