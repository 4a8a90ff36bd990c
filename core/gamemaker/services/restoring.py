"""Deciding what a restored season must say in public."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from gamemaker.arena import events as ev
from gamemaker.arena.decide import witness
from gamemaker.arena.log import SeasonEntry, decisions, replay, taken_back
from gamemaker.arena.rules.steps import next_step
from gamemaker.views.audience.decisions import statement
from gamemaker.views.narration import all_names, in_full, sentence


def restore(current: Sequence[SeasonEntry] | None, backup: Sequence[SeasonEntry]) -> list[ev.Event]:
    """Return what follows the backup's log. `current` is None if it was deleted or unreadable."""
    state = replay(backup)
    # An open receipt's secret may have been published since.
    abandoned = witness.abandon(state, next_step(state).wheel)
    if not current:
        return [ev.Restored(state.day, None), *abandoned]
    return [ev.Restored(state.day, _dropped(current, backup), replay(current).last_id), *abandoned]


def _dropped(current: Sequence[SeasonEntry], backup: Sequence[SeasonEntry]) -> tuple[str, ...]:
    same = ((a.at, a.events) == (b.at, b.events) for a, b in zip(current, backup, strict=False))
    shared = sum(takewhile(bool, same))
    # What an earlier restore dropped stays dropped, unless this one brings it back.
    lost, back = Counter(_public(current, shared)), Counter(_public(backup, shared))
    return tuple((lost - back).elements())


def _public(entries: Sequence[SeasonEntry], start: int) -> Iterator[str]:
    names = all_names(entries, replay(entries))
    for entry in entries[start:]:
        if draw := entry.first(ev.Draw):
            yield f"{draw.slot}: {sentence(entry.events[-1], names)}"
        yield from (statement(each, names) for each in decisions(entry))
        yield from (statement(each, names, undone=True) for each in taken_back(entry, entries))
        for event in entry.events:
            if isinstance(event, ev.Restored):
                yield from event.dropped or ()
            elif isinstance(event, ev.ReceiptIssued | ev.ReceiptAbandoned | ev.Overruled):
                yield from in_full(event, entries, names)
