"""Into the arena: seat the roster, and see each table to its end."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed
from gamemaker.training.ladder import LADDER
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.sections.training import finishing, ladder, listing, setup


def into_the_arena(season: gm.Season | None) -> None:
    assert season
    if season.day:
        _look_back(season)
    elif tables := season.tables:
        _tables(season, tables)
    elif len(season.living) < 2:
        show.notice("Training Days needs two tributes or more. Fill in the roster first.")
        navigation.button("roster", "Go to the roster")
    else:
        _seat(season)


def _look_back(season: gm.Season) -> None:
    tables = season.tables
    kept = "Its tables are kept to look at." if tables else "You can still play a friendly game."
    show.notice(f"Day 1 has begun, so this season's training is over. {kept}")
    for match in tables:
        listing.match_card(match, is_next=False, closed=True)


def _seat(season: gm.Season) -> None:
    show.text(
        f"Seat your {len(season.living)} tributes at card tables of up to {len(LADDER)}. Each "
        "one's place at their table earns a training score, starting sponsors and approval. "
        "To skip the game, type the scores into the roster."
    )
    with st.form(desk.fresh("seat"), enter_to_submit=False):
        settings = setup.settings()
        if st.form_submit_button("Seat the roster", type="primary"):
            with desk.saving("The roster is seated.", clears="seat"):
                season.seat_tables(**settings)


def _tables(season: gm.Season, tables: list[gm.Match]) -> None:
    unfinished = [match for match in tables if not match.over]
    seated = {name for match in tables for name in match.players}
    with st.container():
        if late := [name for name in season.living if name not in seated]:
            show.notice(
                f"Not at any table: {listed(late)}. "
                "Seat the roster again, or type their scores into the roster."
            )
    # Once every table is over, the ladder is the next thing to do, so it comes first.
    if not unfinished:
        ladder.ladder(season, waiting=0)
        show.section("The tables")
    for match in tables:
        row = listing.match_card(match, is_next=match in unfinished[:1])
        if not match.over and row.button("Let bots finish", key=f"bots-{match.id}"):
            finishing.let_bots_finish([match])
        can_type = not match.over or match._state.typed
        if can_type and row.button("Type in results", key=f"type-{match.id}"):
            finishing.type_results(match)
    with st.container(horizontal=True):
        if len(unfinished) > 1 and st.button("Let bots finish all"):
            finishing.let_bots_finish(unfinished)
        if st.button("Seat the roster again", type="tertiary"):
            _clear(season)
    if 0 < len(unfinished) < len(tables):
        ladder.ladder(season, waiting=len(unfinished))


@st.dialog("Seat the roster again?")
def _clear(season: gm.Season) -> None:
    show.text("Every table and its results will be deleted. Scores that you applied stay.")
    keep, clear = st.columns(2)
    if keep.button("Keep the tables", type="primary"):
        st.rerun()
    if clear.button("Delete the tables"):
        with desk.saving("The tables are cleared."):
            season.clear_tables()
