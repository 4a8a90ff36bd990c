"""Games that belong to no season."""

from functools import partial
from itertools import count

import streamlit as st

from gamemaker.common.limits import FEWEST_PLAYERS, MOST_PLAYERS
from gamemaker.common.text import name_key
from gamemaker.host.objects import HostGames, HostSeason
from gamemaker_dashboard.panel import dialogs, session, show
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.training import listing, setup, table

_GAMES_A_PAGE = 5


def friendly_games(season: HostSeason | None) -> None:
    games = session.games()
    matches = [games.match(name) for name in show.paged(games.matches[::-1], _GAMES_A_PAGE)]
    unfinished = [match for match in matches if not match.over]
    for match in matches:
        with listing.match_card(match, is_next=match in unfinished[:1]):
            dialogs.confirm(
                "Delete",
                "Delete this game?",
                f"“{match.name}” will be deleted, with every move in it. A backup is made first.",
                "Delete it",
                partial(games.delete_match, match.name),
                "The game was deleted.",
                key=f"delete-{match.id}",
                type="tertiary",
            )
    show.section("A new game", "Just for fun: it changes nothing in any season.")
    with form("friendly", "A friendly game") as typed:
        _new_game(games, typed, primary=not unfinished)


def _new_game(games: HostGames, typed: Form, *, primary: bool) -> None:
    def start() -> None:
        taken = set(map(name_key, games.matches))
        title = next(f"Game {n}" for n in count(1) if name_key(f"Game {n}") not in taken)
        names = [typed["name", seat].strip() or f"Player {seat}" for seat in seats]
        match = games.new_match(title, names, **setup.settings(typed))
        for seat, name in zip(seats, match.players, strict=True):
            match.set_bot(name, setup.PLAYED_BY[typed["bot", seat]])
        mine.going_to = table.place_of(match)

    mine, sizes = session.current(), range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    seats = range(1, typed.choice("size", "Players", sizes, 4, width=140) + 1)
    for seat in seats:
        with st.container(horizontal=True, width=480):
            label, hint = f"Name for seat {seat}", f"Player {seat}"
            typed.text(("name", seat), label, placeholder=hint, label_visibility="collapsed")
            setup.played_by(typed, seat, "easy" if seat > 1 else None)
    setup.ask_for_settings(typed)
    typed.save("Start the game", start, primary=primary)
