"""What tables and charts are made from."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import wraps
from typing import Protocol, TypeVar, runtime_checkable

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.logs import log_of
from gamemaker.common.memory import Memory

T = TypeVar("T")

_MOST_SEASONS = 4


@runtime_checkable
class AnySeason(Protocol):
    """A live season or a snapshot of one."""

    def __log__(self) -> tuple[Sequence[SeasonEntry], State]: ...


def until_it_changes(work: Callable[[AnySeason], T]) -> Callable[[AnySeason], T]:
    """Keep a table or a list between redraws. Each caller gets a copy, which it may alter."""
    memory = Memory[T](_MOST_SEASONS)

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
