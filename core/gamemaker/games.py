"""A games file, and the seasons in it."""

import os
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from gamemaker.arena import events as ev
from gamemaker.broadcast import Broadcast
from gamemaker.common import text
from gamemaker.common.arguments import public_call, public_methods
from gamemaker.errors import RuleError
from gamemaker.files.archive import read_archive
from gamemaker.files.decks import DeckSource
from gamemaker.files.scarce_memory import uncollected
from gamemaker.files.source import Source
from gamemaker.match import Match
from gamemaker.questions import QuestionBank
from gamemaker.roster import RosterSource, accepted
from gamemaker.season.house_rules import RulesSource, house_rules
from gamemaker.season.season import Season
from gamemaker.services import archiving, next_season, recovery
from gamemaker.services.archive_checks import playable
from gamemaker.services.journal import Journal
from gamemaker.services.match_journal import MatchJournal, setup
from gamemaker.services.roster import enlist
from gamemaker.store.backups import Backup
from gamemaker.store.connection import MEMORY
from gamemaker.store.store import Store


@public_methods
class Games:
    """An open games file. Get one from `gm.open`."""

    _season = Season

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
        roster: RosterSource | None = None,
        *,
        rules: RulesSource = None,
        seed: int | None = None,
        encoding: str | None = None,
        like: str | None = None,
    ) -> Season:
        """Create a season. A `seed` makes its draws repeatable, for demos and tests.

        `like` names a season whose rules, look and lines it takes. Its players become applicants.
        """
        rows = [] if roster is None else accepted(roster, encoding).rows
        earlier = None if like is None else Journal(self._store, self._store.seasons.named(like).id)
        chosen = house_rules(rules, base=next_season.last_rules(earlier) if earlier else None)
        created = ev.SeasonCreated(chosen, text.checked_seed(seed), invent_killers=False)
        with Journal.new(self._store, name, created) as journal:
            enlist(journal, rows)
            if earlier:
                next_season.carry_over(earlier, journal)
        return self._season(journal)

    def season(self, name: str, *, author: str = "", paced: bool = False) -> Season:
        """Open a season. History credits `author`. With `paced`, draws are animated off air too."""
        author = text.optional_text(author, "Your name")
        return self._season(Journal(self._store, self._store.seasons.named(name).id, author, paced))

    def delete_season(self, name: str) -> None:
        """Delete a season, after backing the file up."""
        self._store.database.require_alone()
        self._store.delete(self._store.seasons.named(name).id)

    def import_season(self, source: Source, name: str | None = None) -> Season:
        """Add a season from its JSON export, under its own name or another."""
        with uncollected():
            archive = playable(read_archive(source))
        with self._store.database.writing():
            game = self._store.seasons.add(archive.name if name is None else name)
            archiving.load_archive(self._store, game, archive)
        return self._season(Journal(self._store, game))

    @property
    def backups(self) -> list[Backup]:
        """The backups beside this file, newest first."""
        return self._store.backups()

    def backup(self, path: str | os.PathLike[str] | None = None) -> Path:
        """Copy the whole file to a new `path`, or else to its backups. Return where it went."""
        if path is None:
            if made := self._store.back_up("by-hand"):
                return made
            raise RuleError("These games are only in memory. Give a path for the backup.")
        target = Path(path).expanduser().absolute()
        if target.exists():
            raise RuleError(f"There is already something at {target}. Choose a new file's name.")
        self._store.copy_to(target)
        return target

    def restore(self, backup: str | os.PathLike[str], season: str, *, author: str = "") -> Season:
        """Put one season back as a backup has it, on the public record. Others are untouched."""
        game = recovery.restore(
            self._store, backup, season, text.optional_text(author, "Your name")
        )
        return self._season(Journal(self._store, game))

    @property
    def matches(self) -> list[str]:
        """The names of the matches that belong to no season, oldest first."""
        return [game.name for game in self._store.matches().all()]

    def new_match(
        self,
        name: str,
        players: Sequence[str],
        *,
        days: int = 2,
        seed: int | None = None,
        tributes: Mapping[str, str] | None = None,
        pick: bool = False,
        options: Mapping[str, object] | None = None,
        deck: DeckSource = None,
    ) -> Match:
        """Start a game of Training Days.

        `tributes` gives players their cards. The others are dealt one, or with `pick` choose it.
        """
        created = setup(players, days, seed, options, deck)
        with self._store.database.writing():
            journal = MatchJournal(self._store, self._store.matches().add(name))
            return Match(journal.begin(created, tributes or {}, pick))

    def match(self, name: str) -> Match:
        """Open a match."""
        return Match(MatchJournal(self._store, self._store.matches().named(name).id))

    def delete_match(self, name: str) -> None:
        """Delete a match, after backing the file up."""
        self._store.delete(self.match(name).id)

    def close(self) -> None:
        """Let go of the file."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@public_call
def open(path: str | os.PathLike[str] | None = None, *, copy: bool = False) -> Games:
    """Open a games file, creating it if need be. With no path, open the user's own.

    With `copy`, work on a copy in memory, and neither create nor change the file.
    """
    return Games((recovery.copied if copy else recovery.opened)(games_path(path)))


@public_call
def recover(
    path: str | os.PathLike[str] | None = None, *, backup: str | os.PathLike[str] | None = None
) -> list[str]:
    """Mend a damaged or lost games file, keeping all that is sound. Return what was done.

    Each damaged game comes from `backup`, or else from the newest backup in which it is sound.
    """
    with closing(Store(games_path(path))) as store:
        return recovery.recover(store, backup)


def games_path(given: str | os.PathLike[str] | None) -> Path | None:
    own = user_data_path("gamemaker", appauthor=False) / "games.db"
    chosen = given or os.environ.get("GAMEMAKER_DB") or own
    return None if chosen == MEMORY else Path(chosen).expanduser().absolute()
