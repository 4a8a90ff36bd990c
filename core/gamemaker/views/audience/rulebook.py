"""A season's rules as a text to post: as they stand, today's polls, and each amendment."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.state import State
from gamemaker.views.audience.rule_words import Sections, rules_in_words
from gamemaker.views.narration import option_in_words


def rules_text(season: str, entries: Sequence[SeasonEntry], state: State) -> str:
    """The viewers' page relies on the shape: a title, then blocks of a heading and its bullets."""
    sections = [
        *rules_in_words(state.rules_on(state.open_day)).items(),
        *((f"Today's poll: {name}", poll_lines(poll)) for name, poll in state.today.polls.items()),
        *_amendments(entries, state),
    ]
    blocks = ["\n• ".join([heading, *lines]) for heading, lines in sections if lines]
    return "\n\n".join([f"{season}: the rules", *blocks])


def poll_lines(poll: ev.PollOpened) -> list[str]:
    return [
        f"{key}) {option_in_words(option)}"
        + (" (no vote means this)" if key == poll.silence else "")
        for key, option in poll.options.items()
    ]


def _amendments(entries: Sequence[SeasonEntry], state: State) -> Iterator[tuple[str, list[str]]]:
    """What was changed before Day 1 is simply the rules."""
    events = (event for entry in in_play(entries) for event in entry.events)
    since = dropwhile(lambda event: not isinstance(event, ev.DayStarted), events)
    count = sum(isinstance(event, ev.RulesAmended) for event in since)
    for at in range(len(state.rules) - count, len(state.rules)):
        (_, before), (day, after) = state.rules[at - 1 : at + 1]
        yield f"Amended from Day {day}", _changes(before, after) or ["Nothing that changes play."]


def _changes(before: HouseRules, after: HouseRules) -> list[str]:
    was, now = rules_in_words(before), rules_in_words(after)
    return [*_only_in(was, now, "no longer"), *_only_in(now, was, "now")]


def _only_in(these: Sections, those: Sections, when: str) -> Iterator[str]:
    for heading, lines in these.items():
        shared = set(those[heading])
        yield from (f"{heading}, {when}: {line}" for line in lines if line not in shared)
