"""The names that the inbox has been taught."""

from functools import partial

import streamlit as st

from gamemaker.host.objects import HostSeason
from gamemaker.services.roster import nicknames, set_nickname
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action


def remembered(season: HostSeason) -> None:
    if not (known := nicknames(season.journal)):
        return
    with st.expander("Remembered nicknames", type="compact"):
        for nickname, tribute in sorted(known.items()):
            with show.row("center"):
                show.text(f"“{nickname}” is {tribute}", quiet=True, width="content")
                action(
                    "Forget",
                    partial(set_nickname, season.journal, nickname, None),
                    f"“{nickname}” is forgotten.",
                    key=f"gm-link-forget-{nickname.encode().hex()}",
                    type="tertiary",
                )
