"""Saying of each message whose it is, and whether it is clear, old, or one for the host."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gamemaker.arena import names
from gamemaker.arena.decide.imports import fingerprint
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.stamps import clock
from gamemaker.errors import InputError
from gamemaker.inbox import earlier_days, grammar
from gamemaker.inbox.items import Choices, Item, Status
from gamemaker.inbox.messages import NOT_UNDERSTOOD, ONLY_A_NAME, Gain, Paste, Setting
from gamemaker.inbox.words import Vocabulary
from gamemaker.orders.kinds import topic

HELD = "A later message that is not understood may take it back"
EDITED = "It was edited after it was recorded. What it first said stands until you change that"
_MOST_STRANGERS = 1000


def settled_mark(item: Item) -> str:
    return fingerprint(item.mark, "settled")


def known_as(state: State, setting: Setting, written: str) -> object:
    """The log outlives an erasure, so a mark holds a player's tribute and not their handle."""
    sender = setting.matcher.certain(written)
    return names.named(state, sender).id if sender else text.handle_key(written)


def items(paste: Paste, state: State, words: Vocabulary, choices: Choices) -> list[Item]:
    setting, repeats, found = words.setting, Counter[object](), list[Item]()
    # The same voters turn up under the next poll, so a name alone belongs to its own list.
    voters = fingerprint([each.who for each in paste.messages if each.doubt == ONLY_A_NAME])
    not_players = set(map(text.name_key, choices.not_players))
    for message in paste.messages:
        if (who := text.tidy(message.who[:LONGEST_SENTENCE])) != message.who:
            message = replace(message, who=who)
        said, when = message.text, clock(message.sent)
        writer = who if message.fan is None else message.fan
        repeats[written := (writer, said, when, message.doubt == ONLY_A_NAME and voters)] += 1
        key = fingerprint(written, repeats[written])
        repeats[own := (known_as(state, setting, writer), said, when)] += 1
        item = Item(key, fingerprint(own, repeats[own]), message, "clear")
        item.tribute = choices.whose.get(key) or setting.matcher.certain(who) or ""
        _notice_an_edit(item, state, setting.day)
        _settle(item, choices, words)
        item.status = _status(item, setting, text.name_key(who) in not_players)
        if not (item.settled or key in choices.whose) and _was_settled(item, state, setting.day):
            item.status = "old"
        found.append(item)
    if sum(each.status == "stranger" for each in found) > _MOST_STRANGERS:
        raise InputError(
            f"More than {_MOST_STRANGERS:,} rows name nobody on the roster. "
            "Check that this is the right file."
        )
    earlier_days.leave_out(found, paste, state, setting.day)
    _hold_what_may_be_taken_back(found)
    return found


def stamp_mark(item: Item, state: State) -> str:
    return fingerprint(names.named(state, item.tribute).id, clock(item.message.sent), "stamp")


def _notice_an_edit(item: Item, state: State, day: int) -> None:
    """Only today's choices are suggested, since a purchase may be the one that is on record."""
    message = item.message
    is_changed = message.edited and item.tribute and (day, item.mark) not in state.seen
    if is_changed and message.orders and (day, stamp_mark(item, state)) in state.seen:
        choices = [order for order in message.orders if topic(order)]
        item.message = replace(message, orders=choices, doubt=EDITED)


def _settle(item: Item, choices: Choices, words: Vocabulary) -> None:
    """Lay the host's word over the reading. A doubt's own orders are only a suggestion."""
    message, item.settled = item.message, choices.settled.get(item.key)
    item.orders, item.gain, item.doubt = message.orders, message.gain, message.doubt
    if message.day is not None and message.day > words.setting.day:
        item.message = message = message.doubted(f"It is for Day {message.day}")
        item.doubt = message.doubt
    if (word := item.settled) is None:
        return
    typed = grammar.read(word.words, words, item.tribute)
    own = message.orders if word.corrects else ()
    item.orders, item.doubt = [*own, *word.orders, *(typed or ())], ""
    item.gain = replace(message.gain or Gain(0), count=word.count) if word.count else None
    if typed is None:
        item.settled, item.doubt = None, f"“{word.words}” is not a plain order either"


def _status(item: Item, setting: Setting, is_no_player: bool) -> Status:
    message = item.message
    if message.day is not None and message.day < setting.day and not item.settled:
        return "earlier"
    if not (item.doubt or item.orders or item.gain):
        return "nothing"
    if not item.tribute:
        if is_no_player and not setting.matcher.fits(message.who):
            return "no player"
        return "doubt" if message.fan is not None and not message.who else "stranger"
    if item.tribute not in setting.living:
        return "gone"
    return "doubt" if item.doubt else "clear"


def _was_settled(item: Item, state: State, day: int) -> bool:
    """With no stamp, the same words under a shared name may be the other tribute's."""
    message = item.message
    may_be_another = not (item.tribute or message.sent or message.doubt)
    if message.doubt == ONLY_A_NAME or may_be_another:
        return False
    return (day, settled_mark(item)) in state.seen


def may_take_back(item: Item) -> bool:
    return item.message.doubt == NOT_UNDERSTOOD and bool(item.tribute)


def _hold_what_may_be_taken_back(found: Sequence[Item]) -> None:
    unsettled = set[str]()
    for item in reversed(found):
        if item.status == "doubt" and may_take_back(item):
            unsettled.add(item.tribute)
        elif item.status == "clear" and item.tribute in unsettled and not item.settled:
            item.status, item.doubt = "held", HELD
