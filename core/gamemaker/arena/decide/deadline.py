"""Deciding when the players' own orders close."""

from datetime import datetime

from gamemaker.arena import events as ev
from gamemaker.arena.rules.steps import orders_day, require_present_tense
from gamemaker.arena.state import State
from gamemaker.errors import RuleError

_YEARS = range(1971, 2100)


def set_deadline(state: State, when: datetime | None) -> list[ev.Event]:
    require_present_tense(state)
    day = orders_day(state)
    if when != when:  # Only pandas' NaT, which passes for a datetime, differs from itself.
        raise RuleError("That deadline is blank. Give a date and time, or None to lift it.")
    if when is not None and when.year not in _YEARS:
        raise RuleError(f"That deadline is in the year {when.year}. Check its date.")
    at = None if when is None else int(when.timestamp())
    return [] if at == state.today.deadline else [ev.DeadlineSet(day, at)]
