"""Opening backups, and replacing a games file that is too damaged to open."""

import os
import time
from contextlib import closing
from pathlib import Path

from gamemaker.errors import InputError, StorageError
from gamemaker.services.journal import Journal
from gamemaker.services.restoring import restore
from gamemaker.store.database import DamagedFileError
from gamemaker.store.store import Store
from gamemaker.views.host.history import history


def open_backup(path: str | os.PathLike[str]) -> Store:
    found = Path(path).expanduser()
    if not (found.is_file() and found.stat().st_size):
        raise InputError(f"There is no backup at “{found}”. Check its name and folder.")
    if found.suffix.lower() == ".json":
        raise InputError("That is an export, not a backup. Import it instead.")
    return Store(found.absolute())


def is_damaged(path: Path) -> bool:
    try:
        with closing(Store(path)) as store:
            store.database.require_sound()
            for season in store.seasons.all():
                history(*Journal(store, season.id).read())
    except DamagedFileError:
        return True
    return False


def replace_damaged(path: Path, backup: str | os.PathLike[str]) -> Path:
    """Put a backup in the file's place. Return where the damaged file has been set aside."""
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    aside, fresh = (path.with_name(f"{path.name}.{what}-{stamp}") for what in ("damaged", "new"))
    with closing(open_backup(backup)) as older:
        older.database.require_sound()
        older.copy_to(fresh)
    try:
        # A journal left beside the new file would be played back into it.
        if (unfinished := path.with_name(f"{path.name}-journal")).exists():
            unfinished.replace(aside.with_name(f"{aside.name}-journal"))
        path.replace(aside)
        fresh.replace(path)
    except OSError as error:
        raise StorageError(f"The file {path} is in use. Stop Gamemaker, then try again.") from error
    with closing(Store(path)) as store:
        for season in store.seasons.all():
            journal = Journal(store, season.id)
            journal.command_alone(lambda _, log: restore(None, log), journal.entries)
    return aside
