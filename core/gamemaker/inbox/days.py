"""Putting messages in the order of their stamps, and finding those that are not today's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import accumulate, pairwise

from gamemaker.common.stamps import age_in, moments, stamp
from gamemaker.inbox.messages import Message, Paste, Setting

_HOUR = 3600
_PAUSE_BETWEEN_DAYS, _ANY_TWO_ZONES = 10 * _HOUR, 26 * _HOUR
_BEFORE = "It was sent before today's question"
_LATE = "It was sent after the deadline"


def dated(paste: Paste, setting: Setting, *, fetched: bool) -> list[Message]:
    times = moments(dict.fromkeys(each.sent for each in paste.messages), setting.times.zone)
    messages = [replace(m, at=times[m.sent]) if m.sent in times else m for m in paste.messages]
    messages = _oldest_first(messages) if times else messages
    if paste.kind != "replies":
        return messages
    # Only a form's stamps hold a date for certain. An old sheet may be replayed in a new season.
    is_live = fetched or max(times.values(), default=0) > setting.times.created - _ANY_TWO_ZONES
    if paste.from_a_sheet and is_live and not setting.past:
        return [_in_time(each, setting) for each in messages]
    if setting.day == 1 and not setting.past:
        return messages
    messages = list(_after_the_last_pause(messages, setting))
    return (
        messages if setting.past else [_since_the_day_began(m, setting, is_live) for m in messages]
    )


def _oldest_first(messages: list[Message]) -> list[Message]:
    """One with no time stays behind the message above it."""
    known = [each.at for each in messages if each.at is not None]
    if sum(b < a for a, b in pairwise(known)) > sum(b > a for a, b in pairwise(known)):
        messages = sorted(messages, key=lambda each: -each.row)
    own = [each.at or 0.0 for each in messages]
    times: Iterator[float] = accumulate(own, lambda above, at: at or above)
    return [each for _, each in sorted(zip(times, messages, strict=True), key=lambda p: p[0])]


def _since_the_day_began(message: Message, setting: Setting, is_live: bool) -> Message:
    """A chat's clock may be in another zone than ours, so only its date is compared."""
    began, zone = setting.times.day_began, setting.times.zone
    if not (message.at and began) or message.day is not None:
        return message
    sent, start = (datetime.fromtimestamp(each, zone).date() for each in (message.at, began))
    is_early = message.at < began if age_in(message.sent) else is_live and sent < start
    return message.doubted(f"It was sent before Day {setting.day} began") if is_early else message


def _in_time(message: Message, setting: Setting) -> Message:
    times, found = setting.times, stamp(message.sent)
    if message.at is None or message.day is not None or not (found and found.clock and found.date):
        return message
    opened = times.asked or times.day_began or 0
    if message.at < (times.day_began or 0) - _ANY_TWO_ZONES:
        return replace(message, day=setting.day - 1)
    # A stamp may have no seconds.
    if message.at < opened - (1 if found.clock.second else 60):
        return message.doubted(_BEFORE)
    return message.doubted(_LATE) if times.deadline and message.at > times.deadline else message


def _after_the_last_pause(messages: Sequence[Message], setting: Setting) -> Iterator[Message]:
    """A pause may also be one night, so the host is asked unless someone wrote on both sides."""
    times = sorted({each.at for each in messages if each.at and each.day is None})
    start = max((b for a, b in pairwise(times) if b - a > _PAUSE_BETWEEN_DAYS), default=0)
    start = start if setting.past else min(start, setting.times.day_began or start)
    sides = (
        {setting.matcher.certain(m.who) for m in messages if m.at and (m.at < start) == side}
        for side in (True, False)
    )
    is_another_day = set.intersection(*sides) - {None} and not setting.past
    latest = stamp(messages[-1].sent) if messages else None
    for each in messages:
        is_early = each.at and each.day is None and (each.at < start or (setting.past and start))
        written = stamp(each.sent)
        if is_early and is_another_day:
            yield replace(each, day=setting.day - 1)
        elif is_early and each.at:
            sent = datetime.fromtimestamp(each.at, setting.times.zone)
            yield each.doubted(f"It was sent on {sent.day} {sent:%B}, so it may be another day's")
        elif each.at is None and written and latest and written.words != latest.words:
            yield each.doubted(f"Its time is “{' '.join(written.words)}”, which may be another day")
        else:
            yield each
