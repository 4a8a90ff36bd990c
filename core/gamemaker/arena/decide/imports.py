"""Deciding what is news in a reply or a tally that may have been imported before."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import orders, supplies
from gamemaker.arena.rules.steps import orders_day
from gamemaker.arena.state import State
from gamemaker.common.text import name_key


def reply(
    state: State, name: str, said: Mapping[str, Any], rows: int, *, from_a_sheet: bool
) -> list[ev.Event]:
    """A further row counts whole. Otherwise only what differs from the last import counts.

    Sheets and typed lines are remembered apart, since a typed line often fixes a sheet's row.
    """
    day, tribute = orders_day(state), names.living(state, name).id
    last = state.replies.get((day, tribute, from_a_sheet))
    known, known_rows = (last.said, last.rows) if last else ({}, 0)
    news = {
        key: value for key, value in said.items() if rows > known_rows or known.get(key) != value
    }
    read = ev.ReplyRead(day, tribute, from_a_sheet, max(rows, known_rows), {**known, **said})
    return [*orders.report(state, name, **news), read] if news else []


def tally_mark(state: State, name: str, count: int, source: str, repeat: int) -> ev.TallyCounted:
    """Equal lines are numbered by `repeat`, so a tally that has grown adds only what is new."""
    line = (names.living(state, name).id, count, name_key(source))
    fingerprint = hashlib.sha256(repr((line, repeat)).encode()).hexdigest()[:16]
    return ev.TallyCounted(state.correcting or state.day, fingerprint)


def counted_earlier(state: State, mark: ev.TallyCounted) -> int | None:
    """Return the latest earlier day on which that very line was counted."""
    earlier = (day for day in reversed(range(mark.day)) if replace(mark, day=day) in state.tallies)
    return next(earlier, None)


def gained(state: State, name: str) -> int:
    """Return all that a tribute has gained so far, apart from their starting sponsors."""
    until = state.correcting or state.open_day
    return sum(each.count for each in names.living(state, name).sponsorships if each.day <= until)


def tally_line(
    state: State, mark: ev.TallyCounted, name: str, count: int, source: str
) -> list[ev.Event]:
    return [mark, *supplies.add_sponsors(state, name, count, source)]
