"""Time stamps, known by their shape in any language."""

import re
from collections.abc import Collection
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple

from dateutil import parser

_LONGEST, _MOST_WORDS = 60, 4
_ZONE = re.compile(
    r"(?:(?<=\d)Z|(?:GMT|UTC|(?<=:\d\d)|(?<=\.\d{3}))\ ?([+-]\d\d?):?(\d\d)?|UTC|GMT)$"
)
_CLOCKS = (
    re.compile(r"(?<!\d)(\d{1,2})(?::| ?h ?)(\d\d)(?::(\d\d)(?:\.\d+)?)?(?!\d)"),
    # A dotted clock comes after a date, or has no seconds, which would make it a date itself.
    re.compile(r"(?<=[\d.,] )(?:[^\W\d]+\.? )?(\d{1,2})\.(\d\d)(?:\.(\d\d))?(?![\d.])"),
    re.compile(r"(?<![\d.])(\d{1,2})\.(\d\d)()(?![\d.])"),
)
_AFTERNOON = re.compile(r"(?i)(?<![^\W\d])(?:p\.? ?m|م|μ\.?μ|nachm|ös|ch)\b\.?|午後|下午|晚上|오후")
_MORNING = re.compile(r"(?i)(?<![^\W\d])(?:a\.? ?m|ص|π\.?μ|vorm|öö|sa)\b\.?|午前|上午|凌晨|오전")
_TODAY = (
    "today heute hoy hoje aujourd oggi vandaag idag dzisiaj dziś tänään"
    " bugün сегодня 今日 今天 오늘"
)
_YESTERDAY = (
    "yesterday gestern ayer ontem hier ieri gisteren igår går wczoraj eilen"
    " dün вчера 昨日 昨天 어제"
)
_DAYS_AGO = dict.fromkeys(_TODAY.split(), 0) | dict.fromkeys(_YESTERDAY.split(), 1)
_ENGLISH = parser.parserinfo()
_HALF_A_DAY = 12 * 3600
AGE = r"(?:\d{1,3}\ ?(?:[smhdwy]|(?:sec|min|minute|hr|hour|day|week)s?)(?:\ ago)?|just\ now)"
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800, "y": 31_536_000}


class Stamp(NamedTuple):
    clock: time | None
    date: str
    """As dateutil reads it, if it is given."""
    days_ago: int | None
    words: tuple[str, ...]
    """Those that are not understood."""
    zone: tzinfo | None


@lru_cache(maxsize=20_000)
def stamp(written: str) -> Stamp | None:
    """Return the parts of a clock or a date with a few words around it, if that is what it is."""
    if len(written) > _LONGEST or not re.search(r"\d", written):
        return None
    offset = _ZONE.search(written)
    rest = written[: offset.start()] if offset else written
    found = next(filter(None, (each.search(rest) for each in _CLOCKS)), None)
    clock = None
    if found:
        hour, minute, second = (int(each or 0) for each in found.groups())
        if hour > 24 or max(minute, second) > 59:
            return None
        rest = f"{rest[: found.start()]} {rest[found.end() :]}"
        after, before = _AFTERNOON.search(rest), _MORNING.search(rest)
        if after or before:
            hour = hour % 12 + (12 if after else 0)
        clock = time(hour % 24, minute, second)
        rest = _MORNING.sub(" ", _AFTERNOON.sub(" ", rest))
    numbers, words = re.findall(r"\d+", rest), re.findall(r"[^\W\d_]+", rest.casefold())
    named = [word for word in words if _ENGLISH.month(word) or _ENGLISH.weekday(word) is not None]
    if len(words) > _MOST_WORDS or len(numbers) > 3 or not (clock or len(numbers) + len(named) > 2):
        return None
    numbers = [str(int(each)) for each in numbers]
    day = " ".join([*named, *numbers]) if named else "/".join(numbers if numbers[1:] else ())
    unknown = tuple(word for word in words if word not in (*named, *_DAYS_AGO, "at"))
    ago = next((_DAYS_AGO[word] for word in words if word in _DAYS_AGO), None)
    return Stamp(clock, day, ago, unknown, _zone(offset) if offset else None)


def _zone(offset: re.Match[str]) -> tzinfo:
    hours, minutes = offset[1] or "+0", int(offset[2] or 0)
    size = timedelta(hours=min(abs(int(hours)), 22), minutes=minutes)
    return timezone(-size if hours[0] == "-" else size)


def is_only_a_stamp(written: str) -> bool:
    """Whether a whole cell or line is a stamp, and no number such as 2.50 or words about a time."""
    if not (found := stamp(written)):
        return False
    dated = found.date or found.days_ago is not None
    return bool(dated and (found.clock or not found.words)) or (":" in written and not found.words)


def clock(written: str) -> str:
    """Return the part of a stamp that stays the same, however and whenever it is copied."""
    found = stamp(written)
    return f"{found.clock.hour % 12}:{found.clock.minute:02}" if found and found.clock else ""


def moments(written: Collection[str], zone: tzinfo | None) -> dict[str, float]:
    """Return the Unix time of each stamp that can be dated. They come in the order of the paste.

    Of day first and month first, take the reading that keeps them closest together, and to now.
    """
    stamps = {each: found for each in written if (found := stamp(each))}
    now = datetime.now(zone)
    readings = [_moments(stamps, now, day_first=first) for first in (False, True)]

    def spread(times: dict[str, float]) -> tuple[float, ...]:
        first, last = min(times.values(), default=0), max(times.values(), default=0)
        return -len(times), last - first, abs(now.timestamp() - last)

    ages = {each: now.timestamp() - age for each in written if (age := age_in(each))}
    return min(readings, key=spread) | ages


def age_in(written: str) -> int:
    """Return the least that an age such as "2h" can be, in seconds, or 0 if it is no age."""
    found = re.match(r"(\d+) ?(\w)", written.lower()) if re.fullmatch(AGE, written, re.I) else None
    return int(found[1]) * _SECONDS[found[2]] if found else 0


def _moments(stamps: dict[str, Stamp], now: datetime, *, day_first: bool) -> dict[str, float]:
    found = {}
    for written, each in stamps.items():
        if each.date:
            day = _date(each.date, now.date(), day_first)
        elif each.days_ago is not None or not each.words:
            day = now.date() - timedelta(days=each.days_ago or 0)
        else:
            continue
        if day:
            moment = datetime.combine(day, each.clock or time(), each.zone or now.tzinfo)
            found[written] = moment.timestamp()
    if not any(each.date or each.days_ago is not None for each in stamps.values()):
        # With clocks alone, a leap backwards is midnight.
        later, back = None, 0
        for written in reversed(found):
            back += 2 * _HALF_A_DAY if later and found[written] - back - later > _HALF_A_DAY else 0
            later = found[written] = found[written] - back
    return found


@lru_cache(maxsize=1024)
def _date(written: str, today: date, day_first: bool) -> date | None:
    # A weekday alone is read as the next such day, so the search starts six days back.
    start = datetime.combine(today - timedelta(days=6 if written.isalpha() else 0), time())
    try:
        read = parser.parse(
            written, default=start, dayfirst=day_first and not written[:4].isdigit()
        )
    except (ValueError, OverflowError):
        return None
    return read.date() if 1980 < read.year < 2100 else None
