"""The players' deadline, as a host sets it and reads it."""

import math
import time
from datetime import datetime, tzinfo

from gamemaker.common.text import counted, day_and_time, listed
from gamemaker.errors import RuleError
from gamemaker.season.season import Season

_MINUTE = 60


def set_ahead(season: Season, when: datetime) -> None:
    """A slip of the date must not shut every player out."""
    if when.timestamp() <= time.time():
        raise RuleError(
            f"{day_and_time(when)} has already passed. Choose a later time, or close now."
        )
    season.set_deadline(when)


def in_words(deadline: datetime, zone: tzinfo | None) -> str:
    when, left = day_and_time(deadline.astimezone(zone)), _minutes_left(deadline)
    if not left:
        return f"Players' orders closed on {when}. You can still enter any."
    days, rest = divmod(left, 24 * 60)
    parts = {"day": days, "hour": rest // 60, "minute": 0 if days else rest % 60}
    span = listed(counted(count, unit) for unit, count in parts.items() if count)
    return f"Players' orders close in {span}, on {when}."


def has_passed(deadline: datetime) -> bool:
    return not _minutes_left(deadline)


def next_tick(deadline: datetime | None) -> float:
    """Return when those words will next change."""
    if deadline is None or has_passed(deadline):
        return math.inf
    return deadline.timestamp() - (_minutes_left(deadline) - 1) * _MINUTE


def _minutes_left(deadline: datetime) -> int:
    return max(0, math.ceil((deadline.timestamp() - time.time()) / _MINUTE))
