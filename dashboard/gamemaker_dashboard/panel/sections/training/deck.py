"""Browsing the deck, and loading one's own."""

from functools import partial

import streamlit as st

from gamemaker.files.decks import own_deck_file
from gamemaker.host.loaded_deck import deck_in_use, forget_loaded_deck, load_deck, loaded_deck_name
from gamemaker.host.objects import HostSeason
from gamemaker.views.player import faces
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.actions import action, upload
from gamemaker_dashboard.server import runtime


def deck(season: HostSeason | None) -> None:
    store = runtime.current().games.store
    name, cards = loaded_deck_name(store), deck_in_use(store)
    printed = sum(card.origin == "printed" for card in (*cards.tributes, *cards.challenges))
    house = len(cards.tributes) + len(cards.challenges) - printed
    show.text(
        show.tag("b", name or "Gamemaker's own"),
        f": {len(cards.tributes)} Tributes and {len(cards.challenges)} Challenge cards. "
        f"Cards marked Printed ({printed}) have the published game's values. "
        f"Cards marked House ({house}) are made up.",
    )
    with show.row("center"):
        if name:
            show.text("Games that have started keep the deck that they began with.", quiet=True)
            action(
                "Go back to our deck",
                partial(forget_loaded_deck, store),
                "New games will use our deck.",
            )
        else:
            show.text("The attributes of the printed Special Events are made up too.", quiet=True)
    with st.expander("Play with your own cards"):
        show.text("Download our deck, change it in a text editor, and load it here.", quiet=True)
        st.download_button("Download our deck", own_deck_file(), "deck.toml")
        upload("Load a deck", partial(load_deck, store), "New games will use your deck.")
    components.mount("table", faces.deck(cards), "-deck")
