"""Creating, choosing, renaming and deleting seasons."""

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.presets import PRESETS
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import counted
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.show import tag

_SEASONS_A_PAGE = 8
_PACES = ["About 6 days for 24 tributes", "Fewer deaths a day: about 9 days"]


def first_visit() -> None:
    show.heading("Gamemaker", "Welcome to the control room")
    show.text(
        tag("span", "Run a fan Hunger Games with real players.", css="gm-large"),
        " Enter the day's choices, see every wheel entry explained, and spin live.",
    )
    mine, demo = st.columns(2)
    with mine.container(key="gm-card-next", height="stretch"):
        show.text(tag("b", "I have tributes waiting"))
        show.text("Name your season, then type, paste or upload its roster.", quiet=True)
        start_button("Start my Games", primary=True)
    with demo.container(key="gm-card-demo", height="stretch"):
        show.text(tag("b", "Show me around first"))
        show.text("Two seasons with invented names: one on Day 3, one finished.", quiet=True)
        demo_button()


def start_button(label: str, *, primary: bool = False) -> None:
    if st.button(label, type="primary" if primary else "secondary"):
        _new_season()


def demo_button() -> None:
    if st.button("Explore the demo"):
        with desk.saving(then="today"), st.spinner("Playing the demo seasons…"):
            desk.choose(desk.games().season(gm.add_demo(desk.games())[-1]))


@st.dialog("A new season")
def _new_season() -> None:
    with st.form("new-season", border=False):
        name = st.text_input("Name", placeholder="The 74th Games", max_chars=LONGEST_NAME)
        preset = st.radio("Pace", list(PRESETS), format_func=PRESETS.__getitem__, captions=_PACES)
        if st.form_submit_button("Create the season", type="primary"):
            with desk.saving(then="roster"):
                desk.choose(desk.games().new_season(name, rules=preset))


def season_card(season: gm.Season, *, chosen: bool) -> None:
    shown = season.revealed()
    key = f"gm-card-{'next-' * chosen}{season.id}"
    with st.container(key=key, horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            show.text(tag("span", shown.name, css="gm-large"))
            on_air = " · ● On air" * (desk.games().broadcast.on_air == shown.name)
            show.text(standing(shown) + on_air, quiet=True)
        label, kind = ("Continue", "primary") if chosen else ("Open", "secondary")
        if st.button(label, key=f"open-{season.id}", type=kind):  # type: ignore[arg-type]
            with desk.saving(then="today" if shown.day else "roster"):
                desk.choose(season)
        if st.button("Rename", key=f"rename-{season.id}", type="tertiary"):
            _rename(season)
        if st.button("Delete", key=f"delete-{season.id}", type="tertiary"):
            _delete(season)


def standing(shown: gm.Snapshot) -> str:
    if shown.victor:
        return f"Won by {shown.victor} on Day {shown.day}"
    if shown.day:
        return f"Day {shown.day}, {len(shown.living)} alive"
    return f"Not started, {counted(len(shown.living), 'tribute')}"


@st.dialog("Rename the season")
def _rename(season: gm.Season) -> None:
    with st.form("rename-season", border=False):
        name = st.text_input("Name", season.name, max_chars=LONGEST_NAME)
        if st.form_submit_button("Save the name", type="primary"):
            with desk.saving("Renamed."):
                season.rename(name)


@st.dialog("Delete this season?")
def _delete(season: gm.Season) -> None:
    show.text(tag("b", season.name), " will be deleted, with its roster and its whole history.")
    show.text("A backup is made first, which you can restore under Backups.", quiet=True)
    with st.container(horizontal=True):
        if st.button("Keep it", type="primary"):
            st.rerun()
        if st.button("Delete it"):
            with desk.saving("The season was deleted."):
                desk.games().delete_season(season.name)


def all_seasons() -> None:
    chosen = desk.chosen()
    if chosen is None:
        return
    season_card(chosen, chosen=True)
    others = [name for name in reversed(desk.games().seasons) if name != chosen.name]
    pages = -(-len(others) // _SEASONS_A_PAGE)
    page = st.pagination(pages) if pages > 1 else 1
    for name in others[(page - 1) * _SEASONS_A_PAGE : page * _SEASONS_A_PAGE]:
        season_card(desk.games().season(name), chosen=False)
    with st.container(horizontal=True):
        start_button("Start a new season")
        demo_button()
