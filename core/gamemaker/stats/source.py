"""What tables and charts are made from."""

import threading
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import wraps
from typing import Generic, Protocol, TypeVar, runtime_checkable

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.logs import log_of

T = TypeVar("T")

_MOST_LOGS, _MOST_SEASONS = 64, 4


@runtime_checkable
class AnySeason(Protocol):
    """A live season or a snapshot of one."""

    def __log__(self) -> tuple[Sequence[SeasonEntry], State]: ...


class _Memory(Generic[T]):
    """The latest results. A log never changes behind its last entry, whose id is unique."""

    def __init__(self, size: int) -> None:
        self._size, self._working = size, threading.Lock()
        self._kept: dict[tuple[str, int], T] = {}

    def recall(self, entries: Sequence[SeasonEntry], work: Callable[[], T]) -> T:
        key = entries[-1].id, len(entries)
        if (result := self._kept.get(key)) is not None:
            return result
        # Two threads that want the same result would otherwise both work it out.
        with self._working:
            if key not in self._kept:
                self._kept[key] = work()
                for oldest in list(self._kept)[: -self._size]:
                    del self._kept[oldest]
            return self._kept[key]


def remembered(work: Callable[[Sequence[SeasonEntry]], T]) -> Callable[[Sequence[SeasonEntry]], T]:
    """Keep the results for a log, and for its earlier days."""
    memory = _Memory[T](_MOST_LOGS)

    @wraps(work)
    def recall(entries: Sequence[SeasonEntry]) -> T:
        return memory.recall(entries, lambda: work(entries))

    return recall


def until_it_changes(work: Callable[[AnySeason], T]) -> Callable[[AnySeason], T]:
    """Keep a table or a list between redraws. Each caller gets a copy, which it may alter."""
    memory = _Memory[T](_MOST_SEASONS)

    @wraps(work)
    def recall(season: AnySeason) -> T:
        # A live season could move on between reading its log and doing the work.
        still = Still(*log_of(season))
        if still.state.unsaved:
            return work(still)
        return copy(memory.recall(still.entries, lambda: work(still)))

    return recall


@dataclass(frozen=True)
class Still:
    """A log and its state, standing in for a season."""

    entries: Sequence[SeasonEntry]
    state: State

    def __log__(self) -> tuple[Sequence[SeasonEntry], State]:
        return self.entries, self.state
