"""A schedule's times of day, and the moments that they stand for on each date."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, ConfigDict, model_validator

from gamemaker.common.text import nearest
from gamemaker.errors import RuleError

THE_SCHEDULE = "The schedule"
"""Whom History credits for its steps."""
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_A_DAY = timedelta(days=1)

zones = cache(available_timezones)


class Window(NamedTuple):
    """One date's turn of the schedule, in seconds since 1970."""

    on: date
    asks: float
    closes: float
    spins: float | None

    @property
    def half(self) -> float:
        """Half of the time for orders."""
        return abs(self.closes - self.asks) / 2


class Times(BaseModel):
    """When each day opens, closes and is spun. Its fields are part of the file format."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    zone: str
    ask_at: str
    close_at: str
    spin_at: str | None = None

    @model_validator(mode="after")
    def _can_be_kept(self) -> Self:
        """So that a stored or an imported one is checked too."""
        try:
            _check(self.zone, self.ask_at, self.close_at, self.spin_at)
        except RuleError as error:
            raise ValueError(str(error)) from None
        return self

    def window_on(self, on: date) -> Window:
        """A time that is earlier than `ask_at` belongs to the next date."""
        asks, zone = _time_of(self.ask_at), ZoneInfo(self.zone)

        def moment(clock: str) -> float:
            at = _time_of(clock)
            return datetime.combine(on + _A_DAY if at < asks else on, at, zone).timestamp()

        spins = moment(self.spin_at) if self.spin_at else None
        return Window(on, moment(self.ask_at), moment(self.close_at), spins)

    def window_at(self, moment: float) -> Window:
        """Return the latest that has opened by then."""
        window = self.window_on(datetime.fromtimestamp(moment, ZoneInfo(self.zone)).date())
        return window if window.asks <= moment else self.window_on(window.on - _A_DAY)

    def after(self, window: Window) -> Window:
        return self.window_on(window.on + _A_DAY)


def checked_times(zone: str, ask_at: str, close_at: str, spin_at: str | None) -> Times:
    _check(zone, ask_at, close_at, spin_at)
    asks, closes, spins = (
        each and f"{_time_of(each):%H:%M}" for each in (ask_at, close_at, spin_at)
    )
    return Times.model_validate(
        {"zone": zone, "ask_at": asks, "close_at": closes, "spin_at": spins}
    )


def _check(zone: str, ask_at: str, close_at: str, spin_at: str | None) -> None:
    if zone not in zones():
        like = nearest(zone, zones()) or "Europe/London"
        raise RuleError(f"“{zone[:80]}” is not a time zone. Name one like {like}.")
    asks, closes = _time_of(ask_at), _time_of(close_at)
    if asks == closes:
        raise RuleError("Orders would close as the question goes out. Change one of the times.")
    spins = closes if spin_at is None else _time_of(spin_at)
    if (spins < asks, spins) < (closes < asks, closes):
        raise RuleError(
            f"The wheels would spin at {spins:%H:%M}, while orders are open. "
            f"Choose a time from {closes:%H:%M}, and before {asks:%H:%M}."
        )


def _time_of(clock: str) -> time:
    if not (found := _CLOCK.fullmatch(clock.strip())):
        raise RuleError(f"“{clock[:80]}” is not a time of day. Write it like 09:00 or 19:30.")
    return time(int(found[1]), int(found[2]))
