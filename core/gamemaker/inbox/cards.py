"""What the host is asked about a paste, as data: one card for each answer that it needs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from gamemaker.arena.state import State
from gamemaker.common.text import listed
from gamemaker.inbox.comments import NO_SPONSOR
from gamemaker.inbox.items import Choices, Inbox, Item, Settlement
from gamemaker.inbox.messages import NOT_UNDERSTOOD, ONLY_A_NAME
from gamemaker.inbox.settling import EDITED, may_take_back
from gamemaker.inbox.suggest import also_named, copies_another, suggest_after
from gamemaker.orders.kinds import VOTE, Order, Report, Vote, choosing, topic
from gamemaker.orders.words import order_in_words
from gamemaker.views.host import status

Card = dict[str, Any]
_LONGEST_QUOTE, _MOST_EARLIER = 600, 12
_CHATTER = "Nothing to record was spotted"


@dataclass(frozen=True)
class Answers:
    """What the host has answered. All but the names go by an item's key."""

    settled: Mapping[str, Settlement] = field(default_factory=dict)
    skipped: Sequence[str] = ()
    whose: Mapping[str, str] = field(default_factory=dict)
    confirm: Mapping[str, str] = field(default_factory=dict)
    not_players: Sequence[str] = ()
    opened: Sequence[str] = ()
    """Each has a card of its own, even if it is clear or one of a group."""

    def laid_over(self, choices: Choices, state: State) -> Choices:
        """A co-host may have renamed a tribute since. That answer is then asked for again."""
        whose, confirm = (
            {key: name for key, name in each.items() if name in state.names.values()}
            for each in (self.whose, self.confirm)
        )
        settled = {**self.settled, **dict.fromkeys(self.skipped, Settlement())}
        return replace(
            choices, settled=settled, whose=whose, confirm=confirm, not_players=self.not_players
        )


read_answers = TypeAdapter(Answers).validate_python
_NONE_YET = Answers()


def cards(inbox: Inbox, answers: Answers = _NONE_YET) -> list[Card]:
    """Return them in the order of the paste, with the chatter last. Answered ones stay."""
    groups, earlier = (
        defaultdict[tuple[str, str], list[Card]](list),
        defaultdict[str, list[Item]](list),
    )
    answered = {*answers.settled, *answers.skipped, *answers.whose, *answers.opened}
    named = {*answers.confirm, *answers.not_players}
    for item in inbox.items:
        was_named = item.message.who in named and item.status not in ("old", "earlier")
        if item.status in ("stranger", "doubt") or item.key in answered or was_named:
            quote = _quote(item, inbox, earlier[item.tribute][-_MOST_EARLIER:])
            is_open = item.key in answers.opened
            for group in _groups(item, quote, inbox, is_open=is_open, was_named=was_named):
                groups[group].append(quote)
        if item.outcomes and not item.message.doubt:
            earlier[item.tribute].append(item)
    found = [_card(asks, name, quotes, inbox) for (asks, name), quotes in groups.items()]
    return sorted(found, key=lambda card: card["asks"] == "chatter")


def _groups(
    item: Item, quote: Card, inbox: Inbox, *, is_open: bool, was_named: bool
) -> Iterator[tuple[str, str]]:
    """Yield what a message is asked with others: who wrote it, and then what it means."""
    message, matcher = item.message, inbox.vocabulary.setting.matcher
    has_no_order = not (quote["orders"] or quote["count"] or quote["takesBack"] or is_open)
    is_unread = message.doubt in (NOT_UNDERSTOOD, NO_SPONSOR) and not copies_another(message.text)
    is_chatter = has_no_order and is_unread
    may_be_a_player = was_named or (message.who and matcher.offers(message.who))
    if not matcher.remembered(message.who) and (may_be_a_player or not is_chatter):
        if message.who and not matcher.fits(message.who):
            yield "who", message.who
        else:
            yield "whose", message.who if message.fan and message.who else item.key
    elif is_chatter and not item.tribute:
        yield "chatter", ""
    if message.doubt == ONLY_A_NAME and not is_open:
        yield "names", message.group
    elif item.tribute and is_chatter:
        yield "chatter", ""
    elif item.tribute and (message.doubt or is_open):
        yield ("group", message.group) if message.group and not is_open else ("meaning", item.key)


def _card(asks: str, name: str, quotes: list[Card], inbox: Inbox) -> Card:
    first, setting = quotes[0], inbox.vocabulary.setting
    asks = "meaning" if asks == "group" and len(quotes) == 1 else asks
    card = {"id": f"{asks} {name}", "asks": asks, "quotes": quotes, "why": first["why"]}
    if asks in ("who", "whose"):
        offered = setting.matcher.offers(first["written"]) if first["written"] else ()
        why = f"Which tribute is “{first['written']}”?" if first["written"] else "Whose is this?"
        card |= {"why": why, "candidates": [each for each in offered if each in setting.living]}
    return card | ({"why": _CHATTER} if asks == "chatter" else {})


def _quote(item: Item, inbox: Inbox, earlier: Sequence[Item]) -> Card:
    message, is_clear = item.message, not item.message.doubt
    before = [item] if is_clear else earlier if may_take_back(item) else []
    standing = [
        outcome
        for each in before
        for outcome in each.outcomes[: len(each.message.orders)]
        if outcome.result != "replaced" or item.settled
    ]
    orders, back, why = [] if is_clear else list(message.orders), list[Order](), message.doubt
    if message.doubt not in ("", EDITED) and not orders and inbox.paste.kind == "replies":
        ordered = [each.order for each in standing]
        orders, back = suggest_after(ordered, message.text, inbox.vocabulary, item.tribute)
        if others := also_named(message.text, orders, inbox.vocabulary, item.tribute):
            why = f"It also names {listed(others)}, for whom nothing here is recorded"
    return {
        "key": item.key,
        "written": message.who,
        "tribute": item.tribute,
        "fan": message.fan,
        "text": message.text[:_LONGEST_QUOTE] + ("…" if message.text[_LONGEST_QUOTE:] else ""),
        "why": why,
        "problem": item.doubt if item.doubt != message.doubt and item.status == "doubt" else "",
        "isClear": is_clear,
        "orders": [_shown(each) for each in orders],
        "count": message.gain.count if message.gain else 0,
        "earlier": [_shown(o.order) | {"id": o.id, "onRecord": o.on_record} for o in standing],
        "takesBack": [each.id for each in standing if each.order in back],
    }


def _shown(order: Order) -> Card:
    return {"order": asdict(order), "topic": topic(order), "words": order_in_words(order)}


def topics(state: State) -> Iterator[Card]:
    """Yield what each tribute says once a day, with the face of each choice."""

    def each(about: str, title: str, faces: Mapping[Any, str]) -> Card:
        options = [_shown(choosing(about, key)) | {"face": face} for key, face in faces.items()]
        return {"topic": about, "title": title, "options": options}

    if asked := state.today.question:
        yield each("answer", "Answer", {key: key for key in asked.options})
    for poll in state.today.polls.values():
        yield each(VOTE + poll.name, poll.name, {k: o.text for k, o in poll.options.items()})
    for deed in ("ate", "drank", *(["cornucopia"] if state.day == 1 else [])):
        yield each(deed, deed.capitalize(), {True: "Yes", False: "No"})


def changed_answers(inbox: Inbox, state: State) -> str:
    """Name each tribute whose answer or vote would change, with what was on record."""
    answers = {each.name: each.answer for each in status.tributes(state, state.day)}
    votes = {poll.name: poll.votes for poll in status.polls(state, state.day)}
    changed: dict[str, list[str]] = {}
    for item in inbox.items:
        for order in (each.order for each in item.outcomes if each.result == "new"):
            if isinstance(order, Report) and order.answer and (was := answers.get(item.tribute)):
                changed.setdefault(item.tribute, []).append(was)
            elif isinstance(order, Vote) and (was := votes.get(order.poll, {}).get(item.tribute)):
                changed.setdefault(item.tribute, []).append(f"{was} in “{order.poll}”")
    return listed(f"{name} (was {', '.join(was)})" for name, was in changed.items())
