"""A match in a list of matches."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

import gamemaker as gm
from gamemaker.common.text import listed
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.training import table


def match_card(match: gm.Match, *, is_next: bool, closed: bool = False) -> DeltaGenerator:
    """Show a match with the button that opens it. Return its row, for more buttons."""
    key = f"gm-card-{'next-' * is_next}{match.id}"
    with st.container(key=key, horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            show.text(show.tag("span", match.name, css="gm-large"), f"\u2003{_standing(match)}")
            scored = any(match.approval.values())
            ranked = sorted(match.approval.items(), key=lambda each: -each[1])
            players = (f"{name} ({points})" if scored else name for name, points in ranked)
            show.text(", ".join(players), quiet=True)
        buttons = st.container(horizontal=True, vertical_alignment="center", width="content")
        buttons.button(
            "Look" if match.over or closed else "Play",
            key=f"open-{match.id}",
            type="primary" if is_next else "secondary",
            on_click=table.go_to,
            args=(match,),
        )
    return buttons


def _standing(match: gm.Match) -> str:
    if match.over:
        return f"Won by {listed(match.winners)}"
    return f"Day {match.day}, turn {match.turn}" if match.revision > 1 else "Not started"
