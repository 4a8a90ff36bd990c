"""What a season's schedule does next, and when. It only plans."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile
from typing import Literal

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules.secrecy import closed_by_injury_lock
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.common.daily_times import Times, Window
from gamemaker.common.text import counted, listed

LAST_HOUR = 3600
_LONGEST_REMINDER = 2 * 3600

_NO_QUESTION = "No question is queued. Queue one, or the schedule waits."
_OUTAGE = (
    "The schedule will not spin today. That needs the site up for the whole hour before the "
    "deadline, so that nobody is kept from sending orders. Move the deadline to over an hour "
    "from now, or spin the wheels yourself."
)


@dataclass(frozen=True)
class Upcoming:
    """The schedule's next step. It has no `at` if it is the host's, and waits while a `problem`."""

    action: Literal["open", "close", "spin", ""]
    words: str
    at: datetime | None = None
    problem: str = ""


def upcoming(
    times: Times, entries: Sequence[SeasonEntry], state: State, now: float, *, fair: bool
) -> Upcoming:
    """It is `fair` unless the site has been away during the hour before today's deadline."""
    if state.victor:
        return Upcoming("", "The Games are over")
    if not state.day:
        return Upcoming("", "Day 1 is yours to start")
    if steps := _steps_to_open(state):
        window = opening(times, entries, state, now)
        at, deadline = max(now, window.asks), None if has_ended(state) else state.today.deadline
        blocked = "ask the question" in steps and not state.queued
        # Under the host's own deadline, a question needs both a queue and time for answers.
        if deadline is None or (not blocked and deadline - at >= window.half):
            words = f"Day {state.day + has_ended(state)}: {listed(steps)}"
            today = times.window_at(now)
            if now < today.closes and _happened(ev.Restored, entries, today.asks, now):
                words += " (not sooner, since a backup was restored)"
            return Upcoming("open", words, moment_of(at), _NO_QUESTION if blocked else "")
    deadline, outage = state.today.deadline, _OUTAGE if times.spin_at and not fair else ""
    if deadline is not None and now < deadline and state.orders_open:
        return Upcoming("close", f"Day {state.day}: close the orders", moment_of(deadline), outage)
    spins = None if deadline is None else times.window_at(deadline).spins
    if deadline is None or spins is None:
        untimed = "Today has no deadline. Set one, or spin the wheels yourself."
        return Upcoming("", "The wheels are yours to spin", None, untimed if times.spin_at else "")
    problem = next(_reasons_not_to_spin(entries, state, deadline), outage)
    at = max(now, deadline, spins)
    return Upcoming("spin", f"Day {state.day}: spin the wheels", moment_of(at), problem)


def opening(times: Times, entries: Sequence[SeasonEntry], state: State, now: float) -> Window:
    """Return this date's window if it is unused and half of it is left, or else the next."""
    window = times.window_at(now)
    started = has_ended(state) and _happened(ev.DayStarted, entries, window.asks, now)
    restored = _happened(ev.Restored, entries, window.asks, now)
    used = started or restored or state.schedule_kept_at >= window.asks
    return times.after(window) if used or window.closes - now < window.half else window


def deadlines(times: Times | None, state: State, now: float, days: int) -> dict[int, float]:
    """Return, by day, today's deadline if it is ahead, and those that the schedule will set."""
    if state.victor or not state.day:
        return {}
    today = state.today.deadline
    found: dict[int, float] = (
        {state.day: today} if today and now < today and state.orders_open else {}
    )
    if times:
        first = state.day if state.orders_open and not state.today.timed else state.day + 1
        window = opening(times, (), state, now)
        while found and window.asks < found[state.day]:
            window = times.after(window)
        for day in range(first, first + days):
            found[day], window = window.closes, times.after(window)
    return found


def is_time_to_remind(times: Times, state: State, now: float) -> bool:
    """That is in the last two hours for orders, or their second half if that is shorter."""
    deadline = state.today.deadline
    if deadline is None or not state.taking_orders:
        return False
    return 0 < deadline - now <= min(_LONGEST_REMINDER, times.window_at(now).half)


def has_ended(state: State) -> bool:
    return next_step(state).wheel is None


def _steps_to_open(state: State) -> list[str]:
    """Whatever the host has done by hand counts as done."""
    if has_ended(state):
        return ["start the day", "ask the question"]
    lacking = {
        "ask the question": not state.today.question,
        "set the deadline": not state.today.timed,
    }
    is_open = state.orders_open and not closed_by_injury_lock(state)
    return [step for step, lacks in lacking.items() if lacks and is_open]


def _reasons_not_to_spin(
    entries: Sequence[SeasonEntry], state: State, deadline: int
) -> Iterator[str]:
    if any(
        each.first(ev.Overruled) or each.first(ev.Restored) for each in _since(entries, deadline)
    ):
        yield "A draw was overruled or a backup restored, so the rest of today's spins are yours."
    if waiting := state.waiting():
        yield f"The spins wait until you have answered {counted(len(waiting), 'request')}."
    if needs := next_step(state).needs:
        yield f"The witnessed wheel is waiting for its {needs}."


def _happened(
    kind: type[ev.Event], entries: Sequence[SeasonEntry], since: float, now: float
) -> bool:
    return any(each.at <= now and each.first(kind) for each in _since(entries, since))


def _since(entries: Sequence[SeasonEntry], moment: float) -> Iterator[SeasonEntry]:
    return takewhile(lambda each: each.at >= moment, reversed(entries))


def moment_of(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
