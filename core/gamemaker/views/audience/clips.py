"""What a video clip can show: one draw, or a day's evening. Pass only revealed entries."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play, staged_draw
from gamemaker.arena.state import State
from gamemaker.arena.timing import animation_seconds
from gamemaker.views.audience.boards import board, recap_of
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.former import as_named_on, former_names
from gamemaker.views.audience.scenes import retold
from gamemaker.views.narration import all_names, sentence

_LONGEST_SECONDS = 53
"""A large reaping is hurried, so that it and its result fit in a story."""


def _standing(entries: Sequence[SeasonEntry]) -> Iterator[tuple[SeasonEntry, ev.Draw]]:
    return ((entry, draw) for entry in in_play(entries) if (draw := staged_draw(entry.events)))


def choices(entries: Sequence[SeasonEntry], state: State) -> list[dict[str, Any]]:
    """Name each draw that stands, oldest first."""
    names = all_names(entries, state)
    return [
        {"day": draw.day, "slot": draw.slot, "verdict": sentence(entry.events[-1], names)}
        for entry, draw in _standing(entries)
    ]


def scenes(
    entries: Sequence[SeasonEntry], state: State, day: int, slot: str, spin_seconds: float
) -> list[Scene]:
    """Return that draw's scene, or with no slot the day's in order, its victor and its recap.

    The Games' last draw ends on the victor too. Each names the `former` tributes, whom a
    substitute has taken over since.
    """
    former = {"former": former_names(state, day)}
    state = as_named_on(day, state, state)
    drawn = [
        retold(_animated(entries, entry, spin_seconds), entries, state)
        for entry, draw in _standing(entries)
        if draw.day == day and slot in ("", draw.slot)
    ]
    victor = board("victor", state) if day == state.day else None
    closing = [victor, recap_of(state, day, 0)] if drawn and not slot else []
    if drawn and slot == next(reversed(state.draws)):
        closing = [victor]
    return [scene | former for scene in [*drawn, *closing] if scene]


def _animated(log: Sequence[SeasonEntry], entry: SeasonEntry, spin_seconds: float) -> SeasonEntry:
    """A draw keeps the time that it took on stage. One made off air gets the usual."""
    usual = animation_seconds(log[: entry.number - 1], entry.events, spin_seconds)
    seconds = entry.reveal_at - entry.starts_at or usual
    return replace(entry, starts_at=0, reveal_at=round(min(seconds, _LONGEST_SECONDS), 3))
