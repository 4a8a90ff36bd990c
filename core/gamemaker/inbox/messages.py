"""A paste as it was read, and the season that it was read against."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from typing import Literal

from gamemaker.common.preferences import Tallies
from gamemaker.files.table import Problem
from gamemaker.inbox.matching import Matcher
from gamemaker.orders.kinds import Order

LONGEST_MESSAGE = 2000
NOT_UNDERSTOOD = "It is not a plain order"
ONLY_A_NAME = "There is only a name"

Kind = Literal["replies", "tally", "comments"]
Columns = Mapping[str, int | str | None]


@dataclass(frozen=True)
class How:
    """What the host has said about a source."""

    kind: Kind | None = None
    columns: Columns | None = None
    encoding: str | None = None
    tallies: Tallies | None = None
    new_post: bool = False
    """Comments that were read on an earlier day count again."""
    round: str | None = None
    """The parade or interview whose post they are under."""
    fetched: float = 0
    """When, if it is the season's own sheet, whose stamps and private words can be relied on."""


@dataclass(frozen=True)
class Times:
    """When things happened in the season, in Unix seconds."""

    created: float
    day_began: float | None
    asked: float | None
    """Since when the question has had its present options."""
    deadline: float | None
    zone: tzinfo | None
    """Of a stamp that names none. None is this computer's."""


@dataclass(frozen=True)
class Setting:
    day: int
    matcher: Matcher
    living: Collection[str]
    times: Times
    question: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    polls: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    items: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What each serves as."""
    private_words: Mapping[str, str] = field(default_factory=dict)
    """The tribute behind each word of the season's form."""
    past: bool = False
    """An earlier day is being corrected."""


@dataclass(frozen=True)
class Gain:
    """Sponsors for the tribute whom a message is about."""

    count: int
    source: str = ""
    called: Tallies | None = None
    """What its own line or column calls it."""


@dataclass(frozen=True)
class Message:
    """What one message, or one row, says of one tribute. With a doubt, it only suggests."""

    row: int
    who: str
    """As it was written."""
    text: str
    sent: str = ""
    """Its time stamp, as it was written."""
    day: int | None = None
    """The day of the Games that it is labelled with."""
    at: float | None = None
    orders: Sequence[Order] = ()
    gain: Gain | None = None
    fan: str | None = None
    """Who wrote it, if it is a sponsor's comment."""
    doubt: str = ""
    group: str = ""
    """Doubts with one cause, such as a heading, share this and are settled together."""
    edited: bool = False
    cells: str = ""
    """A sheet's whole row, by which it is known again under another day's question."""

    def doubted(self, doubt: str) -> "Message":
        """Return it with a doubt that others share, unless it has its own, or says nothing."""
        if self.doubt or not (self.orders or self.gain):
            return self
        return replace(self, doubt=doubt, group=doubt)


@dataclass
class Paste:
    """All that was read from one paste or file, oldest first."""

    kind: Kind
    messages: list[Message] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    """Empty unless it is, or could be, a table."""
    columns: dict[str, int | None] = field(default_factory=dict)
    from_a_sheet: bool = False
    is_a_chat: bool = False
    """Its messages stand under their senders' names, so it is not the host's own list."""
