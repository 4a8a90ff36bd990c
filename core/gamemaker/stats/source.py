"""What tables and charts are made from."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Protocol, TypeVar

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State

T = TypeVar("T")

_MOST_REMEMBERED = 64


class AnySeason(Protocol):
    """A live season or a snapshot of one."""

    @property
    def _state(self) -> State: ...

    def _read(self) -> tuple[Sequence[SeasonEntry], State]: ...


def remembered(work: Callable[[Sequence[SeasonEntry]], T]) -> Callable[[Sequence[SeasonEntry]], T]:
    """Keep the latest results. A log never changes behind its last entry, whose id is unique."""
    kept: dict[tuple[str, int], T] = {}

    @wraps(work)
    def recall(entries: Sequence[SeasonEntry]) -> T:
        key = entries[-1].id, len(entries)
        if (result := kept.get(key)) is None:
            result = kept[key] = work(entries)
            for oldest in list(kept)[:-_MOST_REMEMBERED]:
                kept.pop(oldest, None)
        return result

    return recall
