"""Deciding a day's other polls, whose options carry entries, an item or both."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide.day import option_named
from gamemaker.arena.decide.rewording import votes_after, words_of
from gamemaker.arena.decide.supplies import checked_item
from gamemaker.arena.rules.items import FEAST
from gamemaker.arena.rules.own_checks import require_a_free_poll_name
from gamemaker.arena.rules.standing import chosen
from gamemaker.arena.rules.steps import orders_day, require_present_tense
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import (
    FEWEST_OPTIONS,
    LONGEST_OPTION,
    MOST_ENTRIES,
    MOST_POLL_OPTIONS,
    MOST_POLLS,
)
from gamemaker.errors import HostFixableError, RuleError

PollOptions = Sequence[str | Mapping[str, Any]]
_KEYS = ("text", "entries", "item")


def open_poll(
    state: State,
    name: str,
    options: PollOptions,
    silence: str | None,
    keep_votes: bool | None = None,
) -> list[ev.Event]:
    require_present_tense(state)
    day, name = orders_day(state), text.required_text(name, "The poll's name")
    polls, rules = state.today.polls, state.rules_on(day)
    name = next((known for known in polls if text.name_key(known) == text.name_key(name)), name)
    require_a_free_poll_name(name, rules)
    if len({*polls, name}) > MOST_POLLS:
        raise RuleError(f"A day has at most {MOST_POLLS} polls. Remove one first.")
    if not FEWEST_OPTIONS <= len(options) <= MOST_POLL_OPTIONS:
        raise RuleError(f"A poll needs a list of {FEWEST_OPTIONS} to {MOST_POLL_OPTIONS} options.")
    checked = {
        key: _option(state, key, each) for key, each in zip(ascii_uppercase, options, strict=False)
    }
    poll = ev.PollOpened(day, name, checked, _key(checked, silence) if silence else "")
    return [] if poll == polls.get(name) else [poll, *votes_after(state, poll, keep_votes)]


def feast(state: State, entries: int | None, item: str) -> list[ev.Event]:
    risk = state.rules_on(state.day).cornucopia if entries is None else entries
    going = {"text": "Go to the feast", "entries": risk, "item": item}
    return open_poll(state, FEAST, [going, "Stay hidden"], silence="B")


def remove_poll(state: State, name: str) -> list[ev.Event]:
    require_present_tense(state)
    day = orders_day(state)
    poll = poll_named(state, day, name)
    voters = [each.id for each in state.tributes.values() if each.votes.get((day, poll.name))]
    return [
        *(ev.Voted(day, id_, poll.name, "") for id_ in voters),
        ev.PollOpened(day, poll.name, {}, ""),
    ]


def vote(state: State, name: str, poll_name: str, option: str) -> list[ev.Event]:
    day, tribute = orders_day(state), names.living(state, name)
    poll = poll_named(state, day, poll_name)
    key = "" if option == "" else _key(poll.options, option)
    if key == tribute.votes.get((day, poll.name), ""):
        return []
    events: list[ev.Event] = [ev.Voted(day, tribute.id, poll.name, key)]
    if tribute.id in state.days[day].rounds["death"].living:
        # A correction, after the items were handed out.
        had = _prize(poll, tribute.id, chosen(tribute, poll))
        events += [ev.Struck(gift) for gift in had if gift in tribute.gifts]
        events += _prize(poll, tribute.id, poll.options.get(key or poll.silence))
    return events


def prizes(state: State) -> list[ev.GiftReceived]:
    """Return what today's polls hand out as orders close. Until then a vote can still change."""
    return [
        gift
        for poll in state.open_polls
        for t in state.living.values()
        for gift in _prize(poll, t.id, chosen(t, poll))
    ]


def _prize(
    poll: ev.PollOpened, tribute: int, option: ev.PollOption | None
) -> list[ev.GiftReceived]:
    return (
        [ev.GiftReceived(poll.day + 1, tribute, option.item, 1, 0)]
        if option and option.item
        else []
    )


def poll_named(state: State, day: int, name: str) -> ev.PollOpened:
    polls = state.days[day].polls
    for known, poll in polls.items():
        if text.name_key(known) == text.name_key(str(name)):
            return poll
    cure = f"Choose {text.listed(polls, 'or')}." if polls else ""
    cause = f"Day {day} has no poll called {name}."
    raise HostFixableError(cause, cure or "Open it first.", cure or "There is nothing to vote on.")


def _key(options: Mapping[str, ev.PollOption], given: str) -> str:
    return option_named(words_of(options), given)


def _option(state: State, key: str, given: str | Mapping[str, Any]) -> ev.PollOption:
    values = given if isinstance(given, Mapping) else {"text": given}
    if unknown := [each for each in values if each not in _KEYS]:
        raise RuleError(f"Option {key} has no '{unknown[0]}'. Give it {text.listed(_KEYS, 'or')}.")
    entries, item = values.get("entries") or 0, values.get("item")
    return ev.PollOption(
        text.required_text(values.get("text"), f"Option {key}", LONGEST_OPTION),
        text.whole_number(entries, f"The entries of option {key}", -MOST_ENTRIES, MOST_ENTRIES),
        checked_item(state.rules_on(state.day), item) if item else "",
    )
