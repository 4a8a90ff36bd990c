"""A games file, as the panel and the stream port follow it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from gamemaker.common.saving import unfinished
from gamemaker.errors import DamagedError, InputError
from gamemaker.games import games_path
from gamemaker.host.objects import HostGames
from gamemaker.services import recovery
from gamemaker.services.damage import Damage, Game, Offer, can_restore, damage
from gamemaker.store.backups import Backups
from gamemaker.store.store import Store

_DOWNLOADED_AT = "downloaded_at"


def season_names(store: Store) -> dict[str, str]:
    """Return the seasons' names by id, oldest first."""
    return {game.id: game.name for game in store.seasons.all()}


def open_backup(path: str | os.PathLike[str]) -> HostGames:
    return HostGames(recovery.open_backup(path))


@contextmanager
def on_disk(backup: Path | bytes) -> Iterator[Path]:
    """An uploaded copy is kept no longer than it is needed, since no erasure would reach it."""
    if isinstance(backup, Path):
        yield backup
        return
    with TemporaryDirectory() as folder:
        (copy := Path(folder, "copy.db")).write_bytes(backup)
        try:
            yield copy
        except DamagedError as error:
            if folder not in str(error):
                raise
            raise InputError(
                "That file is damaged, or is not a copy of a games file. "
                "Choose one that Download all my games saved."
            ) from error


def open_as_host(given: str | os.PathLike[str] | None) -> HostGames:
    """Even a lost file opens, so that the panel can offer the way back."""
    return HostGames(recovery.opened(games_path(given), even_if_lost=True))


def missing_file(given: str | None) -> Path | None:
    """Return where the games file should be, if there is no trace of it."""
    path = games_path(given)
    return None if not path or path.exists() or Backups(path).all() else path


def download(store: Store) -> bytes:
    """Return a sound copy of the whole file, and note when it was taken."""
    assert store.database.path
    with unfinished(store.database.path) as copy:
        store.copy_to(copy)
        content = copy.read_bytes()
    store.settings.set(_DOWNLOADED_AT, time.time())
    return content


def last_downloaded(store: Store) -> datetime | None:
    at = store.settings.get(_DOWNLOADED_AT)
    return datetime.fromtimestamp(at, UTC) if at else None


def damage_in(store: Store) -> Damage:
    database = store.database
    found = damage(database.path, database.rescued) if database.path else Damage("", False, ())
    database.damage_seen = bool(found)
    return found


def recover(store: Store, author: str, offer: Offer | None = None) -> None:
    recovery.recover(store, only=[offer.game.id] if offer else None, author=author)


def delete_damaged(store: Store, offer: Offer) -> None:
    store.delete(offer.game.id)


def is_sound(backup: Store, season: str) -> bool:
    return can_restore(backup, Game(season, "season", ""))


class SoundGames(HostGames):
    """The same file, without its damaged seasons."""

    @property
    def seasons(self) -> list[str]:
        return list(filter(self._opens, super().seasons))

    def _opens(self, name: str) -> bool:
        try:
            return self.season(name).revision > 0
        except DamagedError:
            return False
