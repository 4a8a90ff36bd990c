"""Creating, choosing, renaming and deleting seasons."""

from contextlib import suppress
from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.presets import PRESETS
from gamemaker.common.text import counted
from gamemaker.errors import DamagedError
from gamemaker.host.games_file import season_names
from gamemaker.host.objects import HostSeason, HostSnapshot, season_by_id
from gamemaker.services.next_season import next_name
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import extras, next_season
from gamemaker_dashboard.panel.sections.shared.progress import winners
from gamemaker_dashboard.panel.show import tag

_SEASONS_A_PAGE = 8
_FROM_A_FILE = "file"
_RULES = PRESETS | {_FROM_A_FILE: "From a rules file"}
_PACES = [
    "About 6 days for 24 tributes",
    "Fewer deaths a day: about 9 days",
    "Up to 2 deaths a day after the Bloodbath: about 15 days",
    "One that you saved, or that another host shared",
]


def first_visit() -> None:
    navigation.heading("Gamemaker", "Welcome to the control room")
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


def standing(shown: HostSnapshot) -> str:
    if shown.victor:
        return f"Won by {winners(shown)} on Day {shown.day}"
    if shown.day:
        return f"Day {shown.day}, {len(shown.living)} alive"
    return f"Not started, {counted(len(shown.living), 'tribute')}"


def start_button(label: str, *, primary: bool = False) -> None:
    action(label, dialogs.opener("A new season", _new_season), primary=primary)


def demo_button() -> None:
    mine, games = session.current(), session.games()
    action(
        "Explore the demo",
        lambda: mine.choose(games.season(gm.add_demo(games)[-1])),
        then=Place("today"),
    )


def _new_season(close: dialogs.Close) -> None:
    def create() -> None:
        if typed["pace"] == _FROM_A_FILE and not typed["file"]:
            raise gm.RuleError("There is no rules file yet. Choose one first.")
        rules = typed["file"].getvalue() if typed["pace"] == _FROM_A_FILE else typed["pace"]
        created = games.new_season(typed["name"], rules=rules)
        mine.choose(season := games.season(created.name))
        season.change_preferences(orders_from=typed["orders"], extras={"stream": typed["stream"]})
        close()

    mine, games = session.current(), session.games()
    with form("new-season", "A new season") as typed:
        typed.text("name", "Name", placeholder="The 74th Games")
        paces = {"options": list(_RULES), "format_func": _RULES.get, "captions": _PACES}
        if typed.ask(st.radio, "pace", "Rules", next(iter(_RULES)), **paces) == _FROM_A_FILE:
            typed.file("file", "Rules file")
        ways = extras.ORDERS_FROM
        typed.ask(
            st.radio, "orders", extras.WHERE_FROM, "messages", options=ways, format_func=ways.get
        )
        typed.tick("stream", extras.STREAMING)
        show.text("You can change these later, in Rules and Settings.", quiet=True)
        typed.save("Create the season", create, primary=True, enter=True, then=Place("tributes"))


def _rename(season: HostSeason, close: dialogs.Close) -> None:
    with form(f"rename-{season.id}", "A season's name", lambda _: {"name": season.name}) as typed:
        typed.text("name", "Name")
        rename = dialogs.closing(lambda: season.rename(typed["name"]), close)
        typed.save("Save the name", rename, "Renamed.", primary=True, enter=True)


def _card(season: HostSeason, shown: HostSnapshot, *, chosen: bool) -> None:
    games, id_ = session.games(), season.id
    on_air = " · ● On air" if games.broadcast.on_air == shown.name else ""
    with show.card(f"{'next-' if chosen else ''}{id_}", shown.name, standing(shown) + on_air):
        action(
            "Continue" if chosen else "Open",
            partial(session.current().choose, season),
            key=f"open-{id_}",
            primary=chosen,
            then=Place("today" if shown.day else "tributes"),
        )
        if shown.victor and not games.has_season(next_name(shown.name)):
            next_season.button(shown, key=f"next-{id_}")
        rename = dialogs.opener("Rename the season", partial(_rename, season))
        action("Rename", rename, key=f"rename-{id_}", type="tertiary")
        dialogs.confirm(
            "Delete",
            "Delete this season?",
            f"“{shown.name}” will be deleted, with its roster and its whole history. "
            "A backup is made first, which you can restore in Settings.",
            "Delete it",
            partial(session.current().delete, season),
            "The season was deleted.",
            key=f"delete-{id_}",
            type="tertiary",
        )


def all_seasons(season: HostSeason | None, shown: HostSnapshot | None) -> None:
    if season and shown:
        _card(season, shown, chosen=True)
    games = session.games()
    # By id, since a co-host may rename a season while the page is drawn.
    drawn = season.id if season and shown else ""
    others = [id_ for id_ in reversed(season_names(games.store)) if id_ != drawn]
    for id_ in show.paged(others, _SEASONS_A_PAGE):
        # A damaged season is listed above, with its backup.
        with suppress(DamagedError):
            other = season_by_id(games.store, id_)
            _card(other, other.revealed(), chosen=False)
    with st.container(horizontal=True):
        start_button("Start a new season")
        demo_button()
