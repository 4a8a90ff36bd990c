"""Replacing a games file that is too damaged to open."""

import os
import time
from pathlib import Path

from gamemaker.errors import StorageError
from gamemaker.games import open as open_games
from gamemaker.games import open_backup
from gamemaker.store.database import DamagedFileError


def is_damaged(path: Path) -> bool:
    try:
        with open_games(path) as games:
            games._store.database.require_sound()
            for name in games.seasons:
                games.season(name).history()
    except DamagedFileError:
        return True
    return False


def replace_damaged(path: Path, backup: str | os.PathLike[str]) -> Path:
    """Put a backup in the file's place. Return where the damaged file has been set aside."""
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    aside, fresh = (path.with_name(f"{path.name}.{what}-{stamp}") for what in ("damaged", "new"))
    with open_backup(backup) as older:
        older._store.database.require_sound()
        older.backup(fresh)
    try:
        # A journal left beside the new file would be played back into it.
        if (journal := path.with_name(f"{path.name}-journal")).exists():
            journal.replace(aside.with_name(f"{aside.name}-journal"))
        path.replace(aside)
        fresh.replace(path)
    except OSError as error:
        raise StorageError(f"The file {path} is in use. Stop Gamemaker, then try again.") from error
    with open_games(path) as games:
        for name in games.seasons:
            games.season(name)._note_recovery()
    return aside
