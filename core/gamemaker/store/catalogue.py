"""The seasons and matches that a file holds."""

import time
import uuid
from dataclasses import dataclass
from typing import Any, Literal

from sqlmodel import col, delete, insert, select, text, update

from gamemaker.common.text import listed, name_key, required_text
from gamemaker.errors import RuleError
from gamemaker.store.database import Database
from gamemaker.store.tables import GameRow

Kind = Literal["season", "match"]


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    skipped_to: int
    call: dict[str, Any] | None


class Catalogue:
    def __init__(self, database: Database, kind: Kind, season: str | None = None) -> None:
        self._database = database
        self._kind = kind
        self._season = season
        columns = select(GameRow.id, GameRow.name, GameRow.skipped_to, GameRow.call)
        mine = columns.where(GameRow.kind == kind, GameRow.season == season)
        self._games = mine.order_by(text("game.rowid"))

    def all(self) -> list[Game]:
        with self._database.reading() as connection:
            return [Game(*row) for row in connection.execute(self._games)]

    def find(self, name: str) -> Game | None:
        return self._first(GameRow.name_key == name_key(name))

    def named(self, name: str) -> Game:
        if game := self.find(str(name)):
            return game
        known = [game.name for game in self.all()[-5:]]
        cure = f"Try {listed(known, 'or')}." if known else "Create one first."
        raise RuleError(f"There is no {self._kind} called {name}. {cure}")

    def has(self, game: str) -> bool:
        return self._first(GameRow.id == game) is not None

    def get(self, game: str) -> Game:
        if found := self._first(GameRow.id == game):
            return found
        raise RuleError(f"This {self._kind} has been deleted. Choose another.")

    def _first(self, condition: Any) -> Game | None:
        with self._database.reading() as connection:
            row = connection.execute(self._games.where(condition)).first()
        return Game(*row) if row else None

    def add(self, name: str, id_: str = "") -> str:
        game = id_ or uuid.uuid4().hex
        with self._database.writing() as connection:
            values = self._free_name(name, game)
            connection.execute(
                insert(GameRow).values(
                    id=game, kind=self._kind, season=self._season, created_at=time.time(), **values
                )
            )
        return game

    def rename(self, game: str, name: str) -> None:
        with self._database.writing():
            self._update(game, **self._free_name(name, game))

    def skip_to(self, game: str, number: int) -> None:
        self._update(game, skipped_to=number)

    def set_call(self, game: str, call: dict[str, Any] | None) -> None:
        self._update(game, call=call)

    def delete(self, game: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(GameRow).where(col(GameRow.id) == game))

    def _update(self, game: str, **values: object) -> None:
        with self._database.writing() as connection:
            connection.execute(update(GameRow).where(col(GameRow.id) == game).values(values))

    def _free_name(self, name: str, game: str) -> dict[str, str]:
        name = required_text(name, f"The {self._kind}'s name")
        if (taken := self.find(name)) and taken.id != game:
            raise RuleError(
                f"There is already a {self._kind} called {taken.name}. Choose another name."
            )
        return {"name": name, "name_key": name_key(name)}
