"""A message, and what it was found to mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from gamemaker.files.table import Problem
from gamemaker.orders.kinds import Order, Report

# The doubts that more than one reader raises.
UNCLEAR_NO = "It is not clear what the “no” applies to"
TWO_THINGS = "It says two different things"
ONLY_ASKS = "It asks, rather than says"
WHICH_DAY = "It is not clear which day this is about"
SOMEONE_ELSE = "It may be about someone else"

Span = tuple[int, int]
Kind = Literal["replies", "tally"]
Columns = Mapping[str, int | str | None]


@dataclass(frozen=True)
class How:
    """What the host has said about a source."""

    kind: Kind | None = None
    columns: Columns | None = None
    encoding: str | None = None
    totals: bool | None = None


@dataclass(frozen=True)
class Gain:
    """Sponsors for the tribute whom a message is about."""

    count: int
    source: str = ""
    total: bool = False
    """It is called a total, so it may be all that they have gained."""


@dataclass(frozen=True)
class Meaning:
    """With a doubt, its orders and its gain are only suggestions for the host."""

    orders: Sequence[Order] = ()
    gain: Gain | None = None
    doubt: str = ""
    unread: Sequence[Span] = ()
    retracts: bool = False
    """It may take back the sender's previous message."""


@dataclass(frozen=True)
class Message:
    """What one line, or one row, says of one tribute."""

    row: int
    who: str
    """As it was written."""
    text: str
    meaning: Meaning = field(default_factory=Meaning)
    sent: str = ""
    """Its time stamp, as it was written."""
    day: int | None = None
    """The day of the Games that it is labelled with."""
    or_else: str = ""
    """Who else may have written it."""
    group: str = ""
    """Doubts with one cause, such as a heading, share this and are settled together."""

    def doubted(self, doubt: str, group: str = "") -> "Message":
        """Return it with this doubt, unless it has one already, or says nothing."""
        if self.meaning.doubt or not (self.meaning.orders or self.meaning.gain):
            return self
        return replace(self, meaning=replace(self.meaning, doubt=doubt), group=group)


def report(about: str, said: Any) -> Report:
    return Report(**{about: said})


@dataclass
class Paste:
    """All that was read from one paste or file."""

    kind: Kind
    messages: list[Message] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    """Empty unless it is, or could be, a table."""
    columns: dict[str, int | None] = field(default_factory=dict)
    from_a_sheet: bool = False
