"""The inbox as the host sees it, and what the host can decide about it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gamemaker.inbox.messages import Gain, How, Message, Paste
from gamemaker.orders.kinds import Order

if TYPE_CHECKING:
    from gamemaker.inbox.words import Vocabulary

Status = Literal[
    "stranger", "doubt", "held", "clear", "nothing", "old", "earlier", "gone", "no player"
]
Result = Literal["new", "same", "old", "held", "replaced", "taken back", "refused"]
"""An order is the same if it agrees with the record, and old if an earlier import held it."""


@dataclass(frozen=True)
class Settlement:
    """The host's word on one message. With nothing in it, the message is skipped."""

    orders: Sequence[Order] = ()
    words: str = ""
    """More orders, to be read by the grammar."""
    count: int = 0
    takes_back: Sequence[str] = ()
    """The ids of that sender's orders which are not to stand."""
    corrects: bool = False
    """The message was clear, and keeps those of its own orders that are not taken back."""


@dataclass(frozen=True)
class Choices(How):
    confirm: Mapping[str, str] | None = None
    """The tribute behind each name as it was written."""
    not_players: Collection[str] = ()
    settled: Mapping[str, Settlement] = field(default_factory=dict)
    whose: Mapping[str, str] = field(default_factory=dict)
    """The tribute behind one message alone. Like `settled`, it goes by an item's key."""


@dataclass
class Outcome:
    id: str
    order: Order
    result: Result = "new"
    why: str = ""
    on_record: bool = False
    """An earlier import carried it out."""


@dataclass
class Item:
    """A message, with what becomes of it."""

    key: str
    """It stays the same when the paste grows."""
    mark: str
    """What the log knows it by."""
    message: Message
    status: Status
    tribute: str = ""
    settled: Settlement | None = None
    orders: Sequence[Order] = ()
    gain: Gain | None = None
    """Its orders and its gain, as they stand after the host's word."""
    doubt: str = ""
    outcomes: list[Outcome] = field(default_factory=list)
    gained: Gain | None = None
    left_out: str = ""
    """Why its sponsors do not count, though they are clear."""
    refusal: str = ""

    @property
    def waits(self) -> bool:
        return self.status in ("stranger", "doubt", "held")

    @property
    def is_news(self) -> bool:
        undone = (each.result == "taken back" and each.on_record for each in self.outcomes)
        return bool(self.gained) or any(undone) or any(e.result == "new" for e in self.outcomes)

    @property
    def is_refused(self) -> bool:
        return bool(self.refusal) or any(each.result == "refused" for each in self.outcomes)


@dataclass
class Inbox:
    paste: Paste
    items: list[Item]
    notes: list[str]
    vocabulary: "Vocabulary"
