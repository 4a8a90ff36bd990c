"""Holding the reaping. Its show is on Spin."""

import streamlit as st

from gamemaker.arena.rules.reaping import REAPING, USUAL_SIZE, next_slot
from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.services.sign_ups import waiting
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.settings import obs
from gamemaker_dashboard.panel.sections.shared import discord, extras


def control(season: HostSeason, shown: HostSnapshot, *, is_next: bool) -> None:
    if shown.day or not (names := len(waiting(season.journal, shown.state))):
        return
    has, slot = len(shown.living), next_slot(shown.state, REAPING)
    is_first = slot == REAPING
    is_next &= is_first
    about = ["Each has the same chance. It plays on stage, and can be taken back only in public."]
    about += [f"{counted(has, 'tribute is', 'tributes are')} already in."] if has else []
    if is_first:
        discord.follows_another(season)
    with form("reap", "The reaping", folded="" if is_first else "Reap more tributes") as typed:
        title = f"{counted(names, 'name is', 'names are')} in the bowl"
        with show.card("next-reaping" if is_next else "reaping", title, " ".join(about)):
            usual = USUAL_SIZE if is_first and has < USUAL_SIZE else has + 1
            with st.container(horizontal=True, vertical_alignment="bottom", width="content"):
                size = typed.number("size", "Tributes in all", usual, width=140)
                typed.save(
                    "Hold the reaping",
                    lambda: season.reap(typed.given("size"), slot=slot),
                    key=slot,
                    primary=is_next and has < (size or 0) <= has + names,
                    then=Place("spin"),
                )
        if extras.uses(season, "stream") and not session.is_on_air(season):
            with show.row("center"):
                show.text("○ Off air, so viewers would miss it.", quiet=True, width="content")
                obs.air_button(season)
