"""The pages, in the order of a host's day, and the ways between them."""

import tomllib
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
from gamemaker_dashboard.panel.show import tag


class MenuEntry(NamedTuple):
    group: str
    title: str
    icon: str


Parts = dict[str, Callable[..., object]]
DAILY, SET_UP, PAST, GENERAL = "Each day", "Set up", "Looking back", "Your games"
HOME = "seasons"
PAGES = {
    "today": MenuEntry(DAILY, "Today", "wb_twilight"),
    "sponsors": MenuEntry(DAILY, "Sponsors", "paragliding"),
    "odds": MenuEntry(DAILY, "Wheel odds", "bar_chart"),
    "spin": MenuEntry(DAILY, "Spin", "motion_photos_on"),
    "posts": MenuEntry(DAILY, "Posts", "photo_library"),
    "tributes": MenuEntry(SET_UP, "Tributes", "groups"),
    "rules": MenuEntry(SET_UP, "Rules", "gavel"),
    "training": MenuEntry(SET_UP, "Training Days", "playing_cards"),
    "history": MenuEntry(PAST, "History", "history"),
    "review": MenuEntry(PAST, "Review", "insights"),
    HOME: MenuEntry(GENERAL, "Seasons", "trophy"),
    "settings": MenuEntry(GENERAL, "Settings", "settings"),
}
_HELP = tomllib.loads(Path(__file__).with_name("help.toml").read_text("utf-8"))


def script(page: str) -> Path:
    return Path(str(files("gamemaker_pages") / f"{page}.py"))


def _page(page: str) -> st.Page:
    entry = PAGES[page]
    icon = f":material/{entry.icon}:"
    return st.Page(script(page), title=entry.title, icon=icon, url_path=page, default=page == HOME)


def menu() -> st.Page:
    groups: dict[str, list[st.Page]] = {}
    for page, entry in PAGES.items():
        groups.setdefault(entry.group, []).append(_page(page))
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


def link(label: str, place: Place, **button: Any) -> None:
    """Point the way to a job that has its place elsewhere."""
    action(label, then=place, type="tertiary", icon=":material/arrow_forward:", **button)


def heading(title: str, above: str = "") -> None:
    with st.container(key="gm-head"):
        st.html(tag("div", tag("p", above, css="gm-above"), tag("h1", title), css="gm-heading"))
        with st.popover("Help", icon=":material/help:", type="tertiary", key="gm-help"):
            pairs = _HELP[session.current().place.page].items()
            parts = (
                part for topic, words in pairs for part in (tag("dt", topic), tag("dd", words))
            )
            st.html(tag("dl", *parts, css="gm-help"))


def open_page(title: str) -> tuple[HostSeason, HostSnapshot]:
    """Head a page. Return the season to command, and what may be shown of it."""
    season, shown = session.current().season, session.current().shown
    if season is None or shown is None:
        heading(title.format(day="Today"))
        show.notice("There is no season yet. Start your Games, or explore the demo.")
        button(HOME, "Go to Seasons")
        st.stop()
    heading(title.format(day=f"Day {shown.day}" if shown.day else "Today"), shown.name)
    return season, shown


def tabs(parts: Mapping[str, Callable[..., object]], *arguments: Any, start: str = "") -> None:
    """Show tabs, if there is a choice. Only the open one is run, which keeps a page quick."""
    mine, first = session.current(), next(iter(parts))
    around, key = mine.place, f"tabs-{first}"
    if len(parts) == 1:
        parts[first](*arguments)
        return
    if mine.led_to.tab in parts:
        st.session_state[key] = mine.led_to.tab
    elif start:
        st.session_state.setdefault(key, start)
    for tab, title in zip(st.tabs(list(parts), key=key, on_change="rerun"), parts, strict=True):
        if tab.open:
            mine.place = replace(mine.place, tab=title)
            with tab:
                parts[title](*arguments)
    mine.place = around


def fold(label: str, part: Callable[..., object], *arguments: Any) -> None:
    """Fold a rare job away. It is run only while open, and a place names it among its subjects."""
    mine, key = session.current(), f"fold-{label}"
    around, led_here = mine.place, label in mine.led_to.subjects
    has_a_draft = any(label in each.place.subjects for each in mine.unsaved.values())
    if led_here or (has_a_draft and key not in st.session_state):
        st.session_state[key] = True
    with (box := st.expander(label, key=key, on_change="rerun")):
        if box.open:
            mine.place = replace(around, subjects={**around.subjects, label: True})
            with st.container():
                part(*arguments)
            if led_here:
                show.reveal()
    mine.place = around


def unsaved_list() -> None:
    """List the drafts of every page, each with the way back to it."""
    shown = session.current().shown
    open_day = shown.day if shown and shown.orders_open else None
    if unsaved := session.current().unsaved:
        show.text(tag("span", "● Still to save", css="gm-above"))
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
