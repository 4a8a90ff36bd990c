"""One open table: whose view it shows, and the moves that come back from it."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.common.logs import state_of
from gamemaker.common.text import listed, stopped
from gamemaker.host.invitations import invited_seats
from gamemaker.host.objects import HostSeason
from gamemaker.training.actions import Place as PlaceToken
from gamemaker.training.options import Options
from gamemaker.training.view import View
from gamemaker.views.player.table import lay_out
from gamemaker_dashboard.panel import components, navigation, session, show
from gamemaker_dashboard.panel.actions import action, callback
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.training import finishing, setup

FOLD = "Play a friendly game"
_ADDRESS = "table"
_PASSING, _HOSTING = "Pass the device", "I place for everyone"


@dataclass
class Screen:
    """What one browser tab remembers about a table."""

    uncovered_for: int | None = None
    uncovered_at: int = 0
    """The table's revision when the cover was lifted."""
    hosting: bool = False

    def cover(self) -> None:
        self.uncovered_for = None


def place_of(match: gm.Match) -> Place:
    return Place("training", subjects={_ADDRESS: match.id})


def opened(season: HostSeason | None) -> gm.Match | None:
    """Keep the open table in the address, so that a reload comes back to it."""
    mine, games = session.current(), session.games()
    if wanted := mine.led_to.subjects.get(_ADDRESS):
        st.query_params[_ADDRESS] = wanted
    elif mine.led_to.page:
        st.query_params.pop(_ADDRESS, None)
    if not (wanted := st.query_params.get(_ADDRESS)):
        return None
    mine.place = Place("training", subjects={_ADDRESS: wanted})
    matches = [*(season.tables if season else []), *map(games.match, games.matches)]
    return next((match for match in matches if match.id == wanted), None)


def table(match: gm.Match, season: HostSeason | None) -> None:
    at_season = season if season and match.id in [each.id for each in season.tables] else None
    closed = bool(at_season and at_season.day)
    screen: Screen = st.session_state.setdefault(f"screen-{match.id}", Screen())
    if not closed:
        with st.spinner("The bots are thinking…"):
            match.play_bots()
    onlooker = match.view()
    linked = invited_seats(at_season.journal, match.id) if at_season else []
    invited = [seat for seat in _people(onlooker) if seat in linked]
    navigation.heading(match.name, at_season.name if at_season else "A friendly game")
    with show.row():
        sharing = len(_people(onlooker)) > max(1, len(invited))
        if sharing and not (closed or match.over or onlooker.options.face_up):
            chosen = st.segmented_control(
                "Sharing this screen",
                [_PASSING, _HOSTING],
                default=_HOSTING if screen.hosting else _PASSING,
                key="sharing",
                required=True,
                label_visibility="collapsed",
            )
            if screen.hosting != (chosen == _HOSTING):
                screen.hosting, screen.uncovered_for = chosen == _HOSTING, None
        if season:
            staged = progress.staged(season, "The table is on stage, with its tokens face down.")
            action("Put on stage", partial(season.show_table, match), staged)
        back = Place("training") if at_season else Place("training", "Friendly game", {FOLD: True})
        action("All tables", screen.cover, then=back, primary=match.over)
    with st.container():
        if closed:
            show.notice("Day 1 has begun, so this table is only for looking at.")
        elif invited and not (match.over or onlooker.options.face_up):
            names = listed(onlooker.players[seat].name for seat in invited)
            show.text(
                f"Playing by link: {stopped(names)} Their tokens stay covered here. To make a "
                "move for one of them, press Show my tokens on their turn.",
                quiet=True,
            )
    _felt(match, screen, invited, closed=closed)
    parts = {"Approval by turn": _chart, "The story so far": _story}
    navigation.tabs(parts if closed or match.over else parts | {"Players and bots": _seats}, match)


def _people(view: View) -> list[int]:
    return [seat for seat, player in enumerate(view.players) if not player.bot]


def _felt(match: gm.Match, screen: Screen, invited: list[int], *, closed: bool) -> None:
    # Read first: a move from another tab in between then makes this drawing stale, not wrong.
    revision, view = match.revision, match.view()
    actions, covered = [], False
    # Whoever plays by link has a screen of their own, so this one shows their hand for one move.
    elsewhere = view.to_act in invited
    if view.to_act != screen.uncovered_for or (elsewhere and revision != screen.uncovered_at):
        screen.uncovered_for = None
    if view.to_act in _people(view) and not closed:
        assert view.to_act is not None
        theirs = match.view(view.players[view.to_act].name)
        alone = screen.hosting or len(_people(view)) == 1
        trusted = view.options.face_up or (alone and not elsewhere)
        placing = any(isinstance(each, PlaceToken) for each in theirs.actions)
        # Other choices are made in the open, so they need neither a cover nor any secret.
        if trusted or (placing and screen.uncovered_for == view.to_act):
            view = theirs
        else:
            covered = placing
        actions = [] if covered else list(theirs.actions)
    data = lay_out(view, state_of(match).deck, actions)
    data |= {"revision": revision, "covered": covered}
    if closed and not match.over:
        data |= {"toAct": None, "prompt": "This game was not finished"}
    key = f"-{match.id}"

    def answer() -> None:
        if not closed and (sent := session.live_value(f"widget-table{key}").get("move")):
            take_move(match, screen, sent)

    components.mount("table", data, key, on_move_change=callback(answer))


def take_move(match: gm.Match, screen: Screen, sent: dict[str, Any]) -> None:
    """Play the numbered move, or with no number lift the cover, if the table is as it was drawn."""
    actions, number = match.legal_actions(), sent["number"]
    if number is None:
        if sent["revision"] == match.revision:
            screen.uncovered_for, screen.uncovered_at = match.view().to_act, sent["revision"]
    elif actions:
        # A stale number may be out of range. The match refuses it by its revision.
        match.play(actions[min(number, len(actions) - 1)], revision=sent["revision"])
        match.play_bots()


def _chart(match: gm.Match) -> None:
    if not (match.view().last_turn or match.over):
        show.text("The chart starts after the first turn.", quiet=True)
        return
    show.chart(gm.charts.training_approval(match), "Each player's approval after each turn")


def _story(match: gm.Match) -> None:
    options = match.view().options
    rules = [f.title for key, f in Options.model_fields.items() if getattr(options, key) is True]
    show.text(f"Newest first. Optional rules: {'; '.join(map(str, rules)) or 'none'}.", quiet=True)
    with st.container(height=420, border=False):
        show.sentences(reversed(match.history()))


def _seats(match: gm.Match) -> None:
    def save() -> None:
        for (_, seat), chosen in typed.typed.items():
            match.set_bot(match.players[seat - 1], setup.PLAYED_BY[chosen])

    with form(f"seats-{match.id}", "A table's seats") as typed:
        show.text("A bot moves at once, and sees only what its seat may see.", quiet=True)
        for seat, player in enumerate(match.view().players, start=1):
            with show.row("center"):
                setup.played_by(typed, seat, player.bot)
                show.text(player.name)
        typed.save("Save the seats", save, "The seats are saved.")
    finishing.let_bots_finish("Let bots finish", [match])
