"""The ladder: review what the tables have earned, apply it, and reveal the scores."""

import zlib
from typing import TYPE_CHECKING

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, listed
from gamemaker.training.ladder import Rung
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel import session as desk

if TYPE_CHECKING:
    import pandas as pd

_NUMBERS = list(Rung._fields)
_TITLES = {
    "name": "Tribute",
    "place": "Place",
    "training_score": "Training score",
    "sponsors": "Starting sponsors",
    "approval": "Starting approval",
    "table": "Table",
    "points": "Points",
}


def ladder(season: gm.Season, waiting: int) -> None:
    earned = season.ladder()
    if earned.empty:
        return
    offered = earned.astype(dict.fromkeys(_NUMBERS, float))
    still = f" {counted(waiting, 'table')} still to finish." if waiting else ""
    show.section("The ladder", f"You can change any score, sponsors or approval.{still}")
    buttons, problem = st.container(horizontal=True), st.container()
    # Pending edits follow a row's position, so another ladder needs another editor.
    key = f"ladder-{season.id}-{zlib.crc32(offered.to_csv().encode())}"
    reviewed = show.editor(
        offered.reset_index(),
        key,
        disabled=[column for column in _TITLES if column not in _NUMBERS],
        column_config=_TITLES,
        column_order=list(_TITLES),
    ).set_index("name")
    applied = _is_on_the_roster(season, reviewed)
    with buttons:
        kind = "secondary" if waiting else "primary"
        label = "Reveal the scores on stage" if applied else "Apply to the roster"
        pressed = st.button(label, type=kind)  # type: ignore[arg-type]
        if applied:
            navigation.button("roster", "Go to the roster", primary=False)
    with problem:
        if applied:
            show.text("✓ Applied. The roster has these numbers.", quiet=True)
        if pressed and applied:
            with desk.saving("The scores are on stage."):
                season.show("scores")
        elif pressed and (blank := reviewed.index[reviewed.isna().any(axis=1)].tolist()):
            show.notice(f"A cell is empty for {listed(blank)}. Type a number into it.", "problem")
        elif pressed:
            with desk.saving("The ladder is applied."):
                season.apply_ladder(reviewed.convert_dtypes())


def _roster(season: gm.Season) -> dict[str, list[int | None]]:
    return {
        each.name: [each.training_score, each.starting_sponsors, each.starting_approval]
        for each in season.tributes()
    }


def _is_on_the_roster(season: gm.Season, rows: "pd.DataFrame") -> bool:
    roster = _roster(season)
    numbers: list[object] = rows[_NUMBERS].to_numpy().tolist()
    return numbers == [roster.get(name) for name in rows.index]
