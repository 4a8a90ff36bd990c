"""Deciding the queue of questions, and the opening of a day from it."""

from collections.abc import Iterable

from gamemaker.arena import events as ev
from gamemaker.arena.decide.day import Options, checked_question
from gamemaker.arena.rules.steps import require_present_tense
from gamemaker.arena.state import State
from gamemaker.common.limits import MOST_QUEUED
from gamemaker.common.text import name_key
from gamemaker.errors import RuleError


def queue(
    state: State, wording: str, options: Options, correct: str | Iterable[str] | None
) -> list[ev.Event]:
    require_present_tense(state)
    if len(state.queued) >= MOST_QUEUED:
        raise RuleError(f"The queue holds {MOST_QUEUED} questions. Take one off first.")
    checked = checked_question(0, wording, options, correct)
    return [ev.QuestionQueued(checked.text, checked.options, checked.correct)]


def unqueue(state: State, wording: str) -> list[ev.Event]:
    require_present_tense(state)
    for place, each in enumerate(state.queued):
        if name_key(each.text) == name_key(wording):
            return [ev.QuestionUnqueued(place, asked=False)]
    raise RuleError("That question is not in the queue. Look at the queue again.")


def open_orders(state: State, closes: float, now: float) -> list[ev.Event]:
    """Give today the question and the deadline that the host has not."""
    events: list[ev.Event] = []
    if state.today.question is None:
        first = state.queued[0]
        events += [
            ev.QuestionUnqueued(0, asked=True),
            ev.QuestionAsked(state.day, first.text, first.options, first.correct),
        ]
    if not state.today.timed:
        events.append(ev.DeadlineSet(state.day, int(closes)))
    return [*events, ev.ScheduleKept(int(now))]
