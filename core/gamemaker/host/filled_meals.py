"""Marking the meals that "All ate" and "All drank" have filled in."""

from collections.abc import Mapping

from gamemaker.arena import events as ev
from gamemaker.services.journal import Journal
from gamemaker.views.host.status import Tribute

_MEALS: dict[str, ev.Need] = {"ate": "food", "drank": "water"}


def note_the_fill(journal: Journal, before: Mapping[int, Tribute]) -> None:
    """Call it in the same step as the fill, with the tributes as they were."""
    state, marks = journal.state, list[ev.Event]()
    for field, need in _MEALS.items():
        fed = (id_ for id_, each in state.living.items() if each.met(need, state.day))
        if filled := tuple(id_ for id_ in fed if getattr(before[id_], field) is None):
            marks.append(ev.MealsFilled(state.day, need, filled))
    journal.command(lambda _: marks)
