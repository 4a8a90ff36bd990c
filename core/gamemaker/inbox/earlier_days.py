"""Knowing a message that was read on an earlier day: by its stamp, or by its company."""

from collections.abc import Sequence
from itertools import groupby, islice, takewhile

from gamemaker.arena.decide.imports import fingerprint
from gamemaker.arena.state import State
from gamemaker.common.stamps import clock
from gamemaker.inbox.items import Item
from gamemaker.inbox.messages import Paste

# So many messages in a row, word for word, are yesterday's chat and no coincidence.
_A_SURE_RUN = 6
_FEWEST_SENDERS = 3
_SEEN_BEFORE = "The same words were read on an earlier day"


def row_mark(item: Item) -> str:
    """Under another day's question a sheet's row reads differently, but its cells are the same."""
    return (
        fingerprint(item.message.cells) if item.message.cells and item.message.sent else item.mark
    )


def leave_out(found: Sequence[Item], paste: Paste, state: State, day: int) -> None:
    """A player may write the same on two days, so what is only likely to be old is a doubt."""
    before = {mark for on, mark in state.seen if on < day}
    if paste.kind == "comments" or not before:
        return
    old = {item.key for item in found if item.message.fan is None and row_mark(item) in before}

    def seen(item: Item) -> bool:
        return item.key in old

    for item in found:
        if clock(item.message.sent) and seen(item) and not item.settled:
            item.status = "earlier"
    if paste.kind != "replies":
        return
    # A doubt that was never settled has left no mark, and nor has a player who was replaced.
    telling = [item for item in found if seen(item) or item.status == "clear"]
    run = list(takewhile(seen, telling))
    later = {item.tribute for item in found if not seen(item)} - {""}
    has_grown = bool({item.tribute for item in run} & later)
    is_sure = has_grown and len(run) >= _A_SURE_RUN
    is_likely = is_sure or (paste.is_a_chat and _opens_like_one_day(telling, state, day))
    for at, item in enumerate(telling):
        if item.settled or not seen(item) or (day, item.mark) in state.seen:
            continue
        if is_sure and at < len(run):
            item.status = "earlier"
        elif item.status == "clear" and (is_likely or (has_grown and at < len(run))):
            item.message = item.message.doubted(_SEEN_BEFORE)
            item.status, item.doubt = "doubt", _SEEN_BEFORE


def _opens_like_one_day(items: Sequence[Item], state: State, day: int) -> bool:
    """Whether each of its first senders wrote just that on one and the same earlier day."""
    turns = islice(groupby(items, key=lambda item: item.message.who), _A_SURE_RUN)
    marks = [[item.mark for item in theirs] for _, theirs in turns]
    return len(marks) >= _FEWEST_SENDERS and any(
        all(any((on, mark) in state.seen for mark in theirs) for theirs in marks)
        for on in range(1, day)
    )
