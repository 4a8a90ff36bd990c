"""A games file, as the panel and the stream port follow it."""

import os
from pathlib import Path

from gamemaker.arena.events import CODEC
from gamemaker.errors import DamagedError
from gamemaker.games import Games, games_path
from gamemaker.services import recovery
from gamemaker.services.damage import Damage as Damage
from gamemaker.services.damage import Game, can_restore, damage
from gamemaker.services.damage import Offer as Offer
from gamemaker.store.backups import Backups
from gamemaker.views.audience.receipts import Receipt
from gamemaker.views.audience.view import Showing


def file_pulse(games: Games) -> str:
    """Return a value that changes whenever any process saves to the file."""
    try:
        return games._store.database.pulse()
    except DamagedError as error:
        return error.cause


def prepare_to_read() -> None:
    """Build the log's decoder, which would otherwise hold up the first season opened."""
    CODEC.rebuild()


def season_names(games: Games) -> dict[str, str]:
    """Return the seasons' names by id, oldest first."""
    return {game.id: game.name for game in games._store.seasons.all()}


def backup_fault(games: Games) -> str:
    return games._store.backup_fault


def open_backup(path: str | os.PathLike[str]) -> Games:
    return Games(recovery.open_backup(path))


def open_even_if_lost(given: str | None) -> Games:
    return Games(recovery.opened(games_path(given), even_if_lost=True))


def missing_file(given: str | None) -> Path | None:
    """Return where the games file should be, if there is no trace of it."""
    path = games_path(given)
    return None if not path or path.exists() or Backups(path).all() else path


def damage_seen(games: Games) -> bool:
    return games._store.database.damage_seen


def damage_in(games: Games) -> Damage:
    database = games._store.database
    found = damage(database.path, database.rescued) if database.path else Damage("", False, ())
    database.damage_seen = bool(found)
    return found


def is_rescued(games: Games) -> bool:
    """Say whether the file has gone, but what was open has been kept."""
    return games._store.database.rescued is not None


def is_replaced(games: Games) -> bool:
    return games._store.database.replaced


def use_the_replacement(games: Games) -> None:
    games._store.database.connect()


def recover(games: Games, author: str, offer: Offer | None = None) -> None:
    recovery.recover(games._store, only=[offer.game.id] if offer else None, author=author)


def start_afresh(games: Games) -> None:
    recovery.start_afresh(games._store)


def delete_damaged(games: Games, offer: Offer) -> None:
    games._store.delete(offer.game.id)


def is_sound(backup: Games, season: str) -> bool:
    return can_restore(backup._store, Game(season, "season", ""))


class SoundGames(Games):
    """The same file, without its damaged seasons."""

    def __init__(self, games: Games) -> None:
        super().__init__(games._store)

    @property
    def seasons(self) -> list[str]:
        return list(filter(self._opens, super().seasons))

    def _opens(self, name: str) -> bool:
        try:
            return self.season(name).revision > 0
        except DamagedError:
            return False


def portrait(games: Games, id_: str) -> bytes | None:
    return games._store.picture(id_)


def on_air(games: Games) -> Showing:
    return games.broadcast._showing()


def portrait_on_air(games: Games, id_: str) -> bytes | None:
    season = games.broadcast._season()
    return games._store.picture(id_, season.id) if season else None


def rules_on_air(games: Games) -> str | None:
    season = games.broadcast._season()
    return season.revealed().rules_text() if season else None


def receipt_on_air(games: Games, code: str) -> Receipt | None:
    season = games.broadcast._season()
    receipts = season.revealed().receipts() if season else []
    return next((receipt for receipt in receipts if receipt.code == code), None)
