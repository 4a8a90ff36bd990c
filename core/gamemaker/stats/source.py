"""What tables and charts are made from."""

from collections.abc import Sequence
from typing import Protocol

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State


class AnySeason(Protocol):
    """A live season or a snapshot of one."""

    @property
    def _state(self) -> State: ...

    def _read(self) -> tuple[Sequence[SeasonEntry], State]: ...
