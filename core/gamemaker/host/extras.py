"""Which optional parts of the panel a season shows."""

from gamemaker.arena import events as ev
from gamemaker.common.preferences import Extra
from gamemaker.services.journal import Journal

_SOURCES = {"receipts": "witnessed", "real_dice": "typed"}


def is_chosen(journal: Journal, extra: Extra) -> bool:
    """Until the host has said, a season keeps whatever it has been played with."""
    store = journal.store
    preferences = store.preferences.get(journal.game)
    if extra == preferences.orders_from:
        return True
    if extra in preferences.extras:
        return preferences.extras[extra]
    if extra == "stream":
        # Going off air leaves this setting behind, empty.
        return bool(store.settings.get("on_air", "never") != "never")
    draws = (draw for entry in journal.entries for draw in entry.all(ev.Draw))
    return extra in _SOURCES and any(draw.source == _SOURCES[extra] for draw in draws)


def choose(journal: Journal, extra: Extra, on: bool) -> None:
    preferences = journal.store.preferences
    with journal.store.database.writing():
        preferences.change(journal.game, extras=preferences.get(journal.game).extras | {extra: on})
