"""The house rules as a form, built from the rules' own description."""

from itertools import groupby
from typing import Any

import streamlit as st
from pydantic.fields import FieldInfo

import gamemaker as gm
from gamemaker.arena.rules.presets import PRESETS
from gamemaker.common.limits import MOST_ENTRIES
from gamemaker.common.text import counted
from gamemaker.files.toml import toml_text
from gamemaker.stats.forecast.outlook import typical_days
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show

_USUAL_ROSTER = 24
_SAVED = "The house rules are saved."


def house_rules(season: gm.Season, shown: gm.Snapshot) -> None:
    rules = shown.rules
    preset = next((PRESETS[key] for key in PRESETS if gm.house_rules(key) == rules), "your own")
    when = " Changes count from the next wheel that is not locked." if shown.day else ""
    show.text("These rules are ", show.tag("b", preset), f".{when}")
    if not shown.victor:
        with st.container(horizontal=True):
            for key, title in PRESETS.items():
                with st.popover(
                    f"Reset to {title}", disabled=title == preset, key=desk.fresh("rules") + key
                ):
                    show.text("This replaces every rule and price that you have changed.")
                    if st.button(f"Use {title}"):
                        with desk.saving(_SAVED, clears="rules"):
                            season.amend_rules(key)
    _form(season, rules)
    _files(season, rules)


def _group(field: FieldInfo) -> str:
    assert isinstance(field.json_schema_extra, dict)
    return str(field.json_schema_extra["group"])


def _form(season: gm.Season, rules: gm.HouseRules) -> None:
    current = rules.model_dump(exclude={"prices"})
    fields = gm.HouseRules.model_fields
    key = desk.fresh("rules")
    with st.container():
        clashed = desk.clashes(
            "rules", current, "the house rules", "Their values are shown, with your other changes."
        )
    bar = st.container(key="gm-card-save", horizontal=True, vertical_alignment="center")
    chosen = {}
    for number, (group, names) in enumerate(groupby(current, lambda n: _group(fields[n]))):
        with st.expander(group, expanded=number == 0), st.container(horizontal=True):
            for name in names:
                chosen[name] = _ask(fields[name], current[name], f"{key}-{name}-{current[name]}")
    changes = sum(chosen[name] != current[name] for name in current)
    with bar:
        unsaved = f" {counted(changes, 'change')} to save." if changes else ""
        show.text(_length(chosen, rules, len(season.tributes())), show.tag("b", unsaved))
        if st.button("Save the house rules", type="primary", disabled=not changes) and not clashed:
            with desk.saving(_SAVED, clears="rules"):
                season.amend_rules({n: value for n, value in chosen.items() if value != current[n]})
        if changes and st.button("Discard", type="tertiary"):
            with desk.saving(clears="rules"):
                pass


def _length(chosen: dict[str, Any], base: gm.HouseRules, tributes: int) -> str:
    tributes = tributes if tributes > 1 else _USUAL_ROSTER
    try:
        days = round(typical_days(gm.house_rules(chosen, base=base), tributes))
    except gm.RuleError as error:
        return str(error)
    return f"These rules give about {counted(days, 'day')} for {tributes} tributes."


def _ask(field: FieldInfo, value: Any, key: str) -> Any:
    title = str(field.title)
    if isinstance(value, bool):
        return st.toggle(title, value, key=key, width=600, persist_state="session")
    if isinstance(value, int):
        return _number(title, field.metadata[0].ge, field.metadata[1].le, value, key, 300)
    show.text(title)
    with st.container(horizontal=True):
        return tuple(
            _number(f"Score {score}", -MOST_ENTRIES, MOST_ENTRIES, each, f"{key}-{score}", 64)
            for score, each in enumerate(value, start=1)
        )


def _number(title: str, low: int, high: int, value: int, key: str, width: int) -> int:
    return st.number_input(title, low, high, value, key=key, width=width, persist_state="session")


def _files(season: gm.Season, rules: gm.HouseRules) -> None:
    with st.expander("Share these rules as a file"):
        st.download_button("Download the rules", toml_text(rules.model_dump()), "house-rules.toml")
        upload = st.file_uploader("Load a rules file", key=desk.fresh("rules"))
        if upload:
            with desk.saving(_SAVED, clears="rules"):
                season.amend_rules(gm.house_rules(upload.getvalue()))
