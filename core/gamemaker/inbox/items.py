"""The inbox as the host sees it, and what the host can decide about it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from gamemaker.inbox.readers.messages import Gain, How, Meaning, Message, Paste
from gamemaker.orders.kinds import Order

Status = Literal[
    "stranger", "doubt", "clear", "chatter", "old", "earlier", "gone", "left out", "no player"
]
Result = Literal["new", "same", "old", "replaced", "refused"]
"""An order is the same if it agrees with the record, and old if an earlier import held it."""


@dataclass(frozen=True)
class Settlement:
    """The host's word on one message. What it leaves empty stays as it was read."""

    tribute: str = ""
    words: str = ""
    """To be read in place of the message."""
    orders: Sequence[Order] | None = None
    count: int | None = None
    leave_out: bool = False


@dataclass(frozen=True)
class Choices(How):
    confirm: Mapping[str, str] | None = None
    """The tribute behind each name as it was written."""
    settled: Mapping[str, Settlement] = field(default_factory=dict)
    """By an item's key."""
    senders: Mapping[str, str] = field(default_factory=dict)
    """By an item's key, the tribute behind a name that several go by."""
    no_players: Collection[str] = ()
    """Senders, as they are written, who are not asked about while they name no tribute."""


@dataclass
class Outcome:
    order: Order
    result: Result = "new"
    why: str = ""


@dataclass
class Item:
    """A message, with what becomes of it."""

    key: str
    """It stays the same when the paste grows."""
    message: Message
    meaning: Meaning
    status: Status
    tribute: str = ""
    candidates: Sequence[str] = ()
    shares_a_name: bool = False
    """Several tributes go by its sender's name, so each such message is asked about."""
    settled: bool = False
    mark: str = ""
    outcomes: list[Outcome] = field(default_factory=list)
    gained: Gain | None = None
    refusal: str = ""
    """Why the rules refuse its sponsors."""

    @property
    def waits(self) -> bool:
        return self.status in ("stranger", "doubt")

    @property
    def has_one_sender(self) -> bool:
        """What the host says of its sender's name holds for their other messages too."""
        return bool(self.message.who) and not (self.message.or_else or self.shares_a_name)

    @property
    def is_news(self) -> bool:
        return bool(self.gained) or any(each.result == "new" for each in self.outcomes)


@dataclass
class Inbox:
    paste: Paste
    items: list[Item]
    notes: list[str]
    could_be_totals: bool = False
