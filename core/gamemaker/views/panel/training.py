"""Training Days, as its page sets a match up and shows it."""

from gamemaker.files.decks import own_deck_file, read_deck
from gamemaker.match import Match
from gamemaker.training.actions import Place as PlaceToken
from gamemaker.training.cards import Deck
from gamemaker.training.events import Bot
from gamemaker.training.ladder import LADDER, Rung
from gamemaker.training.options import Options
from gamemaker.training.view import View

__all__ = [
    "LADDER",
    "Bot",
    "Deck",
    "Options",
    "PlaceToken",
    "Rung",
    "View",
    "deck_of",
    "own_deck_file",
    "read_deck",
    "was_typed_in",
]


def deck_of(match: Match) -> Deck:
    return match._state.deck


def was_typed_in(match: Match) -> bool:
    return match._state.typed
