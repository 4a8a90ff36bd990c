"""What the host has decided about a paste, one decision at a time, so each can be taken back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gamemaker.inbox.items import Choices, Inbox, Item, Settlement
from gamemaker.inbox.readers.typed import ONLY_NAMES


@dataclass(frozen=True)
class Decision:
    """It says either who wrote some messages, or what they mean."""

    settled: Mapping[str, Settlement] = field(default_factory=dict)
    """By an item's key."""
    tribute: str = ""
    written: str = ""
    """A name that stands for that tribute wherever it is written."""
    among_namesakes: bool = False
    """It only says which tribute a shared name stands for in these messages."""
    for_the_list: frozenset[str] = frozenset()
    """The list of bare names that it answers. The next list may hold the same names."""

    def covers(self, item: Item) -> bool:
        return item.message.who == self.written if self.written else item.key in self.settled

    def leaves_in_doubt(self, item: Item) -> bool:
        """The host's own words for a message can be a doubt too."""
        return not self.tribute and item.status == "doubt"

    def replaces(self, earlier: "Decision") -> bool:
        same_sort = (bool(self.tribute), self.written) == (bool(earlier.tribute), earlier.written)
        return same_sort and earlier.settled.keys() <= self.settled.keys()


def who_wrote(items: Sequence[Item], tribute: str) -> Decision:
    first = items[0]
    if first.has_one_sender:
        return Decision(tribute=tribute, written=first.message.who)
    return replace(whose_alone(items, tribute), among_namesakes=first.shares_a_name)


def whose_alone(items: Sequence[Item], tribute: str) -> Decision:
    """It teaches no nickname."""
    return Decision({item.key: Settlement(tribute) for item in items}, tribute)


def what_they_mean(items: Iterable[Item], meant: Settlement) -> Decision:
    return Decision({item.key: meant for item in items})


def for_the_list(inbox: Inbox, items: Iterable[Item], meant: Settlement) -> Decision:
    return replace(what_they_mean(items, meant), for_the_list=_bare_names(inbox))


def _bare_names(inbox: Inbox) -> frozenset[str]:
    return frozenset(item.key for item in inbox.items if item.message.group == ONLY_NAMES)


def about(inbox: Inbox, decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """Leave out the decisions that were made about another paste."""
    lists = frozenset[str](), _bare_names(inbox)
    return tuple(
        each
        for each in decisions
        if each.for_the_list in lists and any(map(each.covers, inbox.items))
    )


def applied(choices: Choices, decisions: Iterable[Decision]) -> Choices:
    confirm: dict[str, str] = {}
    senders: dict[str, str] = {}
    settled: dict[str, Settlement] = {}
    for decision in decisions:
        if decision.among_namesakes:
            senders |= dict.fromkeys(decision.settled, decision.tribute)
            continue
        if decision.written:
            confirm[decision.written] = decision.tribute
        for key, new in decision.settled.items():
            old = settled.get(key, Settlement())
            meant = old if decision.tribute else new
            settled[key] = replace(meant, tribute=decision.tribute or old.tribute)
    return replace(choices, confirm=confirm, senders=senders, settled=settled)
