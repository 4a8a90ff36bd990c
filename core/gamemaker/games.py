"""A games file, and the seasons in it."""

import os
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from gamemaker import text
from gamemaker.arena import events as ev
from gamemaker.broadcast import Broadcast
from gamemaker.files.roster import RosterSource, preview_roster
from gamemaker.questions import QuestionBank
from gamemaker.season.house_rules import RulesSource, house_rules
from gamemaker.season.journal import Journal
from gamemaker.season.season import Season
from gamemaker.store.database import MEMORY
from gamemaker.store.store import Store

LARGEST_SEED = 2**63


class Games:
    """An open games file. Get one from `gm.open`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.broadcast = Broadcast(store)
        """What the stream shows."""
        self.questions = QuestionBank(store)
        """The questions to choose from."""

    @property
    def path(self) -> Path | None:
        """Where the file is, or None for one in memory."""
        return self._store.database.path

    @property
    def seasons(self) -> list[str]:
        """The seasons' names, oldest first."""
        return [game.name for game in self._store.seasons.all()]

    def new_season(
        self,
        name: str,
        roster: "RosterSource | None" = None,
        *,
        rules: RulesSource = None,
        seed: int | None = None,
    ) -> Season:
        """Create a season. A `seed` makes its draws repeatable, for demos and tests."""
        rows = [] if roster is None else preview_roster(roster).checked()
        if seed is not None:
            seed = text.whole_number(seed, "The seed", -LARGEST_SEED, LARGEST_SEED)
        created = ev.SeasonCreated(house_rules(rules), seed)
        with self._store.database.writing():
            journal = Journal(self._store, self._store.seasons.add(name))
            season = Season(journal)
            with season.together():
                journal.command(lambda _: [created])
                season._enlist(rows)
        return season

    def season(self, name: str, *, author: str = "", paced: bool = False) -> Season:
        """Open a season. History credits `author`. With `paced`, its draws are animated."""
        author = text.optional_text(author, "Your name")
        return Season(Journal(self._store, self._store.seasons.named(name).id, author, paced))

    def delete_season(self, name: str) -> None:
        """Delete a season for good."""
        self._store.seasons.delete(self._store.seasons.named(name).id)

    def _names_by_id(self) -> dict[str, str]:
        return {game.id: game.name for game in self._store.seasons.all()}

    def _pulse(self) -> str:
        return self._store.database.pulse()

    def close(self) -> None:
        """Let go of the file."""
        self._store.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open(path: str | os.PathLike[str] | None = None) -> Games:
    """Open a games file, creating it if need be. With no path, open the user's own."""
    chosen = path or os.environ.get("GAMEMAKER_DB") or _own_file()
    return Games(Store(None if chosen == MEMORY else Path(chosen).expanduser().absolute()))


def _own_file() -> Path:
    return user_data_path("gamemaker", appauthor=False) / "games.db"
