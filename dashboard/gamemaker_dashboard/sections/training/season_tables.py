"""Into the arena: seat the roster, finish the tables, apply the ladder, reveal the scores."""

import zlib
from typing import TYPE_CHECKING

import streamlit as st

import gamemaker as gm
from gamemaker.text import counted, listed
from gamemaker.training.ladder import LADDER, Rung
from gamemaker_dashboard import desk, navigation, show
from gamemaker_dashboard.sections.training import finishing, listing, setup

if TYPE_CHECKING:
    import pandas as pd

_TITLES = {
    "name": "Tribute",
    "place": "Place",
    "training_score": "Training score",
    "sponsors": "Starting sponsors",
    "approval": "Starting approval",
    "table": "Table",
    "points": "Points",
}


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
        _ladder(season, waiting=0)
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
        _ladder(season, waiting=len(unfinished))


def _ladder(season: gm.Season, waiting: int) -> None:
    ladder = season.ladder()
    if ladder.empty:
        return
    still = f" {counted(waiting, 'table')} still to finish." if waiting else ""
    show.section("The ladder", f"Change any score, sponsors or approval before you apply.{still}")
    buttons, problem = st.container(horizontal=True), st.container()
    # Pending edits follow a row's position, so another ladder needs another editor.
    key = f"ladder-{season.id}-{zlib.crc32(ladder.to_csv().encode())}"
    reviewed = show.editor(
        ladder.astype(dict.fromkeys(Rung._fields, float)).reset_index(),
        key,
        disabled=[column for column in _TITLES if column not in Rung._fields],
        column_config=_TITLES,
        column_order=list(_TITLES),
    ).set_index("name")
    applied = _on_the_roster(season, reviewed)
    with buttons:
        kind = "secondary" if waiting else "primary"
        label = "Reveal the scores on stage" if applied else "Apply to the roster"
        pressed = st.button(label, type=kind)  # type: ignore[arg-type]
        if applied:
            navigation.button("roster", "Go to the roster", primary=False)
    with problem:
        if applied:
            show.text("✓ The roster has these numbers.", quiet=True)
        if pressed and applied:
            with desk.saving("The scores are on stage."):
                season.show("scores")
        elif pressed and (blank := reviewed.index[reviewed.isna().any(axis=1)].tolist()):
            show.notice(f"A cell is empty for {listed(blank)}. Type a number into it.", "problem")
        elif pressed:
            with desk.saving("The ladder is applied."):
                season.apply_ladder(reviewed.convert_dtypes())


def _on_the_roster(season: gm.Season, ladder: "pd.DataFrame") -> bool:
    roster = {
        each.name: [each.training_score, each.starting_sponsors, each.starting_approval]
        for each in season.tributes()
    }
    numbers: list[object] = ladder[list(Rung._fields)].to_numpy().tolist()
    return numbers == [roster.get(name) for name in ladder.index]


@st.dialog("Seat the roster again?")
def _clear(season: gm.Season) -> None:
    show.text("Every table and its results will be deleted. Scores that you applied stay.")
    keep, clear = st.columns(2)
    if keep.button("Keep the tables", type="primary"):
        st.rerun()
    if clear.button("Delete the tables"):
        with desk.saving("The tables are cleared."):
            season.clear_tables()
