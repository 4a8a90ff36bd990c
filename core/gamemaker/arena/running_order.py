"""The stage's running order. What takes the stage waits its turn, so that nothing goes unseen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, staged_draw, taken_back, voided
from gamemaker.arena.timing import RESULT_SECONDS

_NEWS = (ev.Died, ev.Withdrew, ev.Overruled, ev.Restored, ev.Decreed, ev.SafetyUsed)
_GRAVE = (*_NEWS, ev.Undone)
"""Each keeps the stage for its whole time, though the Games move on meanwhile."""
_TAKE_THE_STAGE = (
    *_NEWS,
    *get_args(ev.Staged),
    ev.WheelLocked,
    ev.DayStarted,
    ev.QuestionAsked,
    ev.ReceiptIssued,
    ev.WordGiven,
)

GLIMPSE_SECONDS = 2.0

Skips = Sequence[tuple[int, float]]
"""Each time that the host skipped ahead: the length of the log, and when."""


@dataclass(frozen=True)
class Moment:
    """An entry's turn on stage. From `ends_at`, the next may begin."""

    entry: SeasonEntry
    starts_at: float
    reveal_at: float
    ends_at: float


def moments(entries: Sequence[SeasonEntry], skips: Skips, watched_from: float) -> list[Moment]:
    """Give each entry its turn. Before anyone watched, only an animated draw took any time."""
    void, order = voided(entries), list[Moment]()
    for entry in entries:
        # An overruled draw was seen, or is about to be. Anything undone has no more to say.
        standing = entry.number not in void or _holds(entry, (ev.Draw,))
        public = _holds(entry, _TAKE_THE_STAGE) or taken_back(entry, entries)
        if standing and public and not entry.first(ev.Corrected):
            watched = entry.at >= watched_from
            moment = _moment(entry, next_start(order, entry.at), skips, watched)
            order.append(_hurried(moment, skips))
    return order


def next_start(order: Sequence[Moment], now: float) -> float:
    """Return when the stage is free. A lesser result that has been seen gives way at once."""
    last = order[-1] if order else None
    # If the clock has gone back since, nothing is still on stage.
    if last is None or last.entry.at > now:
        return now
    return max(now, last.ends_at) if last.reveal_at >= now or _holds(last.entry, _GRAVE) else now


def _hurried(moment: Moment, skips: Skips) -> Moment:
    """A host who skips a later draw is done with this one, or the stage would fall far behind."""
    entry = moment.entry
    since = sorted(at for length, at in skips if length >= entry.number and at >= entry.at)
    # The first skip may be the one that revealed it.
    later = since[bool(since and since[0] <= moment.reveal_at) :]
    if not later:
        return moment
    glimpsed = moment.reveal_at + GLIMPSE_SECONDS * _holds(entry, _GRAVE)
    return replace(moment, ends_at=min(moment.ends_at, max(later[0], glimpsed)))


def _moment(entry: SeasonEntry, free_at: float, skips: Skips, watched: bool) -> Moment:
    if entry.reveal_at > entry.starts_at:
        later = (at for length, at in skips if length >= entry.number and at >= entry.at)
        if (skipped_at := min(later, default=math.inf)) >= entry.reveal_at:
            return Moment(entry, entry.starts_at, entry.reveal_at, entry.reveal_at + RESULT_SECONDS)
        shown_at = max(skipped_at, free_at)
        return Moment(entry, shown_at, shown_at, shown_at + RESULT_SECONDS)
    # A draw that was not animated had no audience, and so no queue either.
    if staged_draw(entry.events) or not watched:
        return Moment(entry, entry.at, entry.at, entry.at)
    lasts = _holds(entry, _GRAVE) or any(not roll.spins for roll in entry.all(ev.DiceRolled))
    return Moment(entry, free_at, free_at, free_at + RESULT_SECONDS if lasts else free_at)


def _holds(entry: SeasonEntry, kinds: tuple[type, ...]) -> bool:
    return any(isinstance(event, kinds) for event in entry.events)
