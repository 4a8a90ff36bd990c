"""A games file, as the panel and the stream port follow it."""

import os
from pathlib import Path

from gamemaker.games import Games, games_path
from gamemaker.services import recovery
from gamemaker.views.audience.receipts import Receipt
from gamemaker.views.audience.view import Showing


def file_pulse(games: Games) -> str:
    """Return a value that changes whenever any process saves to the file."""
    return games._store.database.pulse()


def season_names(games: Games) -> dict[str, str]:
    """Return the seasons' names by id, oldest first."""
    return {game.id: game.name for game in games._store.seasons.all()}


def backup_fault(games: Games) -> str:
    return games._store.backup_fault


def open_backup(path: str | os.PathLike[str]) -> Games:
    return Games(recovery.open_backup(path))


def is_damaged(given: str | None) -> bool:
    path = games_path(given)
    return path is not None and recovery.is_damaged(path)


def missing_file(given: str | None) -> Path | None:
    """Return where the games file should be, if it is not there."""
    path = games_path(given)
    return None if path is None or path.exists() else path


def portrait(games: Games, id_: str) -> bytes | None:
    return games._store.profiles.portrait(id_)


def on_air(games: Games) -> Showing:
    return games.broadcast._showing()


def portrait_on_air(games: Games, id_: str) -> bytes | None:
    season = games.broadcast._season()
    return games._store.profiles.portrait(id_, season.id) if season else None


def receipt_on_air(games: Games, code: str) -> Receipt | None:
    season = games.broadcast._season()
    receipts = season.revealed().receipts() if season else []
    return next((receipt for receipt in receipts if receipt.code == code), None)
