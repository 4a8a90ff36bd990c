"""The pages, in the order of a host's calendar."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import streamlit as st


class Stop(NamedTuple):
    group: str
    title: str
    icon: str


BEFORE, DURING, AFTER = "Before the Games", "In the arena", "Looking back"
HOME = "seasons"
PAGES = {
    HOME: Stop(BEFORE, "Seasons", "trophy"),
    "roster": Stop(BEFORE, "Roster and rules", "groups"),
    "training": Stop(BEFORE, "Training Days", "playing_cards"),
    "broadcast": Stop(BEFORE, "Broadcast", "podcasts"),
    "today": Stop(DURING, "Today", "wb_twilight"),
    "sponsors": Stop(DURING, "Sponsors", "paragliding"),
    "odds": Stop(DURING, "Wheel odds", "bar_chart"),
    "spin": Stop(DURING, "Spin", "motion_photos_on"),
    "history": Stop(AFTER, "History", "history"),
    "review": Stop(AFTER, "Review", "insights"),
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


def go(page: str) -> None:
    st.switch_page(_page(page))


def button(page: str, label: str, *, primary: bool = True) -> None:
    if st.button(label, type="primary" if primary else "secondary"):
        go(page)
