"""Making backups, and restoring a season from one."""

from datetime import date
from functools import partial
from pathlib import Path

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import day_and_time
from gamemaker.host.games_file import (
    download,
    is_sound,
    last_downloaded,
    on_disk,
    open_backup,
    season_names,
)
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.seasons.choosing import standing
from gamemaker_dashboard.panel.sections.shared.zone import browser_zone
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import runtime

_DOWNLOADED = "A copy that I downloaded"
_WORDS_WIDTH = 640
"""With a width of their own, the words push a phone's button onto the next line."""


def backups(*_: object) -> None:
    games = session.games()
    if games.path is None:
        show.text("These games are only in memory, so they have no backups.", quiet=True)
        return
    with show.row("center"):
        with st.container(gap=None, width=_WORDS_WIDTH):
            show.text(
                "A backup is made after each new game, reaping and day, as Day 1 starts, "
                "and before a restore or a delete."
            )
            show.text(f"Your games are in {games.path}, with the backups beside it.", quiet=True)
        action("Back up now", games.backup, "Backed up.")
    _download()
    kept: dict[Path | str, str] = {
        each.path: f"{each.at.astimezone(browser_zone()):%a %d %b, %H:%M:%S} · {each.reason}"
        for each in games.backups
    }
    kept[_DOWNLOADED] = _DOWNLOADED
    show.section("Restore a season", "Other seasons are not touched.")
    with form("restore", "A restore") as typed:
        backup = typed.choice("backup", "Backup", kept, placeholder="Choose a backup")
        if backup == _DOWNLOADED:
            backup = typed.file("copy", "Your copy", runtime.current().largest_export)
        try:
            if backup:
                _restore(typed, backup)
        except (gm.InputError, gm.StorageError) as error:
            show.notice(str(error), "problem")


def _download() -> None:
    store = session.games().store
    at = last_downloaded(store)
    last = (
        f"was taken on {day_and_time(at.astimezone(browser_zone()))}"
        if at
        else "has yet to be taken"
    )
    with show.row("center"):
        with st.container(gap=None, width=_WORDS_WIDTH):
            show.text("Those share a disk with your games. A copy to keep elsewhere ", last, ".")
            show.text("It holds every season and the players' links: keep it private.", quiet=True)
        name = f"games-{date.today()}.db"
        st.download_button("Download all my games", partial(download, store), name)


def _restore(typed: Form, backup: Path | bytes) -> None:
    def restore() -> None:
        with on_disk(backup) as path:
            mine.choose(session.games().restore(path, name, author=mine.author))

    mine = session.current()
    with on_disk(backup) as path, open_backup(path) as older:
        names = season_names(older.store)
        first = mine.season.id if mine.season and mine.season.id in names else None
        if (id_ := typed.choice("season", "Season", names, first)) is None:
            return
        name = names[id_]
        if not is_sound(older.store, id_):
            show.notice(f"“{name}” is damaged in this backup. Choose an older one.", "problem")
            return
        show.text("It goes back to: ", tag("b", standing(older.season(name).revealed())), ".")
    show.text(
        "All that came after is dropped. If a substitute came in since, the earlier player is "
        "back, and you must send them a new link.",
        quiet=True,
    )
    sure = typed.tick(
        "sure", "I know that the public record will say so, and list any draws that this drops"
    )
    typed.save(
        "Restore it",
        restore,
        "The season is restored.",
        key=f"{path.name}-{name}",
        primary=True,
        disabled=not sure,
        then=Place("history"),
    )
