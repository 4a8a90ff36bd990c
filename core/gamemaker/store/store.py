"""Everything in one games file."""

from pathlib import Path

from gamemaker.arena import events as arena_events
from gamemaker.store.catalogue import Catalogue
from gamemaker.store.database import Database
from gamemaker.store.log import Log, event_codec
from gamemaker.store.profiles import Profiles
from gamemaker.store.settings import Settings
from gamemaker.training import events as training_events

SEASON_CODEC = event_codec(arena_events.Event)
MATCH_CODEC = event_codec(training_events.Event)


class Store:
    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)
        self.seasons = Catalogue(self.database, "season")
        self.season_log: Log[arena_events.Event] = Log(self.database, SEASON_CODEC)
        self.match_log: Log[training_events.Event] = Log(self.database, MATCH_CODEC)
        self.profiles = Profiles(self.database)
        self.settings = Settings(self.database)

    def matches(self, season: str | None = None) -> Catalogue:
        """Return a season's tables, or else the matches that belong to no season."""
        return Catalogue(self.database, "match", season)

    def erase_player(self, game: str, tribute: int) -> None:
        self.profiles.erase(game, tribute, self.profiles.handles(game).get(tribute, ""))
