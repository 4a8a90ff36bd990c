"""Players' handles and portraits, kept outside the log."""

import hashlib

from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col, delete, select

from gamemaker.common.text import handle_key
from gamemaker.store.database import Database
from gamemaker.store.tables import ProfileRow


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def handles(self, game: str) -> dict[int, str]:
        query = select(ProfileRow.tribute, ProfileRow.handle).where(ProfileRow.game == game)
        with self._database.reading() as connection:
            return {tribute: handle for tribute, handle in connection.execute(query) if handle}

    def set_handle(self, game: str, tribute: int, handle: str) -> None:
        self._set(game, tribute, {"handle": handle})

    def portrait_ids(self, game: str) -> dict[int, str]:
        query = select(ProfileRow.tribute, ProfileRow.portrait_id).where(ProfileRow.game == game)
        with self._database.reading() as connection:
            return {tribute: id_ for tribute, id_ in connection.execute(query) if id_}

    def portrait(self, id_: str, game: str | None = None) -> bytes | None:
        query = select(ProfileRow.portrait).where(ProfileRow.portrait_id == id_)
        with self._database.reading() as connection:
            return connection.scalar(query.where(ProfileRow.game == game) if game else query)

    def set_portrait(self, game: str, tribute: int, image: bytes | None) -> None:
        id_ = hashlib.sha256(image).hexdigest()[:24] if image else ""
        self._set(game, tribute, {"portrait": image, "portrait_id": id_})

    def clear(self, game: str, tribute: int) -> None:
        self._set(game, tribute, {"handle": "", "portrait": None, "portrait_id": ""})

    def clear_all(self, game: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(ProfileRow).where(col(ProfileRow.game) == game))

    def erase(self, game: str, tribute: int, handle: str) -> None:
        """Clear one tribute's player, and anyone in the file who has that handle."""
        everyone = select(ProfileRow.game, ProfileRow.tribute, ProfileRow.handle)
        with self._database.writing() as connection:
            for row in connection.execute(everyone).all():
                same_handle = handle and handle_key(row.handle) == handle_key(handle)
                if same_handle or (row.game, row.tribute) == (game, tribute):
                    self.clear(row.game, row.tribute)

    def _set(self, game: str, tribute: int, values: dict[str, str | bytes | None]) -> None:
        row = insert(ProfileRow).values(game=game, tribute=tribute, **values)
        with self._database.writing() as connection:
            connection.execute(row.on_conflict_do_update(["game", "tribute"], set_=values))
