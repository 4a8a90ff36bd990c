"""Whom the host has still to chase."""

from collections.abc import Mapping

from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.state import State
from gamemaker.views.host import status

_ABOUT_TO = {
    "hunger": "About to starve",
    "thirst": "About to go dry",
    "untreated": "About to pay for a wound",
}


def chase_lists(state: State, handles: Mapping[str, str]) -> dict[str, list[str]]:
    """Return whom to remind before the next lock: by handle, or else by name."""
    if state.victor or not state.day:
        return {}
    lists = {"Not answered": [r.name for r in status.unreported(state) if "answer" in r.missing]}
    wheel = wheel_lines(state, "death", state.open_day, state.living)
    for column, title in _ABOUT_TO.items():
        lists[title] = [
            state.tributes[tribute].name
            for tribute, lines in wheel.items()
            if any(line.column == column for line in lines)
        ]
    return {title: [handles.get(n, n) for n in names] for title, names in lists.items() if names}
