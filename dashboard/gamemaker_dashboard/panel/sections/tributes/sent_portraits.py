"""The portraits that players have sent, for the host to approve or decline."""

from functools import partial

import streamlit as st

from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason
from gamemaker.services import sent_portraits
from gamemaker.views.audience.look import inlined
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import PORTRAITS
from gamemaker_dashboard.panel.show import tag

CARD_WIDTH = 145


def reminder(season: HostSeason) -> None:
    """It shows no picture, since the page may be on stream."""
    with st.container(width="content"):
        if count := sent_portraits.count(season.journal):
            navigation.link(f"{counted(count, 'portrait')} to approve", PORTRAITS)


def face(image: bytes, description: str) -> None:
    st.html(tag("img", src=inlined(image), alt=description, css="gm-portrait"))


def to_approve(season: HostSeason) -> None:
    if not (waiting := sent_portraits.waiting(season.journal)):
        return
    answer, names = partial(sent_portraits.answer, season.journal), [*waiting]
    show.section("Sent by players", "Nobody else sees one until you approve it.")
    seen = {names[at]: waiting[names[at]] for at in show.some_rows(len(names), "sent")}
    with st.container(horizontal=True):
        for name, image in seen.items():
            with st.container(width=CARD_WIDTH, gap="xxsmall"):
                face(image, f"Sent by {name}")
                show.text(name)
                for label, accept in {"Approve": True, "Decline": False}.items():
                    action(
                        label,
                        partial(answer, {name: image}, accept=accept),
                        f"{name} has a portrait." if accept else "Declined. Their page says so.",
                        # A picture that has just been swapped gets a button of its own.
                        key=f"{label}-{name}-{hash(image)}",
                        width="stretch",
                    )
    if len(seen) > 1:
        done = f"{counted(len(seen), 'portrait')} approved."
        key = f"approve-{hash(tuple(seen.items()))}"
        action(f"Approve all {len(seen)}", partial(answer, seen, accept=True), done, key=key)
    show.section("Your own pictures")
