"""Filling and editing the roster."""

from functools import partial

import streamlit as st

from gamemaker.arena.rules.steps import without_a_score
from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.roster.reading import FIELDS
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, cells, draft_named, form
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.tributes import portraits, scores, sign_ups
from gamemaker_dashboard.panel.sections.tributes.adding import add_tributes
from gamemaker_dashboard.panel.sections.tributes.players import erasure
from gamemaker_dashboard.panel.show import tag

_EDITOR = "roster"


def _editor(season: HostSeason, shown: HostSnapshot) -> None:
    def stored(now: HostSnapshot) -> Values:
        handles = season.handles
        return cells(
            {
                t.id: vars(t)
                | {
                    "sponsors": t.starting_sponsors,
                    "approval": t.starting_approval,
                    "handle": handles.get(t.name, ""),
                    "left": f"Day {t.left.day}" if t.left else "",
                }
                for t in now.tributes()
            }
        )

    def save(cell: tuple[int, str], value: str | float | None) -> None:
        names = {each.id: each.name for each in season.tributes()}
        season.edit_tribute(names[cell[0]], **{cell[1]: value})

    numbers, titles = (
        ["training_score", "sponsors", "approval"],
        FIELDS | {"sponsors": "Starting sponsors", "approval": "Starting approval"},
    )
    with form(_EDITOR, "The roster", stored, until_day_one=not shown.day) as typed:
        typed.save_each_edit(save, "Saved.")
        with st.container(horizontal=True, vertical_alignment="center", key="gm-bar"):
            show.text("Click a cell and type. Each change is saved at once.", quiet=True)
            typed.mark()
        typed.explain()
        if shown.day:
            typed.table(titles | {"left": "Out since"}, [*numbers, "left"], numbers=numbers)
            show.text("Scores and starting numbers are now corrected in History.", quiet=True)
        else:
            typed.table(titles, numbers=numbers)


def _remove(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    def remove() -> None:
        with season.together():
            for name in typed.given("whom"):
                season.remove_tribute(name)

    typed.several("whom", "Tributes to remove", [each.name for each in shown.tributes()])
    typed.save("Remove from the roster", remove, "Removed.")


def roster(season: HostSeason, shown: HostSnapshot) -> None:
    count = len(shown.tributes())
    if not count:
        show.text("Who is in these Games? You see a preview first.")
        with form("add", "Tributes to add", until_day_one=True) as typed:
            add_tributes(season, shown, typed)
        return
    with show.row("center"):
        show.text(tag("span", counted(count, "tribute"), css="gm-large"))
        if not (shown.day or without_a_score(shown.state)):
            progress.towards_day_one(season, shown)
    with st.container():
        scores.three_ways(season, shown, draft_named(_EDITOR))
    _editor(season, shown)
    portraits.fold(season)
    if shown.day == 0:
        before_the_games = partial(form, until_day_one=True)
        with before_the_games("add", "Tributes to add", folded="Add more tributes") as typed:
            add_tributes(season, shown, typed)
        with before_the_games("remove", "Tributes to remove", folded="Remove tributes") as typed:
            _remove(season, shown, typed)
    elif not shown.victor:
        navigation.fold("Add or remove a tribute", sign_ups.too_late)
    navigation.fold("Erase a player's details", erasure, season, shown)
