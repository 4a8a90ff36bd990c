"""What the host is asked about a paste: which messages go together, and what each may mean."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from gamemaker.arena.state import State
from gamemaker.inbox.items import Choices, Inbox, Item, Settlement
from gamemaker.inbox.readers.messages import report
from gamemaker.inbox.readers.typed import ONLY_NAMES
from gamemaker.orders.kinds import Buy, Order, PassItem, Report, Treat, Use, Vote, topic
from gamemaker.views.host import status

Asks = Literal["names", "who", "meaning"]
_YES_OR_NO = {"Yes": True, "No": False}


@dataclass(frozen=True)
class Doubt:
    """Messages that one answer settles."""

    asks: Asks
    items: Sequence[Item]

    @property
    def key(self) -> str:
        return f"{self.asks}-{self.items[0].key}"

    @property
    def is_one_wording(self) -> bool:
        return len({(item.message.text, repr(item.meaning.orders)) for item in self.items}) == 1


@dataclass(frozen=True)
class Topic:
    """Something that each tribute says once a day."""

    name: str
    title: str
    orders: Mapping[str, Order]
    """By a letter, or by Yes and No."""
    wording: Mapping[str, str]

    def face(self, key: str) -> str:
        """A poll's options go by their words, and the question's by their letters."""
        return self.wording[key] if isinstance(self.orders[key], Vote) else key


def doubts(inbox: Inbox, choices: Choices, apart: Collection[str]) -> list[Doubt]:
    """Return them in the order of the paste. The groups named in `apart` are asked one by one."""
    found: dict[tuple[Asks, str], list[Item]] = {}
    # The same voters turn up under the next poll, so a list of names is never old.
    is_a_list = all(i.message.group == ONLY_NAMES or i.status == "chatter" for i in inbox.items)
    for item in inbox.items:
        message, meant = item.message, choices.settled.get(item.key, Settlement())
        is_open = item.waits or (is_a_list and item.status == "old")
        together = message.group not in ("", *apart) and not meant.words
        if message.group == ONLY_NAMES and together and is_open and meant.orders is None:
            found.setdefault(("names", ""), []).append(item)
        elif item.status == "doubt":
            found.setdefault(("meaning", message.group if together else item.key), []).append(item)
        if item.status == "stranger":
            one_sender = message.who and not item.shares_a_name
            sender = f"{message.who}\n{message.or_else}" if one_sender else item.key
            found.setdefault(("who", sender), []).append(item)
    return [Doubt(asks, items) for (asks, _), items in found.items()]


def topics(state: State) -> list[Topic]:
    found = []
    if asked := state.today.question:
        answers = {key: Report(answer=key) for key in asked.options}
        found.append(Topic("answer", "Answer", answers, asked.options))
    for poll in state.today.polls.values():
        wording = {key: option.text for key, option in poll.options.items()}
        votes = {key: Vote(poll=poll.name, option=key) for key in wording}
        found.append(Topic(f"vote:{poll.name}", poll.name, votes, wording))
    for deed in ("ate", "drank", *(["cornucopia"] if state.day == 1 else [])):
        orders = {word: report(deed, done) for word, done in _YES_OR_NO.items()}
        found.append(Topic(deed, deed.capitalize(), orders, {}))
    return found


def suggested(item: Item) -> list[Order]:
    """Return what a message may mean, without the topics on which it says two things."""
    orders = item.meaning.orders
    torn = {topic(a) for a in orders for b in orders if a != b and topic(a) == topic(b)} - {""}
    return [
        order
        for at, order in enumerate(orders)
        if topic(order) not in torn and not (topic(order) and order in orders[:at])
    ]


def is_presumed(item: Item, order: Order) -> bool:
    """Whether accepting a message carries out this order without the host choosing it."""
    # Whatever is in doubt may be what makes it a question, a plea or someone else's deed.
    risky = item.meaning.doubt and isinstance(order, Buy | Treat | Use | PassItem)
    # Accepting what is on record would buy it a second time.
    return not (risky or is_on_record(item))


def as_suggested(item: Item) -> Settlement | None:
    """Return its reading, if that can be accepted along with others."""
    if gain := item.meaning.gain:
        return Settlement(count=gain.count)
    orders = suggested(item)
    whole = orders and all(is_presumed(item, order) for order in orders)
    return Settlement(orders=orders) if whole else None


def changed_answers(inbox: Inbox, state: State) -> dict[str, str]:
    """Return what was on record, for each tribute whose answer or vote would change."""
    answers = {each.name: each.answer for each in status.tributes(state, state.day)}
    votes = {poll.name: poll.votes for poll in status.polls(state, state.day)}
    changed: dict[str, list[str]] = {}
    for item in inbox.items:
        for order in (each.order for each in item.outcomes if each.result == "new"):
            if isinstance(order, Report) and order.answer and (was := answers.get(item.tribute)):
                changed.setdefault(item.tribute, []).append(was)
            elif isinstance(order, Vote) and (was := votes.get(order.poll, {}).get(item.tribute)):
                changed.setdefault(item.tribute, []).append(f"{was} in “{order.poll}”")
    return {name: ", ".join(was) for name, was in changed.items()}


def is_on_record(item: Item) -> bool:
    """Reading it differently now would not take back what it did."""
    counted = item.status == "clear" and item.meaning.gain and not (item.gained or item.refusal)
    return bool(counted) or item.status == "old" or any(e.result == "old" for e in item.outcomes)


def is_refused(item: Item) -> bool:
    return bool(item.refusal) or any(each.result == "refused" for each in item.outcomes)
