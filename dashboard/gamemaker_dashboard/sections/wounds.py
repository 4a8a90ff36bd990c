"""Open wounds, and treating them."""

import streamlit as st

import gamemaker as gm
from gamemaker.arena.sentences import items_in_words
from gamemaker.arena.status import Tribute, Wound
from gamemaker_dashboard import desk, show
from gamemaker_dashboard.show import tag


def wounds(season: gm.Season, shown: gm.Snapshot) -> None:
    hurt = [(each, wound) for each in shown.tributes() if not each.left for wound in each.wounds]
    if not hurt:
        show.text("Nobody has an open wound.", quiet=True)
    for tribute, wound in hurt:
        _wound(season, shown, tribute, wound)


def _wound(season: gm.Season, shown: gm.Snapshot, tribute: Tribute, wound: Wound) -> None:
    key = f"wound-{tribute.id}-{wound.day}"
    with st.container(key=f"gm-card-{key}", horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            show.text(tag("b", tribute.name), f": {wound.severity} wound from Day {wound.day}")
            pack = items_in_words(tribute.pack) or "empty"
            show.text(f"Needs {wound.needs}. Pack: {pack}.", quiet=True)
        if st.button("Treat", key=key, disabled=not shown.orders_open):
            with desk.saving(f"{tribute.name} is treated."):
                season.treat(tribute.name, wound.day)
