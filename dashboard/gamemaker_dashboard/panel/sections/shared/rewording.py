"""Asking what becomes of answers or votes whose wording is being changed."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted
from gamemaker.views.panel.rewording import AtStake
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form

_KEEP, _CLEAR = "Keep them: it means the same", "Clear them: it means something else"


def ask(typed: Form, at_stake: AtStake, choice: str) -> None:
    with st.container():
        if at_stake.changed > at_stake.reworded:
            label = f"This changes the wording of {counted(at_stake.changed, choice)} so far"
            typed.ask(st.radio, "reworded", label, None, options=[_KEEP, _CLEAR])
        if at_stake.reworded and (
            typed["reworded"] == _KEEP or at_stake.changed == at_stake.reworded
        ):
            show.notice(
                f"Saving clears {counted(at_stake.reworded, choice)} whose option has gone."
            )


def keep(typed: Form, at_stake: AtStake, choice: str) -> bool:
    """Give it what is at stake at this very moment, since a player may have just chosen."""
    if at_stake.changed > at_stake.reworded and typed["reworded"] is None:
        raise gm.RuleError(f"Say what becomes of the {choice}s that were given to the old wording.")
    return bool(typed["reworded"] == _KEEP)
