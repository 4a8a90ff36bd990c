"""Run a fan Hunger Games. Only the names listed here are public."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from gamemaker.arena.rules import HouseRules
from gamemaker.demo import add_demo
from gamemaker.errors import GamemakerError, InputError, RosterWarning, RuleError, StorageError
from gamemaker.files.proofs import verify
from gamemaker.games import Games, open, recover
from gamemaker.match import Match
from gamemaker.player import Player
from gamemaker.roster import read_roster
from gamemaker.season.house_rules import house_rules
from gamemaker.season.season import Season
from gamemaker.season.snapshot import Snapshot
from gamemaker.stats.forecast.habits import Habits
from gamemaker.wheel import Wheel

if TYPE_CHECKING:
    from gamemaker import charts, tables

__all__ = [
    "GamemakerError",
    "Games",
    "Habits",
    "HouseRules",
    "InputError",
    "Match",
    "Player",
    "RosterWarning",
    "RuleError",
    "Season",
    "Snapshot",
    "StorageError",
    "Wheel",
    "add_demo",
    "charts",
    "house_rules",
    "open",
    "read_roster",
    "recover",
    "tables",
    "verify",
]


def __getattr__(name: str) -> object:
    # These two bring in pandas and plotly, which are slow to import.
    if name in ("charts", "tables"):
        return _import_module(f"gamemaker.{name}")
    raise AttributeError(f"module 'gamemaker' has no attribute {name!r}")
