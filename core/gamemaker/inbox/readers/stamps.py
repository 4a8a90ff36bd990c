"""Time stamps, as chat apps and forms write them, and which day of the Games they belong to."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from gamemaker.inbox.readers.messages import Message
from gamemaker.inbox.readers.tokens import Setting

_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]{0,4}ber|r?uary|ch|il|e|y|ust|t)?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_CALENDAR = rf"""(?:{_WEEKDAY},?\s)?(?:\d{{1,4}}[/.-]\d{{1,2}}[/.-]\d{{2,4}}
    |{_MONTH}\.?\s\d{{1,2}}(?:,?\s\d{{4}})?|\d{{1,2}}\s{_MONTH}(?:,?\s\d{{4}})?)"""
_DATE = rf"(?:{_CALENDAR}|\d{{1,2}}/\d{{1,2}}|today|yesterday|{_WEEKDAY})"
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]\.?\s?m\b\.?)?"
_ZONE = r"(?:\s?(?-i:[A-Z]{1,3}T|UTC|Z)\b)?(?:[+-]\d\d?(?::\d\d)?)?"
DATED = rf"(?:{_DATE}(?:,?\s(?:at\s)?|T){_CLOCK}{_ZONE}|{_CLOCK},\s{_DATE})"
STAMP = rf"(?:{DATED}|{_CLOCK}|{_CALENDAR})"
AGE = r"(?:\d{1,2}\s?(?:[smhdw]|(?:sec|second|min|minute|hr|hour|day|week)s?)(?:\sago)?|just\snow)"
_WHOLE = re.compile(STAMP, re.IGNORECASE | re.VERBOSE)
_PAUSE_BETWEEN_DAYS = timedelta(hours=10)
_UNSURE = "It was sent long before the others, so it may belong to an earlier day"


def is_stamp(written: str) -> bool:
    return bool(_WHOLE.fullmatch(written))


def clock(stamp: str) -> str:
    """Return the part of a stamp that stays the same, however and whenever it is copied."""
    found = re.search(r"(\d{1,2}):(\d\d)", stamp)
    return f"{int(found[1]) % 12}:{found[2]}" if found else ""


def dated(messages: Sequence[Message], setting: Setting) -> list[Message]:
    """Give an earlier day to what was sent before the last long pause.

    A pause may also be one night, so the host is asked unless someone wrote on both sides of it.
    """
    stamps = {each.sent for each in messages if each.sent and each.day is None}
    if len(stamps) < 2 or (setting.day < 2 and not setting.past):
        return list(messages)
    times = _times(stamps)
    pauses = pairwise(sorted(times.values()))
    start = max((b for a, b in pauses if b - a > _PAUSE_BETWEEN_DAYS), default=datetime.min)
    if not setting.past:
        start = min(start, setting.began or start)
    earlier = {stamp for stamp, when in times.items() if when < start}
    before, after = (
        {setting.matcher.certain(each.who) for each in messages if (each.sent in earlier) == side}
        for side in (True, False)
    )
    if before & after - {None} and not setting.past:
        return [replace(m, day=setting.day - 1) if m.sent in earlier else m for m in messages]
    unsure = stamps if earlier and setting.past else earlier
    return [
        each.doubted(_UNSURE, group=f"Sent on {times[each.sent]:%d %B}")
        if each.sent in unsure and each.sent in times and each.meaning.orders
        else each
        for each in messages
    ]


def _times(stamps: set[str]) -> dict[str, datetime]:
    """Of day first and month first, take the reading that keeps the stamps closest together."""
    readings = [
        {stamp: when for stamp in stamps if (when := _time(stamp, day_first=day_first))}
        for day_first in (False, True)
    ]
    return min(
        readings,
        key=lambda times: (-len(times), times and max(times.values()) - min(times.values())),
    )


def _time(stamp: str, *, day_first: bool) -> datetime | None:
    from dateutil import parser

    ago = "yesterday" in stamp.lower()
    # A weekday alone is read as the next such day, so the search starts six days back.
    weekday = re.match(rf"(?i){_WEEKDAY},? (at )?\d+:", stamp)
    day = date.today() - timedelta(days=6 if weekday else ago)
    words = re.sub(r"(?i)today|yesterday", "", stamp)
    try:
        return parser.parse(
            words, default=datetime.combine(day, time()), dayfirst=day_first, ignoretz=True
        )
    except (ValueError, OverflowError):
        return None
