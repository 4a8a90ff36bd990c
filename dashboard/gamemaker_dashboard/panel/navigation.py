"""The pages, in the order of a host's day, and the ways between them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import NOWHERE, Draft, Place


class Stop(NamedTuple):
    group: str
    title: str
    icon: str


DAILY, SET_UP, PAST, GENERAL = "Each day", "Set up", "Looking back", "Your games"
HOME = "seasons"
PAGES = {
    "today": Stop(DAILY, "Today", "wb_twilight"),
    "sponsors": Stop(DAILY, "Sponsors", "paragliding"),
    "odds": Stop(DAILY, "Wheel odds", "bar_chart"),
    "spin": Stop(DAILY, "Spin", "motion_photos_on"),
    "posts": Stop(DAILY, "Posts", "photo_library"),
    "tributes": Stop(SET_UP, "Tributes", "groups"),
    "rules": Stop(SET_UP, "Rules", "gavel"),
    "training": Stop(SET_UP, "Training Days", "playing_cards"),
    "history": Stop(PAST, "History", "history"),
    "review": Stop(PAST, "Review", "insights"),
    HOME: Stop(GENERAL, "Seasons", "trophy"),
    "settings": Stop(GENERAL, "Settings", "settings"),
}


def script(page: str) -> Path:
    return Path(str(files("gamemaker_pages") / f"{page}.py"))


def _page(page: str) -> st.Page:
    stop = PAGES[page]
    icon = f":material/{stop.icon}:"
    return st.Page(script(page), title=stop.title, icon=icon, url_path=page, default=page == HOME)


def menu() -> st.Page:
    groups: dict[str, list[st.Page]] = {}
    for page, stop in PAGES.items():
        groups.setdefault(stop.group, []).append(_page(page))
    return st.navigation(groups, expanded=True)


def arrive(page: st.Page) -> None:
    """Go where the latest command leads, or else settle on this page."""
    mine, here = session.current(), page.url_path or HOME
    wanted, mine.redrawn_page = mine.going_to.page if mine.going_to else mine.redrawn_page, ""
    if wanted not in ("", here):
        st.switch_page(_page(wanted))
    if here != mine.place.page:
        mine.visit, mine.dialog = {}, None
    mine.place, mine.led_to, mine.going_to = Place(here), mine.going_to or NOWHERE, None


def button(page: str, label: str, *, primary: bool = True) -> None:
    action(label, then=Place(page), primary=primary)


def open_page(title: str) -> tuple[HostSeason, HostSnapshot]:
    """Head a page. Return the season to command, and what may be shown of it."""
    season, shown = session.current().season, session.current().shown
    if season is None or shown is None:
        show.heading(title.format(day="Today"))
        show.notice("There is no season yet. Start your Games, or explore the demo.")
        button(HOME, "Go to Seasons")
        st.stop()
    show.heading(title.format(day=f"Day {shown.day}" if shown.day else "Today"), shown.name)
    return season, shown


def tabs(parts: Mapping[str, Callable[..., object]], *arguments: Any) -> None:
    """Show tabs. Only the open one is run, which keeps a page quick."""
    mine, key = session.current(), f"tabs-{next(iter(parts))}"
    around = mine.place
    if mine.led_to.tab in parts:
        st.session_state[key] = mine.led_to.tab
    for tab, title in zip(st.tabs(list(parts), key=key, on_change="rerun"), parts, strict=True):
        if tab.open:
            mine.place = replace(mine.place, tab=title)
            with tab:
                parts[title](*arguments)
    mine.place = around


def stacked(*parts: Callable[..., object]) -> Callable[..., None]:
    """Return one tab's content that is made of these parts."""

    def whole(*arguments: Any) -> None:
        for part in parts:
            with st.container():
                part(*arguments)

    return whole


def unsaved_list() -> None:
    """List the drafts of every page, each with the way back to it."""
    shown = session.current().shown
    open_day = shown.day if shown and shown.orders_open else None
    if unsaved := session.current().unsaved:
        show.text(show.tag("span", "● Still to save", css="gm-above"))
    for name, draft in unsaved.items():
        with st.container(horizontal=True, horizontal_alignment="distribute", gap=None):
            if draft.until_day_one and shown and shown.day:
                _too_late(draft, "Day 1 was started without this.")
            elif draft.day in (None, open_day):
                action(draft.title, then=draft.place, key=f"return-{name}", type="tertiary")
            else:
                cure = "Enter it as a correction, in History."
                _too_late(draft, f"Day {draft.day} was locked without this. {cure}")
            action("Discard", draft.discard, key=f"drop-{name}", type="tertiary")


def _too_late(draft: Draft, why: str) -> None:
    with st.popover(draft.title, type="tertiary"):
        show.text(why)
        if words := [value for value in draft.typed.values() if isinstance(value, str)]:
            st.code("\n".join(words), language=None, wrap_lines=True)
