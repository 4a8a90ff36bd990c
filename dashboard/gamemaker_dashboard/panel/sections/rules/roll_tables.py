"""The tables of deaths and injuries, as fields of the house rules' form: a box for each total.

A box is named by its table, its dice and its total, so other dice get boxes of their own.
"""

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.house import TABLES, totals
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form


def saved(rules: gm.HouseRules) -> Values:
    """A table's own name holds whether there is one."""
    found: dict[object, object] = {}
    for key, thrown in TABLES.items():
        table, dice = getattr(rules, key), getattr(rules, thrown)
        found[key] = bool(table)
        found |= {(key, dice, total): spins for total, spins in enumerate(table, dice)}
    return found


def _boxes(typed: Form, key: str) -> dict[tuple[str, int, int], int]:
    """Return each box with its first value: the saved table, stretched to fit, or the total."""
    dice = typed[TABLES[key]]
    try:
        gm.house_rules({TABLES[key]: dice})
    except gm.RuleError:
        return {}
    was = [n for box, n in typed.saved.items() if isinstance(box, tuple) and box[0] == key]
    step = (len(was) - 1) / (len(totals(dice)) - 1)
    return {
        (key, dice, total): was[round((total - dice) * step)] if was else total
        for total in totals(dice)
    }


def typed_in(typed: Form, key: str) -> list[int]:
    boxes = _boxes(typed, key) if typed[key] else {}
    typed.defaults |= boxes
    return [typed.given(box) for box in boxes]


def ask(typed: Form, key: str, title: str) -> None:
    with st.container(width=920):
        if not typed.ask(st.toggle, key, f"A table: {title[0].lower()}{title[1:]}", False):
            return
        with show.row():
            for box, first in _boxes(typed, key).items():
                typed.number(box, f"Roll {box[2]}", first, width=64)
                typed.labels[box] = f"{title}: roll {box[2]}"
