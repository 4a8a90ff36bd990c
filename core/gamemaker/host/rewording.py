"""Whose choices a changed question or poll would clear."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from gamemaker.arena import events as ev
from gamemaker.arena.decide import rewording
from gamemaker.arena.state import State


class AtStake(NamedTuple):
    """How many choices are cleared if the new wording means something else, and if it does not."""

    changed: int
    reworded: int


def answers_at_stake(state: State, day: int, text: str, options: Mapping[str, str]) -> AtStake:
    question = ev.QuestionAsked(day, text, dict(options), ())
    return _at_stake(lambda keep: rewording.answers_after(state, question, keep))


def votes_at_stake(state: State, name: str, options: Mapping[str, Mapping[str, Any]]) -> AtStake:
    poll = ev.PollOpened(state.day, name, {k: ev.PollOption(**v) for k, v in options.items()}, "")
    return _at_stake(lambda keep: rewording.votes_after(state, poll, keep))


def _at_stake(decide: Callable[[bool], list[ev.ChoicesMoved]]) -> AtStake:
    changed, reworded = (
        sum(not key for event in decide(keep) for key in event.moved.values())
        for keep in (False, True)
    )
    return AtStake(changed, reworded)


def origins_of(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """Return the letter that each option had before it was moved or reworded, if it had one."""
    written = {key: words for key, words in old.items() if words}
    moved = {now: was for was, now in rewording.new_letters(written, new, keep=True).items()}
    return {key: moved.get(key, "" if key in written else key) for key in new}
