"""The house rules as a form, built from the rules' own description."""

from itertools import groupby
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.house import PACE, TABLES, group_of
from gamemaker.arena.rules.presets import preset_name
from gamemaker.common.limits import HIGHEST_SCORE
from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.stats.forecast.outlook import typical_days
from gamemaker.stats.forecast.pace import USUAL_ROSTER
from gamemaker.views.host.in_force import idle_house_rules
from gamemaker_dashboard.panel import navigation, session, show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.rules import roll_tables, sharing
from gamemaker_dashboard.panel.sections.rules.pace import pace
from gamemaker_dashboard.panel.show import tag

_ELSEWHERE = {"prices", "items", "modifiers", "injury_lines_off", "death_lines_off"}
_FIELDS = {
    name: field for name, field in gm.HouseRules.model_fields.items() if name not in _ELSEWHERE
}


def house_rules(season: HostSeason, shown: HostSnapshot) -> None:
    preset = preset_name(shown.rules) or "your own"
    when = " Changes count from the next wheel that is not locked." if shown.day else ""
    show.text("These rules are ", tag("b", preset), f". Open a group to change one.{when}")
    with form("rules", "House rules", _values) as typed:
        _form(season, shown, typed)


def _values(shown: HostSnapshot) -> Values:
    """Each training score is a value of its own, named by its number."""
    rules = shown.rules
    return {
        **rules.model_dump(exclude={*_ELSEWHERE, "training"}),
        **dict(enumerate(rules.training, 1)),
        **roll_tables.saved(rules),
    }


def _rules(typed: Form) -> dict[str, Any]:
    named = {name: typed.given(name) for name in _FIELDS if name != "training"}
    training = [typed.given(score) for score in range(1, HIGHEST_SCORE + 1)]
    return (
        named | {key: roll_tables.typed_in(typed, key) for key in TABLES} | {"training": training}
    )


def _form(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    bar = st.container(key="gm-card-save")
    for group, names in groupby(_FIELDS, group_of):
        navigation.fold(group, _group, season, shown, typed, list(names))
    with bar:
        with show.row("center"):
            unsaved = f" {counted(len(typed.typed), 'change')} to save." if typed.typed else ""
            show.text(_length(typed, shown), tag("b", unsaved))
            typed.mark()
            typed.save(
                "Save the house rules",
                lambda: season.amend_rules(_rules(typed)),
                sharing.SAVED,
                primary=bool(typed.typed),
            )
        typed.explain()


def _group(season: HostSeason, shown: HostSnapshot, typed: Form, names: list[str]) -> None:
    typed.place, idle = session.current().place, idle_house_rules(shown.state)
    with st.container():
        if group_of(names[0]) == PACE and not shown.victor:
            pace(season, shown)
    with st.container(horizontal=True):
        for name in names:
            note = f" (no effect: {idle[name]})" if name in idle else ""
            _ask(typed, name, f"{_FIELDS[name].title}{note}")


def _length(typed: Form, shown: HostSnapshot) -> str:
    tributes = count if (count := len(shown.tributes())) > 1 else USUAL_ROSTER
    try:
        days = round(typical_days(gm.house_rules(_rules(typed), base=shown.rules), tributes))
    except gm.RuleError as error:
        return "" if typed.refusal else str(error)
    return f"These rules give about {counted(days, 'day')} for {tributes} tributes."


def _ask(typed: Form, name: str, title: str) -> None:
    if name == "training":
        with st.container(horizontal=True, width=920):
            show.text(title, width=920)
            for score in range(1, HIGHEST_SCORE + 1):
                typed.number(score, f"Score {score}", 0, width=64)
    elif name in TABLES:
        roll_tables.ask(typed, name, title)
    elif isinstance(typed[name], bool):
        typed.ask(st.toggle, name, title, False, width=600)
    else:
        typed.number(name, title, 0, width=300)
