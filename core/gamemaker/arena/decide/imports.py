"""Remembering what the inbox has read, so that a second paste adds only what is new."""

import hashlib
from collections.abc import Iterable, Mapping

from gamemaker.arena import events as ev
from gamemaker.arena.state import State


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]


def topic_slot(tribute: int, topic: str, from_a_sheet: bool) -> str:
    """Sheets and typed lines are remembered apart, since a typed line often fixes a sheet's row."""
    return fingerprint(tribute, topic, from_a_sheet)


def inbox_read(
    state: State, day: int, seen: Iterable[str], latest: Mapping[str, str]
) -> list[ev.Event]:
    new = tuple(sorted(mark for mark in set(seen) if (day, mark) not in state.seen))
    changed = {slot: m for slot, m in latest.items() if state.latest_read.get((day, slot)) != m}
    return [ev.InboxRead(day, new, changed)] if new or changed else []
