"""Players' handles, nicknames, ways in and portraits, kept outside the log."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col, delete, func, select

from gamemaker.common.look import picture_id
from gamemaker.store.database import Database
from gamemaker.store.tables import ProfileRow

_WAITS = col(ProfileRow.sent_portrait).is_not(None)


class Identity(NamedTuple):
    """One person's time as one tribute. It outlasts any change of name or handle."""

    season: str
    tribute: int
    player: str


class Known(NamedTuple):
    """What a player is known by, from one season to the next."""

    handle: str
    account: str


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def handles(self, game: str) -> dict[int, str]:
        return self._filled(game, ProfileRow.handle)

    def nicknames(self, game: str) -> dict[int, list[str]]:
        filled = self._filled(game, ProfileRow.nicknames)
        return {tribute: lines.split("\n") for tribute, lines in filled.items()}

    def links(self, game: str) -> dict[int, str]:
        return self._filled(game, ProfileRow.link)

    def accounts(self, game: str) -> dict[int, str]:
        return self._filled(game, ProfileRow.discord)

    def all_links(self) -> list[tuple[str, int, str]]:
        """Return every key in the file, after its season and tribute."""
        query = select(ProfileRow.game, ProfileRow.tribute, ProfileRow.link)
        return [(*row,) for row in self._database.rows(query.where(col(ProfileRow.link) != ""))]

    def portrait_ids(self, game: str) -> dict[int, str]:
        return self._filled(game, ProfileRow.portrait_id)

    def portraits(self, game: str) -> dict[int, bytes]:
        return self._filled(game, ProfileRow.portrait)

    def portrait(self, id_: str, game: str | None = None) -> bytes | None:
        query = select(ProfileRow.portrait).where(ProfileRow.portrait_id == id_)
        with self._database.reading() as connection:
            return connection.scalar(query.where(ProfileRow.game == game) if game else query)

    def set_handle(self, game: str, tribute: int, handle: str) -> None:
        self._set(game, tribute, {"handle": handle})

    def set_nicknames(self, game: str, tribute: int, nicknames: Iterable[str]) -> None:
        self._set(game, tribute, {"nicknames": "\n".join(nicknames)})

    def set_link(self, game: str, tribute: int, key: str | None) -> None:
        self._set(game, tribute, {"link": key})

    def set_account(self, game: str, tribute: int, account: str | None) -> None:
        self._set(game, tribute, {"discord": account})

    def set_portrait(self, game: str, tribute: int, image: bytes | None) -> None:
        self._set(game, tribute, {"portrait": image, "portrait_id": picture_id(image)})

    def sent_portraits(self, game: str) -> dict[int, bytes]:
        return self._filled(game, ProfileRow.sent_portrait)

    def who_sent_portraits(self, game: str) -> set[int]:
        return set(self._filled(game, _WAITS))

    def set_sent_portrait(self, game: str, tribute: int, image: bytes | None) -> None:
        self._set(game, tribute, {"sent_portrait": image, "sent_portrait_id": picture_id(image)})

    def decline_portrait(self, game: str, tribute: int) -> None:
        self._set(game, tribute, {"sent_portrait": None})

    def portrait_standing(self, game: str, tribute: int) -> tuple[str, str, bool]:
        """Return the ids of the public portrait and of the one sent, and whether that waits."""
        query = select(ProfileRow.portrait_id, ProfileRow.sent_portrait_id, _WAITS)
        rows = self._database.rows(query.filter_by(game=game, tribute=tribute))
        return next(((public, sent or "", waits) for public, sent, waits in rows), ("", "", False))

    def own_portrait(self, game: str, tribute: int) -> bytes | None:
        """Return the one that waits, or else the public one."""
        query = select(func.coalesce(ProfileRow.sent_portrait, ProfileRow.portrait))
        with self._database.reading() as connection:
            return connection.scalar(query.filter_by(game=game, tribute=tribute))

    def erased(self, game: str) -> set[int]:
        """Return the tributes whose player has been erased, and has no handle again."""
        return self._filled(game, ProfileRow.erased).keys() - self.handles(game).keys()

    def clear(self, game: str, tribute: int, player: str, *, erased: bool = False) -> None:
        """Leave a player with no details. The blank row keeps a restore from bringing any back."""
        blank = {"handle": "", "nicknames": None, "portrait": None, "portrait_id": ""}
        blank |= {"sent_portrait": None, "sent_portrait_id": None}
        whose = {"player": player or None, "erased": erased}
        self._set(game, tribute, {**blank, "link": None, "discord": None, **whose})

    def delete(self, game: str, tributes: Collection[int]) -> None:
        theirs = col(ProfileRow.game) == game, col(ProfileRow.tribute).in_(tributes)
        self._database.write(delete(ProfileRow).where(*theirs))

    def everyone(self) -> dict[Identity, Known]:
        """Return each player in the file who has a row."""
        who = select(ProfileRow.game, ProfileRow.tribute, col(ProfileRow.player))
        query = who.add_columns(col(ProfileRow.handle), col(ProfileRow.discord))
        return {
            Identity(game, tribute, player or ""): Known(str(handle), account or "")
            for game, tribute, player, handle, account in self._database.rows(query)
        }

    def players(self, game: str) -> dict[int, str]:
        """Return whose row each tribute's is."""
        query = select(ProfileRow.tribute, ProfileRow.player).where(ProfileRow.game == game)
        return {tribute: player or "" for tribute, player in self._database.rows(query)}

    def _filled(self, game: str, column: Any) -> dict[int, Any]:
        query = select(ProfileRow.tribute, column).where(ProfileRow.game == game)
        return {tribute: value for tribute, value in self._database.rows(query) if value}

    def _set(self, game: str, tribute: int, values: Mapping[str, object]) -> None:
        row = insert(ProfileRow).values(game=game, tribute=tribute, **values)
        self._database.write(row.on_conflict_do_update(["game", "tribute"], set_=values))
