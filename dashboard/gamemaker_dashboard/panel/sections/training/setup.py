"""The choices made before a match, at a season's tables and in a friendly game alike."""

from typing import Any

import streamlit as st

from gamemaker.common.limits import MOST_DAYS, MOST_TURNS
from gamemaker.training.events import Bot
from gamemaker.training.options import Options
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.training import deck

BOTS: dict[str, Bot] = {"Easy bot": "easy", "Strong bot": "strong"}
_PLAYED_BY: dict[str, Bot | None] = {"A person": None, **BOTS}
_PICKING = {"Players pick": True, "Deal them": False}


def played_by(seat: int, bot: Bot | None) -> Bot | None:
    label, index = f"Seat {seat} is played by", list(_PLAYED_BY.values()).index(bot)
    chosen = st.selectbox(label, list(_PLAYED_BY), index, label_visibility="collapsed", width=130)
    return _PLAYED_BY[chosen]


def settings() -> dict[str, Any]:
    """Ask for the keywords that `seat_tables` and `new_match` share."""
    with st.container(horizontal=True, gap="medium"):
        days = st.number_input("Days", 1, MOST_DAYS, 2, width=140)
        pick = _PICKING[st.radio("Tribute cards", list(_PICKING), horizontal=True)]
    options: dict[str, object] = {}
    with st.expander("Optional rules"):
        for key, field in Options.model_fields.items():
            if isinstance(field.default, bool):
                options[key] = st.checkbox(str(field.title))
            else:
                options[key] = st.number_input(str(field.title), 1, MOST_TURNS, width=200)
    name, cards = deck.in_use()
    show.text(f"Deck: {name}. Change it under The deck.", quiet=True)
    return {"days": days, "pick": pick, "options": options, "deck": cards}
