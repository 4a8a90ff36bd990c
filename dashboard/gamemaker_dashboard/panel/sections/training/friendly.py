"""Games that belong to no season."""

from itertools import count

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS
from gamemaker.common.text import name_key
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.training import listing, setup, table

GAMES_A_PAGE = 5


def friendly_games(_season: gm.Season | None) -> None:
    names = desk.games().matches[::-1]
    pages = -(-len(names) // GAMES_A_PAGE)
    page = st.pagination(pages) if pages > 1 else 1
    resume = False
    for name in names[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE]:
        match = desk.games().match(name)
        is_next = not (resume or match.over)
        resume |= is_next
        row = listing.match_card(match, is_next=is_next)
        if row.button("Delete", key=f"delete-{match.id}", type="tertiary"):
            _delete(name)
    show.section("A new game", "Just for fun: it changes nothing in any season.")
    _new_game(primary=not resume)


def _new_game(*, primary: bool) -> None:
    games = desk.games()
    size = st.number_input("Players", FEWEST_PLAYERS, MOST_PLAYERS, 4, width=140)
    seats = []
    for seat in range(1, size + 1):
        with st.container(horizontal=True, width=480):
            typed = st.text_input(
                f"Name for seat {seat}",
                placeholder=f"Player {seat}",
                max_chars=LONGEST_NAME,
                label_visibility="collapsed",
            )
            bot = setup.played_by(seat, "easy" if seat > 1 else None)
        seats.append((typed.strip() or f"Player {seat}", bot))
    settings = setup.settings()
    kind = "primary" if primary else "secondary"
    if st.button("Start the game", key=desk.fresh("friendly"), type=kind):  # type: ignore[arg-type]
        taken = set(map(name_key, games.matches))
        title = next(f"Game {n}" for n in count(1) if name_key(f"Game {n}") not in taken)
        with desk.saving(clears="friendly"):
            match = games.new_match(title, [name for name, _ in seats], **settings)
            for name, (_, bot) in zip(match.players, seats, strict=True):
                match.set_bot(name, bot)
            table.go_to(match)


@st.dialog("Delete this game?")
def _delete(name: str) -> None:
    show.text(show.tag("b", name), " will be deleted, with every move in it.")
    if st.button("Delete for good"):
        with desk.saving("The game was deleted."):
            desk.games().delete_match(name)
