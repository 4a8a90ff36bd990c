"""A match in a list of matches."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

import gamemaker as gm
from gamemaker.common.text import listed
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.sections.training import table


def match_card(match: gm.Match, *, is_next: bool, closed: bool = False) -> DeltaGenerator:
    """Show a match with the button that opens it. Return its row, for more buttons."""
    scored = any(match.approval.values())
    ranked = sorted(match.approval.items(), key=lambda each: -each[1])
    players = ", ".join(f"{name} ({points})" if scored else name for name, points in ranked)
    with show.card(
        f"{'next-' if is_next else ''}{match.id}", match.name, f"{_standing(match)} · {players}"
    ):
        buttons = st.container(horizontal=True, vertical_alignment="center", width="content")
    with buttons:
        label = "Look" if match.over or closed else "Play"
        action(label, then=table.place_of(match), key=f"open-{match.id}", primary=is_next)
    return buttons


def _standing(match: gm.Match) -> str:
    if match.over:
        return f"Won by {listed(match.winners)}"
    return f"Day {match.day}, turn {match.turn}" if match.revision > 1 else "Not started"
