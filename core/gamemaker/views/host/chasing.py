"""Whom the host has still to chase."""

from collections.abc import Mapping

from gamemaker.arena.rules.standing import standings
from gamemaker.arena.rules.what_if import cost_of_lacking
from gamemaker.arena.state import State
from gamemaker.orders.kinds import VOTE
from gamemaker.orders.missing import missing_choices

_ABOUT_TO = {
    "food": "About to starve",
    "water": "About to go dry",
    "treatment": "About to pay for a wound",
}


def chase_lists(state: State, handles: Mapping[str, str]) -> dict[str, list[str]]:
    """Return whom to remind before the next lock: by handle, or else by name."""
    if state.victor or not state.day:
        return {}
    day, rules = state.open_day, state.rules_on(state.open_day)
    titles = {"answer": "Not answered", "cornucopia": "Not chosen whether to go to the Cornucopia"}
    titles |= {VOTE + name: f"Not voted in {name}" for name in state.today.polls}
    open_ = missing_choices(state)
    lists = {title: [n for n in open_ if topic in open_[n]] for topic, title in titles.items()}
    at_risk = [
        (tribute.name, standing)
        for tribute, standing, _ in standings(state, day, state.living)
        if tribute.id not in state.on(day).protected
    ]
    for what, title in _ABOUT_TO.items():
        lists[title] = [name for name, now in at_risk if cost_of_lacking(now, rules, what) > 0]
    return {title: [handles.get(n, n) for n in names] for title, names in lists.items() if names}
