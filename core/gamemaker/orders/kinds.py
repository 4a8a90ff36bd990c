"""What a player can order, by whichever door. Each is named after its `Season` command."""

from dataclasses import field
from typing import Any, Literal

from gamemaker.arena.events import Need, RequestKind
from gamemaker.common.entry import Frozen


class Report(Frozen):
    """None leaves what is recorded alone."""

    answer: str | None = None
    ate: bool | None = None
    drank: bool | None = None
    cornucopia: bool | None = None
    do: Literal["report"] = "report"


class Vote(Frozen):
    poll: str
    option: str
    do: Literal["vote"] = "vote"


class Buy(Frozen):
    item: str
    uses: int = 1
    # Left out of the `repr`, by which the inbox knows the orders that it has recorded.
    for_meal: Need | None = field(default=None, repr=False)
    """Nothing is bought if that meal can be had without, so it is never paid for twice."""
    do: Literal["buy"] = "buy"


class Treat(Frozen):
    wound: int | None = None
    buy: bool = False
    do: Literal["treat"] = "treat"


class Use(Frozen):
    item: str
    do: Literal["use"] = "use"


class PassItem(Frozen):
    receiver: str
    item: str
    uses: int = 1
    do: Literal["pass_item"] = "pass_item"


class Request(Frozen):
    """It changes nothing until the host accepts it."""

    kind: RequestKind = "other"
    target: str = ""
    words: str = ""
    do: Literal["request"] = "request"


class Play(Frozen):
    """A move at Training Days, by its number in the view that had the table `at` that point."""

    move: int
    at: int
    do: Literal["play"] = "play"


Order = Report | Vote | Buy | Treat | Use | PassItem | Request
REPORTED = ("answer", "ate", "drank", "cornucopia")
VOTE = "vote:"


def topic(order: Order) -> str:
    """Return what a later order on the same topic replaces. Such a report has one field."""
    if isinstance(order, Report):
        return next((name for name in REPORTED if getattr(order, name) is not None), "")
    return VOTE + order.poll if isinstance(order, Vote) else ""


def choosing(topic: str, value: Any) -> Report | Vote:
    """Return the order that gives a topic that value."""
    if topic in REPORTED:
        return Report(**{topic: value})
    return Vote(topic.removeprefix(VOTE), value)
