"""When draws are shown. A draw is saved first and revealed at the end of its animation."""

from collections.abc import Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry

THROW_SECONDS = 2.5
SEVERITY_SECONDS = 2.0
RESULT_SECONDS = 4.0
"""How long a result keeps the stage before the next scene may take it."""
CLOCK_SLACK = 2.0
"""A clock that is put back by no more than this must not spoil a spin."""


def animation_seconds(events: Sequence[ev.Event], spin_seconds: float) -> float:
    kinds = {type(event) for event in events}
    if ev.WheelSpun in kinds:
        return spin_seconds + SEVERITY_SECONDS * (ev.Wounded in kinds)
    return THROW_SECONDS


def unrevealed(entries: Sequence[SeasonEntry], now: float, skipped_to: int) -> list[SeasonEntry]:
    """Return the draws that are being animated or are waiting their turn."""
    waiting, later = [], now
    for entry in reversed(entries[skipped_to:]):
        # The clock has gone back since, so these times no longer say anything.
        if entry.at > later + CLOCK_SLACK:
            break
        later = entry.at
        if entry.reveal_at > max(now, entry.starts_at):
            waiting.append(entry)
    return waiting[::-1]


def settled(entries: Sequence[SeasonEntry], now: float) -> list[SeasonEntry]:
    """Date long ago whatever was done before the clock went back, so that no scene waits for it."""
    return [
        replace(each, at=0, starts_at=0, reveal_at=0) if each.at > now + CLOCK_SLACK else each
        for each in entries
    ]


def next_start(waiting: Sequence[SeasonEntry], now: float) -> float:
    return waiting[-1].reveal_at + RESULT_SECONDS if waiting else now


def revealed(
    entries: Sequence[SeasonEntry], waiting: Sequence[SeasonEntry]
) -> Sequence[SeasonEntry]:
    return entries[: waiting[0].number - 1] if waiting else entries
