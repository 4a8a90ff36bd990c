"""One row of a game's log: a command, held as the events that it caused."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, TypeVar, dataclass_transform

from pydantic import ConfigDict, Field, TypeAdapter

E_co = TypeVar("E_co", covariant=True)
T = TypeVar("T")

CORRUPT_LOG_ERRORS = (
    AssertionError,
    AttributeError,
    LookupError,
    StopIteration,
    TypeError,
    ValueError,
)
"""What decoding or playing through a damaged log can raise."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Stored(Frozen):
    version: Literal[1] = field(default=1, kw_only=True)


@dataclass(frozen=True)
class Entry(Generic[E_co]):
    number: int
    id: str
    at: float
    author: str
    events: tuple[E_co, ...]
    starts_at: float
    """When a draw's animation starts. For anything else, both times equal `at`."""
    reveal_at: float

    def all(self, kind: type[T]) -> list[T]:
        return [event for event in self.events if isinstance(event, kind)]

    def first(self, kind: type[T]) -> T | None:
        return next((event for event in self.events if isinstance(event, kind)), None)


def event_codec(union: Any) -> TypeAdapter[Any]:
    """Return the JSON codec for one entry's events, which are told apart by their `kind`."""
    return TypeAdapter(
        tuple[Annotated[union, Field(discriminator="kind")], ...],
        config=ConfigDict(defer_build=True),
    )
