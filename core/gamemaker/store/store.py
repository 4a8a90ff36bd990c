"""Everything in one games file."""

import logging
from contextlib import closing, suppress
from pathlib import Path

from gamemaker.arena import events as arena_events
from gamemaker.errors import StorageError
from gamemaker.store.backups import Backup, Backups, copy
from gamemaker.store.catalogue import Catalogue
from gamemaker.store.database import DamagedFileError, Database
from gamemaker.store.log import Log
from gamemaker.store.profiles import Profiles
from gamemaker.store.settings import Settings
from gamemaker.training import events as training_events


class Store:
    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)
        self.seasons = Catalogue(self.database, "season")
        self.season_log: Log[arena_events.Event] = Log(self.database, arena_events.CODEC)
        self.match_log: Log[training_events.Event] = Log(self.database, training_events.CODEC)
        self.profiles = Profiles(self.database)
        self.settings = Settings(self.database)
        self.backup_fault = ""
        """Why the latest automatic backup failed, if it did."""

    def matches(self, season: str | None = None) -> Catalogue:
        """Return a season's tables, or else the matches that belong to no season."""
        return Catalogue(self.database, "match", season)

    def backups(self) -> list[Backup]:
        return Backups(self.database.path).all() if self.database.path else []

    def back_up(self, reason: str) -> Path | None:
        if self.database.path is None:
            return None
        with self.database.reading():
            made = Backups(self.database.path).make(self.database.driver, reason)
        self.backup_fault = ""
        return made

    def copy_to(self, path: Path) -> None:
        with self.database.reading():
            copy(self.database.driver, path)

    def back_up_afterwards(self, reason: str) -> None:
        """Back up once this command is saved. The command stands even if the copy fails."""

        def attempt() -> None:
            try:
                self.back_up(reason)
            except StorageError as error:
                self.backup_fault = str(error)
                logging.getLogger("gamemaker").warning("%s", error)

        self.database.after_commit = attempt

    def erase_player(self, game: str, tribute: int) -> None:
        handle = self.profiles.handles(game).get(tribute, "")
        # The backups come first, so that after a failure the handle is still there to erase by.
        for backup in self.backups():
            with suppress(DamagedFileError), closing(Database(backup.path)) as older:
                Profiles(older).erase(game, tribute, handle)
        self.profiles.erase(game, tribute, handle)

    def close(self) -> None:
        self.database.close()
