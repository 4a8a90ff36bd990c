"""One browser tab's place at the panel: its season, and how its commands are saved."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import tidy
from gamemaker.views.audience.view import Showing
from gamemaker.views.panel.games import file_pulse, season_names
from gamemaker.views.panel.season import on_stage
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.routes import STILL_DRAWING
from gamemaker_dashboard.server import runtime

TOAST_SECONDS = 3
_EMPTY_STAGE = Showing({}, math.inf)


@dataclass
class Desk:
    season: gm.Season | None = None
    author: str = ""
    saves: Counter[str] = field(default_factory=Counter)
    toast: str = ""
    toast_at: float = 0.0
    page: str = ""
    visit: dict[str, Any] = field(default_factory=dict)
    """What this tab has been shown since it came to its page."""
    pulse: str = ""
    showing: Showing = _EMPTY_STAGE
    """What is on the season's stage, as of that pulse of the file."""


def desk() -> Desk:
    mine: Desk = st.session_state.setdefault("desk", Desk())
    return mine


def arrive(page: str) -> None:
    mine = desk()
    if page != mine.page:
        mine.page, mine.visit = page, {}


def ask_for_name() -> None:
    """Let each panel give a name, which History then shows. A cookie remembers it."""
    mine, remembered = desk(), unquote(str(st.context.cookies.get("gamemaker-name", "")))
    typed = st.sidebar.text_input(
        "Your name, for History",
        remembered[:LONGEST_NAME],
        LONGEST_NAME,
        key="author",
        placeholder="Optional",
    )
    if (name := tidy(typed)) != mine.author:
        mine.author = name
        mine.season = mine.season and runtime.current().season(mine.season.id, name)


def clashes(form: str, stored: object, what: str, now: str = "This is their version.") -> bool:
    """Say so if someone else changes what a form edits. Return whether that has only just happened.

    A press that was made without knowing of their change must be ignored.
    """
    key = f"{fresh(form)}-{what}"
    first, last = desk().visit.get(key, (stored, stored))
    desk().visit[key] = first, stored
    if stored != first:
        show.notice(f"Someone else has just changed {what}. {now}", "problem")
    return bool(stored != last)


def games() -> gm.Games:
    return runtime.current().games


def choose(season: gm.Season) -> None:
    runtime.current().last_season = season.id
    desk().season = runtime.current().season(season.id, desk().author)


def chosen() -> gm.Season | None:
    """Return this tab's season: its own, else the last chosen, the one on air, or the newest."""
    mine, names = desk(), season_names(games())
    if mine.season is None or mine.season.id not in names:
        on_air = games().broadcast.on_air
        liked = [runtime.current().last_season, *(id_ for id_ in names if names[id_] == on_air)]
        wanted = next((id_ for id_ in [*liked, *reversed(names)] if id_ in names), "")
        mine.season = runtime.current().season(wanted, mine.author)
    return mine.season


def catch_up() -> None:
    """Read the stage once for the whole page."""
    mine = desk()
    # The pulse comes first, so that a write during the reading is noticed afterwards.
    mine.pulse, season = file_pulse(games()), chosen()
    mine.showing = on_stage(season) if season else _EMPTY_STAGE


def open_page(title: str) -> tuple[gm.Season, gm.Snapshot]:
    """Head a page. Return the season to command, and what may be shown of it."""
    season = desk().season
    if season is None:
        show.heading(title.format(day="Today"))
        show.notice("There is no season yet. Start your Games, or explore the demo.")
        navigation.button("seasons", "Go to Seasons")
        st.stop()
    shown = season.revealed()
    show.heading(title.format(day=f"Day {shown.day}" if shown.day else "Today"), shown.name)
    return season, shown


def fresh(name: str) -> str:
    """Return a widget key that changes once `saving(clears=name)` succeeds.

    That empties a form after a save, and only then, and makes a repeated click harmless.
    """
    mine = desk()
    return f"{name}-{mine.season.id if mine.season else ''}-{mine.saves[name]}"


@contextmanager
def saving(done: str = "", *, clears: str = "", then: str = "") -> Iterator[None]:
    """Run commands, then redraw or go to the page `then`. A refusal is shown in place."""
    mine = desk()
    try:
        yield
    except gm.GamemakerError as error:
        spoils = isinstance(error, gm.RuleError) and chosen() and _drawing()
        show.notice(STILL_DRAWING if spoils else str(error), "problem")
        return
    mine.saves[clears] += 1
    mine.toast, mine.toast_at = done, time.time()
    if then:
        navigation.go(then)
    st.rerun()


def _drawing() -> bool:
    season = desk().season
    return season is not None and season.revealed().drawing


def show_toast() -> None:
    mine = desk()
    recent = mine.toast and time.time() - mine.toast_at < TOAST_SECONDS
    # Two names for one animation make it start again for each save.
    css = f"gm-toast gm-toast-{mine.saves.total() % 2}"
    toast = show.tag("p", mine.toast, css=css) if recent else ""
    st.html(show.tag("div", toast, role="status"))
