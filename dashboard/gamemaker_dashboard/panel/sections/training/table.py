"""One open table: whose view it shows, and the moves that come back from it."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.training.actions import Place
from gamemaker.training.options import Options
from gamemaker.training.view import View
from gamemaker.views.player.table import lay_out
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.sections.training import finishing, setup

_ADDRESS = "table"
_PASSING, _HOSTING = "Pass the device", "I place for everyone"


@dataclass
class Screen:
    """What one browser tab remembers about a table."""

    uncovered_for: int | None = None
    hosting: bool = False
    refusal: str = ""


def go_to(match: gm.Match) -> None:
    """Keep the open table in the address, so that a reload comes back to it."""
    st.query_params[_ADDRESS] = match.id


def opened(season: gm.Season | None) -> gm.Match | None:
    if not (wanted := st.query_params.get(_ADDRESS)):
        return None
    games = desk.games()
    matches = [*(season.tables if season else []), *map(games.match, games.matches)]
    return next((match for match in matches if match.id == wanted), None)


def table(match: gm.Match, season: gm.Season | None) -> None:
    at_season = season if season and match.id in [each.id for each in season.tables] else None
    closed = bool(at_season and at_season.day)
    screen: Screen = st.session_state.setdefault(f"screen-{match.id}", Screen())
    if not closed:
        with st.spinner("The bots are thinking…"):
            match.play_bots()
    onlooker = match.view()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show.heading(match.name, at_season.name if at_season else "A friendly game")
        if not (closed or match.over or onlooker.options.face_up) and len(_people(onlooker)) > 1:
            _choose_sharing(screen)
        staged = season and st.button("Put on stage")
        if st.button("All tables", type="primary" if match.over else "secondary"):
            st.query_params.pop(_ADDRESS, None)
            if not at_season:
                st.session_state["tabs-Into the arena"] = "Friendly game"
            screen.uncovered_for = None
            st.rerun()
    with st.container():
        if season and staged:
            with desk.saving("The table is on stage, with its tokens face down."):
                season.show_table(match)
        if closed:
            show.notice("Day 1 has begun, so this table is only for looking at.")
    _felt(match, screen, closed=closed)
    parts = {"Approval by turn": _chart, "The story so far": _story}
    show.tabs(parts if closed or match.over else parts | {"Players and bots": _seats}, match)


def _people(view: View) -> list[int]:
    return [seat for seat, player in enumerate(view.players) if not player.bot]


def _choose_sharing(screen: Screen) -> None:
    def switch() -> None:
        screen.hosting, screen.uncovered_for = st.session_state["sharing"] == _HOSTING, None

    st.session_state["sharing"] = _HOSTING if screen.hosting else _PASSING
    st.segmented_control(
        "Sharing this screen",
        [_PASSING, _HOSTING],
        key="sharing",
        required=True,
        on_change=switch,
        label_visibility="collapsed",
    )


def _felt(match: gm.Match, screen: Screen, *, closed: bool) -> None:
    # Read first: a move from another tab in between then makes this drawing stale, not wrong.
    revision, view = match.revision, match.view()
    actions, covered = [], False
    if view.to_act != screen.uncovered_for:
        screen.uncovered_for = None
    if view.to_act in _people(view) and not closed:
        assert view.to_act is not None
        theirs = match.view(view.players[view.to_act].name)
        trusted = screen.hosting or view.options.face_up or len(_people(view)) == 1
        placing = any(isinstance(action, Place) for action in theirs.actions)
        # Other choices are made in the open, so they need neither a cover nor any secret.
        if trusted or (placing and screen.uncovered_for == view.to_act):
            view = theirs
        else:
            covered = placing
        actions = [] if covered else list(theirs.actions)
    data = lay_out(view, match._state.deck, actions)
    data |= {"revision": revision, "covered": covered, "refusal": screen.refusal}
    if closed and not match.over:
        data |= {"toAct": None, "prompt": "This game was not finished"}
    key = f"-{match.id}"

    def answer() -> None:
        if not closed and (sent := st.session_state[f"widget-table{key}"].get("move")):
            take_move(match, screen, sent)

    components.mount("table", data, key, on_move_change=answer)


def take_move(match: gm.Match, screen: Screen, sent: dict[str, Any]) -> None:
    """Play the numbered move, or with no number lift the cover, if the table is as it was drawn."""
    screen.refusal = ""
    try:
        actions, number = match.legal_actions(), sent["number"]
        if number is None:
            if sent["revision"] == match.revision:
                screen.uncovered_for = match.view().to_act
        elif actions:
            # A stale number may be out of range. The match refuses it by its revision.
            match.play(actions[min(number, len(actions) - 1)], revision=sent["revision"])
            match.play_bots()
    except gm.GamemakerError as error:
        screen.refusal = str(error)


def _chart(match: gm.Match) -> None:
    from gamemaker.stats.match_stats import training_approval_chart

    if not (match.view().last_turn or match.over):
        show.text("The chart starts after the first turn.", quiet=True)
        return
    show.chart(training_approval_chart(match), "Each player's approval after each turn")


def _story(match: gm.Match) -> None:
    options = match.view().options
    rules = [f.title for key, f in Options.model_fields.items() if getattr(options, key) is True]
    show.text(f"Newest first. Optional rules: {'; '.join(map(str, rules)) or 'none'}.", quiet=True)
    with st.container(height=420, border=False):
        show.sentences(reversed(match.history()))


def _seats(match: gm.Match) -> None:
    players = match.view().players
    with st.form(f"seats-{match.id}-{[each.bot for each in players]}", border=False):
        show.text("A bot moves at once, and sees only what its seat may see.", quiet=True)
        chosen = {}
        for seat, player in enumerate(players, start=1):
            with st.container(horizontal=True, vertical_alignment="center"):
                chosen[player.name] = setup.played_by(seat, player.bot)
                show.text(player.name)
        if st.form_submit_button("Save the seats"):
            with desk.saving("The seats are saved."):
                for name, bot in chosen.items():
                    match.set_bot(name, bot)
    if st.button("Let bots finish"):
        finishing.let_bots_finish([match])
