"""The choices made before a match, at a season's tables and in a friendly game alike."""

from typing import Any

import streamlit as st

from gamemaker.host.loaded_deck import deck_in_use, loaded_deck_name
from gamemaker.training.events import Bot
from gamemaker.training.options import Options
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.server import runtime

BOTS: dict[str, Bot] = {"Easy bot": "easy", "Strong bot": "strong"}
PLAYED_BY: dict[str, Bot | None] = {"A person": None, **BOTS}
_PICKING = ("Players pick", "Deal them")


def played_by(typed: Form, seat: int, bot: Bot | None) -> None:
    label, was = f"Seat {seat} is played by", next(k for k in PLAYED_BY if PLAYED_BY[k] == bot)
    typed.choice(
        ("bot", seat), label, list(PLAYED_BY), was, label_visibility="collapsed", width=130
    )


def ask_for_settings(typed: Form) -> None:
    with st.container(horizontal=True, gap="medium"):
        typed.number("days", "Days", 2)
        typed.ask(st.radio, "pick", "Tribute cards", _PICKING[0], options=_PICKING, horizontal=True)
    with st.expander("Optional rules"):
        for key, field in Options.model_fields.items():
            (typed.tick if isinstance(field.default, bool) else typed.number)(
                key, str(field.title), field.default
            )
    if name := loaded_deck_name(runtime.current().games.store):
        show.text(f"Deck: {name}. Change it under The deck.", quiet=True)


def settings(typed: Form) -> dict[str, Any]:
    """Return the keywords that `seat_tables` and `new_match` share."""
    return {
        "days": typed["days"],
        "pick": typed["pick"] == _PICKING[0],
        "options": {key: typed[key] for key in Options.model_fields},
        "deck": deck_in_use(runtime.current().games.store),
    }
