"""Doing what a season's schedule has due."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from gamemaker.arena import schedule
from gamemaker.arena.decide import day, question_queue
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.common.daily_times import THE_SCHEDULE, Times
from gamemaker.errors import RuleError
from gamemaker.files.calendar import deadlines_calendar
from gamemaker.services import draws
from gamemaker.services.journal import Journal
from gamemaker.views.host.requests import unfought

LONGEST_GAP = 300
"""A longer silence between two runs was an outage, unless the caller knows better."""
PAUSE_BEFORE_A_DAY = 600
"""When a day has ended late, its audience and its host get this long before the next."""
CALENDAR_DAYS = 14
_UNFETCHED = "The spins wait until you have fetched the form's replies, and settled their doubts."
_HEARTBEAT_SECONDS = 60
_YEARS = range(1971, 2100)


def times_of(journal: Journal) -> Times | None:
    return journal.store.preferences.get(journal.game).schedule


def set_times(journal: Journal, times: Times | None) -> None:
    journal.store.preferences.change(journal.game, schedule=times)


def seconds(moment: datetime | None) -> float:
    if moment and moment.year not in _YEARS:
        raise RuleError(f"That moment is in the year {moment.year}. Check its date.")
    return moment.timestamp() if moment else time.time()


def upcoming(journal: Journal, now: float) -> schedule.Upcoming | None:
    """It tells nothing of a draw that is still animating."""
    if not (times := times_of(journal)):
        return None
    with journal.revealed() as (entries, state):
        return _planned(journal, times, entries, state, now)


def _planned(
    journal: Journal, times: Times, entries: Sequence[SeasonEntry], state: State, now: float
) -> schedule.Upcoming:
    """Orders that are still in the form's sheet would count as missing, and could kill."""
    step = schedule.upcoming(times, entries, state, now, fair=_is_fair(journal, state, now))
    chosen = journal.store.preferences.get(journal.game)
    is_unread = chosen.sheet_address and chosen.fetched_at < (state.today.deadline or 0)
    if step.action == "spin" and state.orders_open and is_unread:
        return replace(step, problem=step.problem or _UNFETCHED)
    return step


def calendar(journal: Journal) -> bytes:
    """Return the deadlines ahead. It holds no key, since a calendar is synced and shared."""
    with journal.revealed() as (_, state):
        ahead = schedule.deadlines(times_of(journal), state, time.time(), CALENDAR_DAYS)
    return deadlines_calendar(journal.name, journal.game, ahead)


def run(journal: Journal, now: float, up_since: float | None) -> None:
    journal.require_alone()
    journal = journal.acting_as(THE_SCHEDULE)
    _note_uptime(journal, now, up_since)
    while _due(journal, now):
        with journal.transaction():
            # Asked again under the lock, since a host or another process may just have done it.
            if not (due := _due(journal, now)):
                return
            if due.action == "open":
                _open(journal, now)
            else:
                _draw(journal)
            latest = journal.entries[-1]
        if latest.reveal_at > latest.starts_at:
            return


def _due(journal: Journal, now: float) -> schedule.Upcoming | None:
    if not (times := times_of(journal)):
        return None
    entries, state = journal.read()
    step = _planned(journal, times, entries, state, now)
    if step.action not in ("open", "spin") or step.problem or seconds(step.at) >= now + 1e-3:
        return None
    pause = PAUSE_BEFORE_A_DAY if schedule.has_ended(state) else 0
    for last in journal.running_order(entries)[-1:]:
        if last.entry.at < last.ends_at and last.entry.at <= now < last.ends_at + pause:
            return None
    return step


def _open(journal: Journal, now: float) -> None:
    times = times_of(journal)
    assert times
    window = schedule.opening(times, *journal.read(), now)
    with journal.together() as state:
        if schedule.has_ended(state):
            journal.command(day.start_day)
        journal.command(question_queue.open_orders, window.closes, now)


def _draw(journal: Journal) -> None:
    """An attack that the host accepted is tossed first, or locking the wheel would drop it."""
    step = next_step(journal.state)
    assert step.wheel
    if journal.state.orders_open and (attacks := unfought(journal.state)):
        draws.fight(journal, (attacks[0].tribute, attacks[0].target), None, None)
    elif step.dice:
        draws.roll(journal, step.wheel, None, step.slot)
    elif step.wheel == "injury":
        draws.spin_injury(journal, None, None, step.slot)
    else:
        draws.spin_death(journal, None, step.slot)


def _uptime(journal: Journal) -> dict[str, int]:
    unknown = {"since": 0, "until": 0, "fair_deadline": 0}
    return unknown | dict(journal.store.settings.get(f"uptime/{journal.game}", {}))


def _is_fair(journal: Journal, state: State, now: float) -> bool:
    """An outage is known before the deadline, so a host hears of it while there is time."""
    up, deadline = _uptime(journal), state.today.deadline or 0
    if now < deadline:
        return up["since"] + schedule.LAST_HOUR <= deadline
    return deadline == up["fair_deadline"]


def _note_uptime(journal: Journal, now: float, up_since: float | None) -> None:
    times = times_of(journal)
    if not (times and times.spin_at) or journal.state.victor:
        return
    was, deadline = _uptime(journal), journal.state.today.deadline
    noted = dict(was)
    if up_since is None:
        gap = int(now) - was["until"]
        up_since = was["since"] if 0 <= gap <= LONGEST_GAP else int(now)
        if not 0 <= gap < _HEARTBEAT_SECONDS:
            noted |= {"since": int(up_since), "until": int(now)}
    else:
        noted["since"] = int(up_since)
    if deadline is not None and up_since + schedule.LAST_HOUR <= deadline <= now:
        noted["fair_deadline"] = deadline
    if noted != was:
        journal.store.settings.set(f"uptime/{journal.game}", noted)
