"""When draws are shown. A draw is saved first and revealed at the end of its animation."""

from collections import Counter
from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.finale import before_the_last_spin
from gamemaker.arena.log import SeasonEntry

THROW_SECONDS = 2.5
SEVERITY_SECONDS = 2.0
OPENING_SECONDS = 2.0
"""Before the first district of a reaping is called."""
INTRODUCTION_SECONDS = 14.0
"""The finalists have this long before the last spin."""
_MOST_SUSPENSE = 8.0
"""The last spin is twice as long, up to this much more. Its clip must still fit in a story."""
RESULT_SECONDS = 4.0
"""How long a result keeps the stage before the next scene may take it."""
READING_SECONDS = 12.0
"""How long the day's last result stays, before the recap."""
CLOCK_SLACK = 2.0
"""A clock that is put back by no more than this must not spoil a spin."""


def district_seconds(newcomers: int) -> float:
    """Twelve pairs must fit in one clip for a story."""
    return 4.2 + 0.25 * max(0, newcomers - 2) if newcomers else 0


def animation_seconds(
    before: Sequence[SeasonEntry], events: Sequence[ev.Event], spin_seconds: float
) -> float:
    if before_the_last_spin(before, events):
        return INTRODUCTION_SECONDS + spin_seconds + min(spin_seconds, _MOST_SUSPENSE)
    if isinstance(reaped := events[-1], ev.Reaped):
        sizes = Counter(reaped.districts[each] for each in reaped.tributes)
        return OPENING_SECONDS + sum(map(district_seconds, sizes.values()))
    kinds = {type(event) for event in events}
    if ev.WheelSpun in kinds:
        return spin_seconds + (SEVERITY_SECONDS if ev.Wounded in kinds else 0)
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


def revealed(
    entries: Sequence[SeasonEntry], waiting: Sequence[SeasonEntry]
) -> Sequence[SeasonEntry]:
    return entries[: waiting[0].number - 1] if waiting else entries
