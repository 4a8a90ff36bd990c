"""Each season's preferences, held among the file's settings."""

from typing import Any

from pydantic import ValidationError

from gamemaker.common.preferences import Preferences
from gamemaker.errors import RuleError
from gamemaker.store.database import Database
from gamemaker.store.settings import Settings


class SeasonPreferences:
    def __init__(self, database: Database) -> None:
        self._database, self._settings = database, Settings(database)

    def get(self, season: str) -> Preferences:
        try:
            return Preferences.model_validate(self._settings.get(_key(season), {}))
        except ValidationError:
            # Damaged preferences are not worth shutting a season for.
            return Preferences()

    def change(self, season: str, **changes: Any) -> None:
        with self._database.writing():
            try:
                changed = Preferences.model_validate(self.get(season).model_dump() | changes)
            except ValidationError as error:
                raise RuleError(f"{error.errors()[0]['msg']}. Change it, and save again.") from None
            self._settings.set(_key(season), changed.model_dump(mode="json", exclude_defaults=True))

    def forget(self, season: str) -> None:
        self._settings.delete(_key(season))


def _key(season: str) -> str:
    return f"preferences/{season}"
