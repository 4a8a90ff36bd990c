"""Into the arena: seat the roster, and see each table to its end."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.logs import state_of
from gamemaker.common.text import listed, stopped
from gamemaker.host.objects import HostSeason
from gamemaker.training.ladder import LADDER
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.training import (
    finishing,
    ladder,
    listing,
    setup,
    turn_limit,
)


def into_the_arena(season: HostSeason | None) -> None:
    assert season
    progress.stop_during_the_reaping(session.current().shown)
    if tables := season.tables:
        _tables(season, tables)
    elif len(season.living) < 2:
        show.notice("Training Days needs two tributes or more. Fill in the roster first.")
        navigation.button("tributes", "Go to Tributes")
    else:
        _seat(season)


def look_back(season: HostSeason) -> None:
    tables = season.tables
    kept = "Its tables are kept to look at." if tables else "You can still play a friendly game."
    show.notice(f"Day 1 has begun, so this season's training is over. {kept}")
    for match in tables:
        listing.match_card(match, is_next=False, closed=True)


def _seat(season: HostSeason) -> None:
    show.text(
        f"Seat your {len(season.living)} tributes at card tables of up to {len(LADDER)}. Each "
        "one's place at their table earns a training score, starting sponsors and approval. "
        "To skip the game, roll or type the scores on Tributes."
    )
    with (
        st.container(border=True),
        form("seat", "The tables' settings", until_day_one=True) as typed,
    ):
        setup.ask_for_settings(typed)
        typed.save(
            "Seat the roster",
            lambda: season.seat_tables(**setup.settings(typed)),
            "The roster is seated.",
            primary=True,
        )


def _tables(season: HostSeason, tables: list[gm.Match]) -> None:
    unfinished = [match for match in tables if not match.over]
    seated = {name for match in tables for name in match.players}
    with st.container():
        if late := [name for name in season.living if name not in seated]:
            show.notice(
                f"Not at any table: {stopped(listed(late))} "
                "Seat the roster again, or roll or type their scores on Tributes."
            )
    # Once every table is over, the ladder is the next thing to do, so it comes first.
    if not unfinished:
        ladder.ladder(season, waiting=0)
        show.section("The tables")
    for match in tables:
        with listing.match_card(match, is_next=match in unfinished[:1]):
            if not match.over:
                finishing.let_bots_finish("Let bots finish", [match], f"bots-{match.id}")
            if not match.over or state_of(match).typed:
                finishing.type_results(match)
    if unfinished:
        turn_limit.control(season)
    with st.container(horizontal=True):
        if len(unfinished) > 1:
            finishing.let_bots_finish("Let bots finish all", unfinished)
        dialogs.confirm(
            "Seat the roster again",
            "Seat the roster again?",
            "Every table and its results will be deleted. Scores that you applied stay.",
            "Delete the tables",
            season.clear_tables,
            "The tables are cleared.",
            type="tertiary",
        )
    if 0 < len(unfinished) < len(tables):
        ladder.ladder(season, waiting=len(unfinished))
