"""Opening a games file, and going back to a backup. Whatever is sound stays as it is."""

import os
from collections.abc import Collection
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from gamemaker.common.saving import unfinished
from gamemaker.errors import DamagedError, InputError, RuleError, StorageError
from gamemaker.services import archiving
from gamemaker.services.damage import Game, Offer, advice, can_restore, damage, holds, salvaged
from gamemaker.store.salvage import fault_of
from gamemaker.store.store import Store

_AFTERWARDS = "after-restore"
"""Without this backup, losing the file would take a restore back, or leave its season out."""


def opened(path: Path | None, *, even_if_lost: bool = False) -> Store:
    """Return a store whose errors offer the right backup."""
    store = Store(path, partial(advice, path))
    with suppress(*([DamagedError] if even_if_lost else [])):
        # Backups beside a missing file mean that it is lost, not new.
        store.database.connect(create=not store.backups())
    return store


def copied(path: Path | None) -> Store:
    """Return a copy of a file in memory, which is empty if there is no file."""
    store = Store(None, lambda: f"It is a copy of {path}.")
    store.database.connect(copy_of=path if path and path.exists() else None)
    return store


def open_backup(path: str | os.PathLike[str]) -> Store:
    found = Path(path).expanduser()
    if not (found.is_file() and found.stat().st_size):
        raise InputError(f"There is no backup at “{found}”. Check its name and folder.")
    if found.suffix.lower() == ".json":
        raise InputError("That is an export, not a backup. Import it instead.")
    store = Store(found.absolute(), lambda: "Choose another backup.")
    store.database.connect()
    return store


def restore(store: Store, backup: str | os.PathLike[str], season: str, author: str) -> str:
    """Put one season back, whether or not it is damaged. Return its id."""
    store.database.require_alone()
    with closing(open_backup(backup)) as older:
        game = older.seasons.named(season).id
        if not can_restore(older, Game(game, "season", season)):
            raise _damaged_too(store, season)
        archive = archiving.archive_of(older, game)
    if (path := store.database.path) and fault_of(path):
        if damage(path).lost:
            # There is nothing to leave untouched, so the other seasons come back too.
            recover(store, backup, author=author, insist=False)
            return game
        recover(store, only=())
    store.back_up("before-restore")
    with store.database.writing():
        archiving.restore_archive(store, game, archive, author)
        store.back_up_afterwards(_AFTERWARDS)
    store.database.damage_seen = False
    return game


def recover(
    store: Store,
    backup: str | os.PathLike[str] | None = None,
    only: Collection[str] | None = None,
    author: str = "",
    insist: bool = True,
) -> list[str]:
    """Mend the file, and restore its damaged games or `only` those. Return what was done.

    A game that is damaged in `backup` too is refused, or without `insist` comes from another.
    """
    database = store.database
    if database.path is None:
        raise RuleError("These games are only in memory, so they have no backups.")
    first = None if backup is None else _checked(store, backup)
    with salvaged(database.path, database.rescued, first) as (mended, found):
        if not (found or database.rescued):
            raise RuleError("That games file is sound. To go back, restore one season of a backup.")
        offers = [each for each in found.offers if only is None or each.game.id in only]
        for offer in offers:
            if insist and first and offer.backup != first and _holds(first, offer):
                raise _damaged_too(store, offer.game.name)
        whole = bool(found.fault or database.rescued)
        if found.hopeless or not (whole or any(each.backup for each in offers)):
            raise StorageError(" ".join(["No backup can mend this file.", *map(str, offers)]))
        if not whole:
            store.back_up("before-restore")
        into = mended if whole else store
        with into.database.writing():
            for offer in offers:
                _take_up(offer, into, author)
            into.back_up_afterwards(_AFTERWARDS)
        aside = _swap(store, mended) if whole else None
    database.damage_seen = len(found.offers) > sum(bool(each.backup) for each in offers)
    if whole:
        store.try_to_back_up(_AFTERWARDS)
    done = [*map(str, offers), *found.losses]
    return [*done, f"The file as it was is now {aside}"] if aside else done


def start_afresh(store: Store) -> None:
    """Begin an empty file in the place of a lost one. Its backups stay."""
    if not (store.database.path and fault_of(store.database.path)):
        raise RuleError("The games file is sound again, so it has been kept.")
    with closing(opened(None)) as empty:
        _swap(store, empty)


def _checked(store: Store, backup: str | os.PathLike[str]) -> Path | None:
    try:
        with closing(open_backup(backup)) as older:
            older.seasons.all()
            return older.database.path
    except DamagedError as error:
        raise StorageError(f"{error.cause} {advice(store.database.path)}") from error


def _holds(backup: Path, offer: Offer) -> bool:
    with closing(Store(backup)) as older:
        return holds(older, offer.game)


def _damaged_too(store: Store, name: str) -> StorageError:
    path = store.database.path
    cure = advice(path) if path and damage(path) else "Choose another backup."
    return StorageError(f"“{name}” is damaged in that backup, so nothing was changed. {cure}")


def _take_up(offer: Offer, into: Store, author: str) -> None:
    if offer.backup is None:
        return
    with closing(Store(offer.backup)) as older:
        if offer.game.kind == "match":
            into.match_log.replace(offer.game.id, older.match_log.entries(offer.game.id))
            return
        archiving.restore_archive(
            into, offer.game.id, archiving.archive_of(older, offer.game.id), author
        )


def _swap(store: Store, mended: Store) -> Path | None:
    assert store.database.path
    with unfinished(store.database.path) as fresh:
        mended.copy_to(fresh)
        return store.database.swap_for(fresh)
