"""Copies of a games file, kept in a folder beside it."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gamemaker.common.saving import unfinished
from gamemaker.errors import StorageError

KEPT = 30
"""How many of each kind. So a run of days never pushes out the copy made before a restore."""
NEW_GAME = "after-new-game"
KEPT_OF_NEW_GAMES = 5
"""Every later backup holds a new game too, so few of these are needed."""
ROOM = 90_000_000
"""In bytes, for the whole folder. Only days give way: another kind may hold a deleted season."""
FEWEST_DAYS = 7


_FOLDER_ENDING = "-backups"
_STAMP = "%Y-%m-%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})-([a-z-]+?)(-\d+)?\.db")


@dataclass(frozen=True)
class Backup:
    """A copy of the whole games file."""

    path: Path
    at: datetime
    reason: str
    """Such as "end of day 3"."""


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # Holding a read lock makes a locked file fail in time, where `backup` would wait for ever.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target)
    finally:
        source.rollback()


def copy(source: sqlite3.Connection, to: Path) -> None:
    """Write a whole, sound copy or nothing, even while another process writes."""
    try:
        with unfinished(to) as partly:
            with closing(sqlite3.connect(partly)) as target:
                copy_pages(source, target)
            partly.replace(to)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(
            f"No backup could be written to {to.parent}. Check that the folder can be written, "
            "that the disk has space, and that no other program has locked the games file."
        ) from error


def is_backup(path: Path) -> bool:
    return path.parent.name.endswith(_FOLDER_ENDING) and bool(_NAME.fullmatch(path.name))


class Backups:
    def __init__(self, games_file: Path) -> None:
        self._file = games_file
        self.folder = games_file.with_name(games_file.name + _FOLDER_ENDING)

    def all(self) -> list[Backup]:
        """Return them newest first."""
        found = []
        for path in sorted(self.folder.glob("*.db"), reverse=True):
            with suppress(ValueError):
                if named := _NAME.fullmatch(path.name):
                    at = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(path, at, (named[2] + (named[3] or "")).replace("-", " ")))
        return found

    def make(self, source: sqlite3.Connection, reason: str, *, prune: bool = True) -> Path:
        # The names give the order, which must hold even if the clock has gone back.
        at = max([datetime.now(UTC), *(b.at + timedelta(microseconds=1) for b in self.all()[:1])])
        path = self.folder / f"{at:{_STAMP}}-{reason}.db"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        copy(source, path)
        kind = reason.replace("-", " ").rstrip("0123456789 ")
        alike = [each.path for each in self.all() if prune and each.reason.startswith(kind)]
        kept = KEPT_OF_NEW_GAMES if reason == NEW_GAME else KEPT
        with suppress(OSError):
            for old in [*alike[kept:], *self._abandoned()]:
                old.unlink()
            if kind == "end of day":
                self._make_room(alike[FEWEST_DAYS:KEPT])
        return path

    def _make_room(self, spare: list[Path]) -> None:
        """Delete the last of those, which is the oldest, until the folder fits."""
        while spare and sum(each.path.stat().st_size for each in self.all()) > ROOM:
            spare.pop().unlink()

    def set_aside(self, why: str, fresh: Path) -> Path | None:
        """Move the games file out of the way of a fresh one."""
        file = self._file
        aside = file.with_name(f"{file.name}.{why}-{datetime.now(UTC):{_STAMP}}")
        try:
            # A journal left beside the new file would be played back into it.
            for ending in ("-journal", ""):
                if (old := Path(f"{file}{ending}")).exists() and old.stat().st_size:
                    old.replace(f"{aside}{ending}")
            fresh.replace(file)
        except OSError as error:
            raise StorageError(
                f"The file {file} is in use. Close other programs that have it open, and try again."
            ) from error
        return aside if aside.exists() else None

    def strays(self) -> list[Path]:
        """Return the copies that were set aside, or left half written."""
        starts = (f"{self._file.name}.damaged-", f"{self._file.name}.replaced-")
        aside = (each for each in self._file.parent.iterdir() if each.name.startswith(starts))
        return sorted([*aside, *self.folder.glob(".*.partial*")])

    def _abandoned(self) -> list[Path]:
        """Return what a killed process left half written."""
        an_hour_ago = datetime.now(UTC).timestamp() - 3600
        return [
            each for each in self.folder.glob(".*.partial*") if each.stat().st_mtime < an_hour_ago
        ]
