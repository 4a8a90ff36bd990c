"""How the library's own functions reach the log behind a season or a match."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from gamemaker.common.entry import Entry

S_co = TypeVar("S_co", covariant=True)


class Logged(Protocol[S_co]):
    def __log__(self) -> tuple[Sequence[Entry[Any]], S_co]: ...


def log_of(game: Logged[S_co]) -> tuple[Sequence[Entry[Any]], S_co]:
    return game.__log__()


def state_of(game: Logged[S_co]) -> S_co:
    return game.__log__()[1]
