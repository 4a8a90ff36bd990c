"""Asking what becomes of answers or votes whose wording is being changed."""

from collections.abc import Mapping, Sequence
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted
from gamemaker.host.rewording import AtStake, origins_of
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import Command
from gamemaker_dashboard.panel.forms import Form

_KEEP, _CLEAR = "Keep them: it means the same", "Clear them: it means something else"


def ask(typed: Form, at_stake: AtStake, choice: str) -> None:
    with st.container():
        if at_stake.changed > at_stake.reworded:
            what = "wording or the cost" if choice == "vote" else "wording"
            label = f"This changes the {what} of {counted(at_stake.changed, choice)} so far"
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


def following(typed: Form, options: Mapping[str, Sequence[Any]], silence: str = "") -> Command:
    """Return what to do as an option is typed, so that all that it carries follows its words.

    `options` gives each letter's fields, words first. The field `silence` holds a letter.
    """

    def origins() -> dict[str, str]:
        words = {key: fields[0] for key, fields in options.items()}
        was = {key: typed.saved.get(name) or "" for key, name in words.items()}
        return origins_of(was, {key: str(typed.typed.get(words[key], was[key])) for key in words})

    before = origins()

    def follow() -> None:
        after = origins()
        for key in (key for key in options if after[key] != before[key]):
            for at, name in enumerate(options[key][1:], start=1):
                carried = (
                    typed.saved[options[after[key]][at]] if after[key] else typed.defaults[name]
                )
                typed.type_in({name: carried})
            if silence and after[key] and after[key] == typed.saved[silence]:
                typed.type_in({silence: key})

    return follow
