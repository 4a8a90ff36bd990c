"""Whom the host has still to chase."""

from collections.abc import Mapping

from gamemaker.arena.rules.standing import standings
from gamemaker.arena.rules.supposing import cost_of_lacking
from gamemaker.arena.state import State
from gamemaker.views.host import status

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
    lists = {"Not answered": [r.name for r in status.unreported(state) if "answer" in r.missing]}
    for poll in status.polls(state, day):
        silent = [each.name for each in state.living.values() if each.name not in poll.votes]
        lists[f"Not voted in {poll.name}"] = silent
    at_risk = [
        (tribute.name, standing)
        for tribute, standing, _ in standings(state, day, state.living)
        if tribute.id not in state.on(day).protected
    ]
    for what, title in _ABOUT_TO.items():
        lists[title] = [name for name, now in at_risk if cost_of_lacking(now, rules, what) > 0]
    return {title: [handles.get(n, n) for n in names] for title, names in lists.items() if names}
