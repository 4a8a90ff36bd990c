"""A Training Days deck of the host's own, which the panel's new games get."""

from gamemaker.files.decks import read_deck
from gamemaker.store.store import Store
from gamemaker.training.cards import Deck

_NAME, _CARDS = "deck_name", "deck"


def loaded_deck_name(store: Store) -> str:
    """Return the name of the file that it came from, or "" if there is none."""
    return str(store.settings.get(_NAME, ""))


def deck_in_use(store: Store) -> Deck:
    return read_deck(store.settings.get(_CARDS))


def load_deck(store: Store, name: str, file: bytes) -> None:
    cards = read_deck(file).model_dump(mode="json")
    with store.database.writing():
        store.settings.set(_NAME, name)
        store.settings.set(_CARDS, cards)


def forget_loaded_deck(store: Store) -> None:
    with store.database.writing():
        store.settings.delete(_NAME)
        store.settings.delete(_CARDS)
