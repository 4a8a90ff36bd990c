"""Lines of the story that have become untrue, each with the line that would replace it."""

from functools import partial

import streamlit as st

from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action

_MOST_SHOWN = 3


def offers(season: HostSeason, shown: HostSnapshot, *, scroll: bool = False) -> None:
    untrue = shown.untrue_lines()
    offered = [each.number for each in untrue if each.offer]

    def take_all() -> None:
        for each in season.untrue_lines():
            if each.number in offered:
                season.retell(each.number)

    with st.container():
        if not untrue:
            return
        heading = f"The story has {counted(len(untrue), 'untrue line')}."
        with show.row("center"):
            show.text(show.tag("b", heading), width="content")
            if scroll:
                show.reveal()
            if offered[1:]:
                label, done = f"Replace all {len(offered)}", "The lines are replaced."
                action(label, take_all, done, key="untrue-all", disabled=shown.drawing)
        for each in untrue[:_MOST_SHOWN]:
            was = f"Day {each.day}: ", show.tag("s", each.line), f" {each.why}"
            key, offer = f"next-untrue-{each.number}", each.offer
            with show.card(key, offer or "Write another under Story, on the Spin page.", *was):
                if offer:
                    take, done = partial(season.retell, each.number), "The line is replaced."
                    action("Use this line", take, done, key=key, disabled=shown.drawing)
