"""Deciding what a restored season must say in public."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from gamemaker.arena import events as ev
from gamemaker.arena import witness
from gamemaker.arena.history import all_names
from gamemaker.arena.log import SeasonEntry, replay
from gamemaker.arena.public.record import record
from gamemaker.arena.sentences import sentence
from gamemaker.arena.steps import next_step


def restore(current: Sequence[SeasonEntry] | None, backup: Sequence[SeasonEntry]) -> list[ev.Event]:
    """Return what follows the backup's log. `current` is None if it was deleted or unreadable."""
    state = replay(backup)
    # An open receipt's secret may have been published since.
    abandoned = witness.abandon(state, next_step(state).wheel)
    return [ev.Restored(tuple(_dropped(current, backup)) if current else None), *abandoned]


def _dropped(current: Sequence[SeasonEntry], backup: Sequence[SeasonEntry]) -> Iterator[str]:
    names = all_names(current, replay(current))
    same = ((a.at, a.events) == (b.at, b.events) for a, b in zip(current, backup, strict=False))
    dropped = current[sum(takewhile(bool, same)) :]
    for entry in dropped:
        if draw := entry.first(ev.Draw):
            yield f"{draw.slot}: {sentence(entry.events[-1], names)}"
        yield from (sentence(issued, names) for issued in entry.all(ev.ReceiptIssued))
        yield from record([entry], names)
