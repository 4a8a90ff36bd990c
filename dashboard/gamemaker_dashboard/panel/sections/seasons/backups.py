"""Making backups, and restoring a season from one."""

from pathlib import Path

import streamlit as st

import gamemaker as gm
from gamemaker.views.panel.games import open_backup, season_names
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.seasons.choosing import standing
from gamemaker_dashboard.panel.show import tag


def backups(season: gm.Season | None, _: gm.Snapshot | None) -> None:
    games = session.games()
    if games.path is None:
        show.text("These games are only in memory, so they have no backups.", quiet=True)
        return
    with show.row("center"):
        with st.container(gap=None):
            show.text("A backup is made at the end of each day, and before a restore or a delete.")
            show.text(f"Your games are in {games.path}, with the backups beside it.", quiet=True)
        action("Back up now", games.backup, "Backed up.")
    kept = {
        each.path: f"{each.at.astimezone():%a %d %b, %H:%M:%S} · {each.reason}"
        for each in games.backups
    }
    if kept:
        show.section("Restore a season", "Other seasons are not touched.")
        with form("restore", "A restore") as typed:
            if path := typed.choice("backup", "Backup", kept, placeholder="Choose a backup"):
                _restore(typed, path, season)


def _restore(typed: Form, path: Path, season: gm.Season | None) -> None:
    mine = session.current()
    with open_backup(path) as older:
        names = season_names(older)
        first = names.get(season.id if season else "")
        name = typed.choice("season", "Season", list(names.values()), first)
        if name is None:
            return
        show.text("It goes back to: ", tag("b", standing(older.season(name).revealed())), ".")
    sure = typed.tick(
        "sure", "I know that the stream will say so, and list any draws that this drops"
    )
    typed.save(
        "Restore it",
        lambda: mine.choose(session.games().restore(path, name, author=mine.author)),
        "The season is restored.",
        key=f"{path.name}-{name}",
        primary=True,
        disabled=not sure,
        then=Place("history"),
    )
