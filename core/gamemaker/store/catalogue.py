"""The seasons and matches that a file holds."""

import time
import uuid
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Executable, bindparam
from sqlmodel import col, delete, insert, select, text, update

from gamemaker.common.text import listed, name_key, required_text
from gamemaker.errors import RuleError
from gamemaker.store import game_rows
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
    def __init__(
        self, database: Database, kind: Kind, season: str | None, on_adding: Callable[[], None]
    ) -> None:
        self._database = database
        self._on_adding = on_adding
        self._kind = kind
        self._season = season
        columns = select(GameRow.id, GameRow.name, GameRow.skipped_to, GameRow.call)
        self._mine = col(GameRow.kind) == kind, col(GameRow.season) == season
        self._games = columns.where(*self._mine).order_by(text("game.rowid"))
        # Every order and every view asks this, and building it takes longer than running it.
        self._by_id = self._games.where(GameRow.id == bindparam("id"))

    def all(self) -> list[Game]:
        return [Game(*row) for row in self._database.rows(self._games)]

    def find(self, name: str) -> Game | None:
        return self._first(self._games.where(GameRow.name_key == name_key(name)))

    def named(self, name: str) -> Game:
        if game := self.find(str(name)):
            return game
        known = [game.name for game in self.all()[-5:]]
        cure = f"Try {listed(known, 'or')}." if known else "Create one first."
        raise RuleError(f"There is no {self._kind} called {name}. {cure}")

    def has(self, game: str) -> bool:
        return self._first(self._by_id, id=game) is not None

    def get(self, game: str) -> Game:
        if found := self._first(self._by_id, id=game):
            return found
        raise RuleError(f"This {self._kind} has been deleted. Choose another.")

    def _first(self, query: Executable, **values: str) -> Game | None:
        return next((Game(*row) for row in self._database.rows(query, **values)), None)

    def add(self, name: str, id_: str = "") -> str:
        game = id_ or uuid.uuid4().hex
        row = insert(GameRow).values(id=game, kind=self._kind, season=self._season)
        with self._database.writing():
            self._database.write(row, created_at=time.time(), **self._free_name(name, game))
            game_rows.seal(self._database.driver, game)
            self._on_adding()
        return game

    def rename(self, game: str, name: str) -> None:
        with self._database.writing():
            self.update(game, **self._free_name(name, game))
            game_rows.seal(self._database.driver, game)

    def update(self, game: str, **values: object) -> None:
        self._database.write(update(GameRow).where(col(GameRow.id) == game).values(values))

    def delete(self, games: Collection[str]) -> None:
        self._database.write(delete(GameRow).where(col(GameRow.id).in_(games)))

    def clear(self) -> None:
        self._database.write(delete(GameRow).where(*self._mine))

    def _free_name(self, name: str, game: str) -> dict[str, str]:
        name = required_text(name, f"The {self._kind}'s name")
        if (taken := self.find(name)) and taken.id != game:
            raise RuleError(
                f"There is already a {self._kind} called {taken.name}. Choose another name."
            )
        return {"name": name, "name_key": name_key(name)}
