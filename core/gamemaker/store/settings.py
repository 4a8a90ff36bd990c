"""Small values that belong to the whole file, held as JSON."""

import json
from typing import Any

from sqlalchemy import bindparam
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col, delete, select

from gamemaker.store.database import Database
from gamemaker.store.tables import SettingRow

DEFAULT_SPIN_SECONDS = 7.0
_MOST_SKIPS = 50
_VALUE = select(SettingRow.value).where(SettingRow.key == bindparam("key"))


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def spin_seconds(self) -> float:
        return float(self.get("spin_seconds", DEFAULT_SPIN_SECONDS))

    @property
    def sound(self) -> dict[str, Any]:
        return {"muted": self.get("muted", False), "check_at": self.get("sound_check_at", 0)}

    def skips(self, season: str) -> list[tuple[int, float]]:
        """Return the length of the season's log, and the time, at each recent Skip ahead."""
        return [(length, at) for game, length, at in self.get("skips", []) if game == season]

    def add_skip(self, season: str, length: int, at: float) -> None:
        self.set("skips", [*self.get("skips", []), (season, length, at)][-_MOST_SKIPS:])

    def get(self, key: str, default: Any = None) -> Any:
        stored = self._database.rows(_VALUE, key=key)
        with self._database.making_sense():
            return json.loads(stored[0].value) if stored else default

    def set(self, key: str, value: object) -> None:
        values = {"value": json.dumps(value)}
        row = insert(SettingRow).values(key=key, **values)
        self._database.write(row.on_conflict_do_update(["key"], set_=values))

    def delete(self, key: str) -> None:
        self._database.write(delete(SettingRow).where(col(SettingRow.key) == key))
