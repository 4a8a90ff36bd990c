"""Keeping what has been worked out from a log."""

import threading
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Generic, TypeVar

from gamemaker.common.entry import Entry

T = TypeVar("T")
Log = Sequence[Entry[Any]]


class Memory(Generic[T]):
    """The latest results. A log never changes behind its last entry, whose id is unique."""

    def __init__(self, size: int) -> None:
        self._size, self._working = size, threading.Lock()
        self._kept: dict[tuple[str, int], T] = {}

    def recall(self, entries: Log, work: Callable[[], T]) -> T:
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


def remembered(logs: int) -> Callable[[Callable[[Log], T]], Callable[[Log], T]]:
    """Keep a function's results for that many logs. An earlier day is a log of its own."""

    def remembering(work: Callable[[Log], T]) -> Callable[[Log], T]:
        memory = Memory[T](logs)

        @wraps(work)
        def recall(entries: Log) -> T:
            return memory.recall(entries, lambda: work(entries))

        return recall

    return remembering
