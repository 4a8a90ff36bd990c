"""Browsing the deck, and loading one's own."""

import streamlit as st

import gamemaker as gm
from gamemaker.files.decks import own_deck_file, read_deck
from gamemaker.training.cards import Challenge, Deck, TributeCard
from gamemaker.views.player import faces
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel import session as desk

_LOADED = "loaded-deck"


def in_use() -> tuple[str, Deck]:
    """Return the deck that this tab's new games get, and its name."""
    loaded: tuple[str, Deck] | None = st.session_state.get(_LOADED)
    return loaded or ("Gamemaker's own", read_deck())


def deck(_season: gm.Season | None) -> None:
    name, cards = in_use()
    every: list[TributeCard | Challenge] = [*cards.tributes, *cards.challenges]
    printed = sum(card.origin == "printed" for card in every)
    show.text(
        show.tag("b", name),
        f": {len(cards.tributes)} Tributes and {len(cards.challenges)} Challenge cards. "
        f"Cards marked Printed ({printed}) have the published game's values. "
        f"Cards marked House ({len(every) - printed}) are made up.",
    )
    if _LOADED not in st.session_state:
        show.text("The attributes of the printed Special Events are made up too.", quiet=True)
    with st.expander("Play with your own cards"):
        _load()
    kinds: dict[str, tuple[Challenge, ...]] = {
        "Events": cards.events,
        "Special Events": cards.specials,
        "Alliances": cards.alliances,
        "End of Day": cards.ends_of_day,
    }
    piles = [
        (title, [faces.challenge(card, cards) | {"copies": card.copies} for card in pile])
        for title, pile in kinds.items()
        if pile
    ]
    tributes = [faces.tribute(card) for card in cards.tributes]
    components.mount("table", {"tributes": tributes, "piles": piles}, "-deck")


def _load() -> None:
    show.text(
        "Download our deck, change it in a text editor, and load it here. "
        "Games that you then start keep their own copy of it.",
        quiet=True,
    )
    st.download_button("Download our deck", own_deck_file(), "deck.toml")
    if file := st.file_uploader("Load a deck", key=desk.fresh("deck")):
        with desk.saving("New games will use your deck.", clears="deck"):
            st.session_state[_LOADED] = file.name, read_deck(file.getvalue())
    if _LOADED in st.session_state and st.button("Go back to our deck"):
        with desk.saving("New games will use our deck."):
            del st.session_state[_LOADED]
