"""Run a fan Hunger Games. Only the names listed here are public."""

from gamemaker.arena.rules import HouseRules
from gamemaker.demo import add_demo
from gamemaker.errors import GamemakerError, InputError, RuleError, StorageError
from gamemaker.files.decks import read_deck
from gamemaker.files.proofs import verify
from gamemaker.files.roster import read_roster
from gamemaker.games import Games, open
from gamemaker.match import Match
from gamemaker.season.house_rules import house_rules
from gamemaker.season.reading import Snapshot
from gamemaker.season.season import Season
from gamemaker.wheel import Wheel

__all__ = [
    "GamemakerError",
    "Games",
    "HouseRules",
    "InputError",
    "Match",
    "RuleError",
    "Season",
    "Snapshot",
    "StorageError",
    "Wheel",
    "add_demo",
    "house_rules",
    "open",
    "read_deck",
    "read_roster",
    "verify",
]
