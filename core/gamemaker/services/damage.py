"""Finding what is damaged in a games file, and the backup to offer for it."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from gamemaker.arena.events import Draw
from gamemaker.common.entry import Entry
from gamemaker.common.text import counted, listed
from gamemaker.errors import DamagedError, StorageError
from gamemaker.services.archiving import archive_of
from gamemaker.services.journal import Journal
from gamemaker.services.match_journal import MatchJournal
from gamemaker.store.backups import Backups
from gamemaker.store.catalogue import Kind
from gamemaker.store.log import Log
from gamemaker.store.salvage import Unread, fault_of, salvage
from gamemaker.store.store import Store
from gamemaker.views.host.history import history


class Game(NamedTuple):
    id: str
    kind: Kind
    name: str
    season: str | None = None
    """For a table at Training Days, whose it is."""


@dataclass(frozen=True)
class Offer:
    """A season or a match that cannot be read, and the newest backup in which it can."""

    game: Game
    backup: Path | None
    words: str
    """What the backup holds of it, and what it lacks."""

    def __str__(self) -> str:
        return f"“{self.game.name}”: {self.words}"


@dataclass(frozen=True)
class Damage:
    fault: str
    """What is wrong with the file as a whole, if anything."""
    lost: bool
    """Whether it cannot even list its games."""
    offers: tuple[Offer, ...]
    hopeless: bool = False
    """Whether it is lost, and no game at all could be brought back."""
    losses: tuple[str, ...] = ()
    """What else mending it does not bring back as it was, in words."""

    def __bool__(self) -> bool:
        return bool(self.fault or self.offers)


class Held(NamedTuple):
    standing: str
    entries: Sequence[Entry[Any]]


def _held(store: Store, game: Game) -> Held | None:
    """Play a game through. Return None if that cannot be done."""
    with suppress(DamagedError), store.database.making_sense():
        if game.kind == "match":
            match = MatchJournal(store, game.id, game.season)
            return Held(f"Day {match.state.day}, turn {match.state.number}", match.entries)
        entries, state = Journal(store, game.id).read()
        history(entries, state)
        day = f"Day {state.day}" if state.day else "the roster"
        return Held(f"{day}, with {len(state.living)} alive", entries)
    return None


def _tables(store: Store, season: Game) -> list[Game]:
    tables = store.matches(season.id).all()
    return [Game(each.id, "match", f"{each.name} of {season.name}", season.id) for each in tables]


def can_restore(backup: Store, game: Game) -> bool:
    """Say whether a backup's copy of a game is sound all through."""
    with suppress(DamagedError):
        if game.kind == "season":
            archive_of(backup, game.id)
        return all(_held(backup, each) for each in [game, *_tables(backup, game)])
    return False


def _damaged_games(store: Store) -> Iterator[Game]:
    matches = [Game(each.id, "match", each.name) for each in store.matches().all()]
    for season in (Game(each.id, "season", each.name) for each in store.seasons.all()):
        if _held(store, season):
            # A table goes back by itself, so that the arena loses nothing by it.
            matches += _tables(store, season)
        else:
            yield season
    yield from (match for match in matches if not _held(store, match))


@contextmanager
def salvaged(
    path: Path, source: Path | None = None, first: Path | None = None
) -> Iterator[tuple[Store, Damage]]:
    """Give all that can be read of a file, or of a `source` that stands for it, in memory.

    The backup `first` is preferred to the file's own.
    """
    chosen, own = [first] if first else [], [each.path for each in Backups(path).all()]
    with closing(Store(None)) as store:
        unread = salvage(source or path, chosen, own, store.database)
        offers = tuple(_offer(store, game, chosen + own) for game in _damaged_games(store))
        known = {each.id for each in [*store.seasons.all(), *store.matches().all()]}
        hopeless = unread.games and known <= {each.game.id for each in offers if not each.backup}
        losses = () if hopeless else tuple(_losses(store, unread, Backups(path)))
        yield store, Damage(fault_of(source or path), unread.games, offers, hopeless, losses)


def _losses(store: Store, unread: Unread, backups: Backups) -> Iterator[str]:
    def seasons(ids: list[str]) -> list[str]:
        return [f"“{each.name}”" for each in store.seasons.all() if each.id in ids]

    if unread.games:
        made = [each.at.timestamp() for each in backups.all() if each.path == unread.listed_by]
        backup = f"the backup of {_when(made[0])}" if made else "that backup"
        yield f"Any game begun since {backup} is lost."
    if named := seasons(unread.profiles):
        yield f"The players' details in {listed(named)} come from backups. Invite them again."
    if not unread.games and (named := seasons(unread.looks)):
        yield f"The look of {listed(named)} comes from a backup."
    if not unread.games and (named := seasons(unread.applicants)):
        yield f"Any sign-ups for {listed(named)} come from a backup, without their links."
    if not unread.games and unread.settings:
        yield "Your settings and questions come from a backup."


def _when(at: float) -> str:
    return f"{datetime.fromtimestamp(at).astimezone():%a %d %b, %H:%M %Z}"


def holds(backup: Store, game: Game) -> bool:
    return backup.catalogue(game.kind, game.season).has(game.id)


def _offer(store: Store, game: Game, backups: Sequence[Path]) -> Offer:
    for path in backups:
        with suppress(StorageError), closing(Store(path)) as older:
            if holds(older, game) and can_restore(older, game) and (found := _held(older, game)):
                words = f"It goes back to {found.standing}, as of {_when(found.entries[-1].at)}."
                return Offer(game, path, f"{words} {_lacks(store, game, found)}")
    return Offer(game, None, "No backup holds a sound copy of it.")


def _lacks(store: Store, game: Game, backup: Held) -> str:
    log: Log[Any] = store.season_log if game.kind == "season" else store.match_log
    kept = {entry.at for entry in backup.entries}
    later = [entry for entry in log.legible(game.id) if entry.at not in kept]
    if not later:
        return "That backup lacks anything done since."
    slots = [draw.slot for entry in later for draw in entry.all(Draw)]
    draws = f", with {counted(len(slots), 'draw')} up to “{slots[-1]}”" if slots else ""
    return f"That backup lacks at least {counted(len(later), 'later change')}{draws}."


def damage(path: Path, source: Path | None = None) -> Damage:
    files = [path, *(each.path for each in Backups(path).all())]
    return _damage(path, source, tuple(map(_stamp, files)))


@lru_cache(maxsize=1)
def _damage(path: Path, source: Path | None, _as_of: object) -> Damage:
    with salvaged(path, source) as (_, found):
        return found


def _stamp(path: Path) -> object:
    with suppress(OSError):
        stat = path.stat()
        return path, stat.st_ino, stat.st_size, stat.st_ctime_ns, stat.st_mtime_ns
    return None


def advice(path: Path | None) -> str:
    """Return the one step back from whatever is wrong with a file, and what it costs."""
    try:
        found = damage(path) if path else None
    except StorageError as error:
        return str(error)
    if not (path and found):
        return "Open it again."
    backups = Backups(path)
    if found.lost and not backups.all():
        return "It has no backups beside it. Choose another file, or restore a backup of your own."
    told = [f"{offer} {_from(offer)}" for offer in found.offers] + [*found.losses]
    if (found.fault and not found.hopeless) or any(offer.backup for offer in found.offers):
        told.append(f'To go back, start the panel, or run: gamemaker restore --db "{path}"')
    if found.lost:
        told.append(f"To start afresh instead, move it and the folder {backups.folder} away.")
    return "".join(f"\n{line}" for line in told)


def _from(offer: Offer) -> str:
    return f'It is "{offer.backup}".' if offer.backup else "Import an export of it, or delete it."
