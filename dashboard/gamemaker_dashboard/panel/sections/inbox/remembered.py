"""The names that the inbox has been taught."""

from functools import partial

import streamlit as st

from gamemaker.host.objects import HostSeason
from gamemaker.inbox.intake import forget_name, remembered_names
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action


def names(season: HostSeason) -> None:
    if not (known := remembered_names(season.journal)):
        return
    with st.expander("Remembered names", type="compact"):
        for written, tribute in sorted(known.items()):
            with show.row("center"):
                show.text(
                    f"“{written}” is {tribute or 'not a player'}", quiet=True, width="content"
                )
                action(
                    "Forget",
                    partial(forget_name, season.journal, written),
                    f"“{written}” is forgotten.",
                    key=f"gm-link-forget-{written.encode().hex()}",
                    type="tertiary",
                )
