"""Everything in one games file."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gamemaker.arena import events as arena_events
from gamemaker.errors import StorageError
from gamemaker.store.applicants import Applicants
from gamemaker.store.backups import NEW_GAME, Backup, Backups, copy
from gamemaker.store.catalogue import Catalogue, Kind
from gamemaker.store.database import Database
from gamemaker.store.log import Log
from gamemaker.store.looks import Looks
from gamemaker.store.preferences import SeasonPreferences
from gamemaker.store.profiles import Profiles
from gamemaker.store.settings import Settings
from gamemaker.store.sign_ins import SignIns
from gamemaker.training import events as training_events


class Store:
    def __init__(self, path: Path | None, cure: Callable[[], str] = str) -> None:
        self.database = Database(path, cure)
        self.seasons = self.catalogue("season", None)
        self.season_log: Log[arena_events.Event] = Log(self.database, arena_events.CODEC)
        self.match_log: Log[training_events.Event] = Log(self.database, training_events.CODEC)
        self.profiles = Profiles(self.database)
        self.applicants = Applicants(self.database)
        self.looks = Looks(self.database)
        self.settings = Settings(self.database)
        self.preferences = SeasonPreferences(self.database)
        self.sign_ins = SignIns(path)
        self.backup_fault = ""
        """Why the latest automatic backup failed, if it did."""
        self.revealed: dict[str, tuple[int, str]] = {}
        """By season, the number and id of the last entry that this process knows to be revealed."""

    def matches(self, season: str | None = None) -> Catalogue:
        """Return a season's tables, or else the matches that belong to no season."""
        return self.catalogue("match", season)

    def catalogue(self, kind: Kind, season: str | None) -> Catalogue:
        # A lost file's games are listed by its newest backup, which must therefore have them all.
        return Catalogue(self.database, kind, season, partial(self.back_up_afterwards, NEW_GAME))

    def delete(self, *games: str) -> None:
        """Delete seasons or matches, after backing the file up."""
        if games and not self.database.is_rehearsing:
            # Two kinds, so that a run of card games never pushes out a deleted season's last copy.
            is_a_season = any(map(self.seasons.has, games))
            self._back_up("before-delete" if is_a_season else "before-match-delete")
        with self.database.writing():
            self.seasons.delete(games)
            for game in games:
                self.preferences.forget(game)

    def picture(self, id_: str, game: str | None = None) -> bytes | None:
        """Return a portrait, a logo or a background: of that season, or else of any."""
        return self.profiles.portrait(id_, game) or self.looks.picture(id_, game)

    def backups(self) -> list[Backup]:
        return Backups(self.database.path).all() if self.database.path else []

    def back_up(self, reason: str) -> Path | None:
        self.database.require_alone()
        return self._back_up(reason)

    def _back_up(self, reason: str) -> Path | None:
        database = self.database
        if database.path is None:
            return None
        with database.copying() as source:
            # Copies of the damage must not push out the last backup that is free of it.
            prune = not database.damage_seen
            made = Backups(database.path).make(source, reason, prune=prune)
        self.backup_fault = ""
        return made

    def copy_to(self, path: Path) -> None:
        self.database.require_alone()
        with self.database.copying() as source:
            copy(source, path)

    def back_up_afterwards(self, reason: str) -> None:
        """Back up once this command is saved."""
        self.database.after_commit(partial(self.try_to_back_up, reason))

    def try_to_back_up(self, reason: str) -> None:
        """What has been done stands even if the copy fails."""
        try:
            self.back_up(reason)
        except StorageError as error:
            self.backup_fault = str(error)
            logging.getLogger("gamemaker").warning("%s", error)

    def close(self) -> None:
        self.database.close()
