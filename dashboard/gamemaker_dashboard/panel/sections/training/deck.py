"""Browsing the deck, and loading one's own."""

from functools import partial

import streamlit as st

from gamemaker.files.decks import own_deck_file, read_deck
from gamemaker.host.objects import HostSeason
from gamemaker.training.cards import Deck
from gamemaker.views.player import faces
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.actions import action, upload
from gamemaker_dashboard.server import runtime


def in_use() -> tuple[str, Deck]:
    """Return the deck that new games get, and its name."""
    return runtime.current().deck or ("Gamemaker's own", read_deck())


def deck(season: HostSeason | None) -> None:
    name, cards = in_use()
    printed = sum(card.origin == "printed" for card in (*cards.tributes, *cards.challenges))
    house = len(cards.tributes) + len(cards.challenges) - printed
    show.text(
        show.tag("b", name),
        f": {len(cards.tributes)} Tributes and {len(cards.challenges)} Challenge cards. "
        f"Cards marked Printed ({printed}) have the published game's values. "
        f"Cards marked House ({house}) are made up.",
    )
    _own_cards(runtime.current())
    components.mount("table", faces.deck(cards), "-deck")


def _own_cards(running: runtime.Runtime) -> None:
    def load(name: str, file: bytes) -> None:
        running.deck = name, read_deck(file)

    with show.row("center"):
        if running.deck:
            lasts = " It lasts until Gamemaker stops. Games that you start keep their own copy."
            show.text(show.tag("span", "● Loaded, not saved.", css="gm-above"), lasts)
            action(
                "Go back to our deck",
                partial(setattr, running, "deck", None),
                "New games will use our deck.",
            )
        else:
            show.text("The attributes of the printed Special Events are made up too.", quiet=True)
    with st.expander("Play with your own cards"):
        show.text("Download our deck, change it in a text editor, and load it here.", quiet=True)
        st.download_button("Download our deck", own_deck_file(), "deck.toml")
        upload("Load a deck", load, "New games will use your deck.")
