"""Saying of each message whose it is, and whether it is clear, old, or one for the host."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from gamemaker.arena import names
from gamemaker.arena.decide.imports import fingerprint
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.errors import InputError
from gamemaker.inbox.items import Choices, Item, Settlement, Status
from gamemaker.inbox.readers.meaning import understand
from gamemaker.inbox.readers.messages import Gain, Meaning, Message, Paste
from gamemaker.inbox.readers.stamps import clock
from gamemaker.inbox.readers.tokens import Setting, Vocabulary
from gamemaker.orders.kinds import topic

_MOST_STRANGERS = 1000
# So many messages in a row, word for word, are yesterday's chat and no coincidence.
_A_SURE_RUN = 6
_SEEN_BEFORE = "The same words were read on an earlier day"


def settled_mark(item: Item) -> str:
    return fingerprint(item.mark, "settled")


def items(paste: Paste, state: State, setting: Setting, choices: Choices) -> list[Item]:
    repeats, found, strangers = Counter[object](), [], 0
    vocabulary = Vocabulary(setting) if choices.settled else None
    copies = Counter(map(_as_written, paste.messages))

    def own(sender: str, message: Message) -> object:
        # The log outlives an erasure, so a mark holds no name or handle.
        return names.named(state, sender).id if sender else None, message.text, clock(message.sent)

    def recorded_for(message: Message) -> str:
        """A message under a shared name is known again by its stamp, unless it has a twin."""
        unique = clock(message.sent) and copies[_as_written(message)] == 1
        for name in setting.matcher.fits(message.who) if unique else ():
            theirs = own(name, message)
            if (setting.day, fingerprint(theirs, repeats[theirs] + 1)) in state.seen:
                return name
        return ""

    for message in paste.messages:
        repeats[written := _as_written(message)] += 1
        key = fingerprint(written, repeats[written])
        who = text.tidy(message.who[:LONGEST_SENTENCE])
        sender = choices.senders.get(key) or setting.matcher.certain(who) or recorded_for(message)
        item = _item(key, replace(message, who=who), sender, setting, choices, vocabulary)
        repeats[theirs := own(sender, message)] += 1
        item.mark = fingerprint(theirs, repeats[theirs])
        if (setting.day, settled_mark(item)) in state.seen and not item.settled:
            item.status = "old"
        if item.status == "stranger":
            if (strangers := strangers + 1) > _MOST_STRANGERS:
                raise InputError(
                    f"More than {_MOST_STRANGERS:,} rows name nobody on the roster. "
                    "Check that this is the right file."
                )
            item.candidates = _candidates(message, setting)
            item.shares_a_name = not message.or_else and len(setting.matcher.fits(message.who)) > 1
        found.append(item)
    _leave_out_earlier_days(found, paste, state, setting.day)
    _hold_what_may_be_taken_back(found)
    return found


def _as_written(message: Message) -> object:
    return message.who, message.text, clock(message.sent)


def _item(
    key: str,
    message: Message,
    sender: str,
    setting: Setting,
    choices: Choices,
    vocabulary: Vocabulary | None,
) -> Item:
    word = choices.settled.get(key, Settlement())
    tribute = word.tribute or ("" if message.or_else else sender)
    meaning = message.meaning
    if word.orders is not None:
        meaning = Meaning(word.orders)
    elif word.count is not None:
        meaning = Meaning(gain=Gain(word.count, meaning.gain.source if meaning.gain else ""))
    elif word.words and vocabulary:
        meaning = replace(understand(word.words, vocabulary, tribute), unread=())
    decided = word.orders is not None or word.count is not None or bool(word.words)
    status: Status = "doubt" if meaning.doubt else "clear"
    if word.leave_out:
        status = "left out"
    elif message.day is not None and message.day < setting.day and not decided:
        status = "earlier"
    elif not (meaning.doubt or meaning.orders or meaning.gain):
        status = "chatter"
    elif not tribute:
        status = "no player" if _is_no_player(message, setting, choices) else "stranger"
    elif tribute not in setting.living:
        status = "gone"
    elif message.day not in (None, setting.day) and not decided:
        status, meaning = "doubt", replace(meaning, doubt=f"It is for Day {message.day}")
    settled = word != Settlement() and status not in ("doubt", "stranger", "no player")
    return Item(key, message, meaning, status, tribute, settled=settled)


def _is_no_player(message: Message, setting: Setting, choices: Choices) -> bool:
    said = message.who in choices.no_players
    return said and not (message.or_else or setting.matcher.fits(message.who))


def _candidates(message: Message, setting: Setting) -> list[str]:
    written = filter(None, (message.who, message.or_else))
    matcher = setting.matcher
    offered = (
        [sure] if (sure := matcher.certain(each)) else matcher.offers(each) for each in written
    )
    return list(dict.fromkeys(name for each in offered for name in each))


def _leave_out_earlier_days(found: Sequence[Item], paste: Paste, state: State, day: int) -> None:
    """A message that was read on an earlier day is known by its stamp, or by its company."""

    def seen(item: Item) -> bool:
        return not item.settled and any((d, item.mark) in state.seen for d in range(day))

    for item in found:
        if clock(item.message.sent) and seen(item):
            item.status = "earlier"
    if paste.kind == "tally":
        return
    run = list(takewhile(seen, found))
    again = {item.tribute for item in run} & {item.tribute for item in found[len(run) :]} - {""}
    for item in run if again else ():
        if len(run) >= _A_SURE_RUN and (day, item.mark) not in state.seen:
            item.status = "earlier"
        elif item.status == "clear" and (day, item.mark) not in state.seen:
            item.message = replace(item.message, group=_SEEN_BEFORE)
            _hold(item, _SEEN_BEFORE)


def _hold_what_may_be_taken_back(found: Sequence[Item]) -> None:
    previous: dict[str, list[Item]] = {}
    for item in found:
        earlier = previous.setdefault(item.tribute, [])
        if item.status == "clear" or item.status == "doubt":
            for before in earlier[-_A_SURE_RUN:]:
                if not before.settled and _may_undo(item, before, last=before is earlier[-1]):
                    _hold(before, "A later message may take this back")
            earlier += [item] if item.status == "clear" else []


def _may_undo(later: Item, before: Item, *, last: bool) -> bool:
    orders, meaning = before.meaning.orders, later.meaning
    if before.message.row == later.message.row or not orders:
        return False
    if later.status == "clear":
        return last and meaning.retracts and not all(map(topic, orders))
    topics = {topic(order) for order in meaning.orders if order not in orders} - {""}
    return (last and meaning.retracts) or any(topic(order) in topics for order in orders)


def _hold(item: Item, doubt: str) -> None:
    item.status, item.meaning = "doubt", replace(item.meaning, doubt=doubt)
