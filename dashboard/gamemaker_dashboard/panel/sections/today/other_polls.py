"""The polls beside the day's question: opening, changing and removing them."""

from functools import partial
from string import ascii_uppercase
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.items import FEAST
from gamemaker.common.limits import FEWEST_OPTIONS, LONGEST_OPTION, MOST_POLL_OPTIONS
from gamemaker.common.text import counted, name_key
from gamemaker.host.objects import HostReader, HostSeason, HostSnapshot
from gamemaker.host.rewording import AtStake, votes_at_stake
from gamemaker.views.host.status import Poll
from gamemaker_dashboard.panel import dialogs, show
from gamemaker_dashboard.panel.actions import same_day
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, cells, form
from gamemaker_dashboard.panel.sections.shared import rewording
from gamemaker_dashboard.panel.show import tag

_LETTERS = ascii_uppercase[:MOST_POLL_OPTIONS]
_BLANK = {"text": "", "entries": 0, "item": ""}
_OPENED = "It is open. Its votes are a column of the grid."


def polls(season: HostSeason, shown: HostSnapshot) -> None:
    show.text(
        "An option may add entries to today's death wheel, or give an item at the lock.", quiet=True
    )
    opened, day = shown.polls(), shown.day
    with st.container():
        if name_key(FEAST) not in (name_key(poll.name) for poll in opened):
            _feast(season, shown)
    with st.container():
        for poll in opened:
            name, read = f"poll-{day}-{poll.name.encode().hex()}", partial(_values, day, poll.name)
            show.text(tag("b", poll.name), f" · {counted(len(poll.votes), 'vote')} so far")
            with form(name, f"A poll of Day {day}", read, folded="Change or remove it") as typed:
                _edit(season, shown, typed, poll)
    with form(f"new-poll-{day}", "A new poll", folded="Write a poll of your own") as typed:
        _edit(season, shown, typed, None)


def _require_new(season: HostSeason, name: str) -> None:
    if name_key(name) in (name_key(poll.name) for poll in season.polls()):
        raise gm.RuleError(f"Today already has a poll called {name}. Change that one instead.")


def _feast(season: HostSeason, shown: HostSnapshot) -> None:
    def open_() -> None:
        _require_new(season, FEAST)
        season.open_feast(typed.given("entries"), typed.given("item"))

    with form("feast", FEAST) as typed, show.row():
        typed.choice("item", "Going to the feast wins", list(shown.rules.catalogue), "food")
        typed.number("entries", "And risks, in entries", shown.rules.cornucopia)
        typed.save("Open the feast", same_day(season, shown, open_), _OPENED)


def _values(day: int, name: str, now: HostSnapshot) -> Values:
    poll = next((each for each in now.polls(min(day, now.day)) if each.name == name), None)
    options = {
        key: {field: getattr(option, field) for field in _BLANK}
        for key, option in (poll.options.items() if poll else ())
    }
    silence = poll.silence if poll else ""
    return {**cells(dict.fromkeys(_LETTERS, _BLANK) | options), "silence": silence}


def _letters_used(typed: Form) -> str:
    """Up to the last that is filled in."""
    filled = [key for key in _LETTERS if any(typed[key, field] for field in _BLANK)]
    return _LETTERS[: max(FEWEST_OPTIONS, _LETTERS.index(filled[-1]) + 1 if filled else 0)]


def _options(typed: Form) -> dict[str, dict[str, Any]]:
    return {key: {field: typed[key, field] for field in _BLANK} for key in _letters_used(typed)}


def _edit(season: HostSeason, shown: HostSnapshot, typed: Form, poll: Poll | None) -> None:
    if poll:
        typed.as_one = list(typed.saved)
    else:
        typed.text("name", "The poll's name", placeholder="The flood")
    items, used = {"": "Nothing"} | {i: i for i in shown.rules.catalogue}, _letters_used(typed)
    fields = {key: [(key, field) for field in _BLANK] for key in _LETTERS[: len(used) + 1]}
    follow = rewording.following(typed, fields, "silence")
    with st.container():
        for key in fields:
            with show.row():
                spare = "" if key in used else "Another, if you like"
                typed.text(
                    (key, "text"), f"Option {key}", LONGEST_OPTION, placeholder=spare, then=follow
                )
                typed.number((key, "entries"), f"Entries for {key}", 0, width=130)
                typed.choice((key, "item"), f"Item for {key}", items, "", width=170)
    silences = {"": "Nothing"} | {key: typed[key, "text"] or f"Option {key}" for key in used}

    def at_stake(now: HostReader) -> AtStake:
        return votes_at_stake(now.state, poll.name if poll else "", _options(typed))

    rewording.ask(typed, at_stake(shown), "vote")

    def save() -> None:
        if not poll:
            _require_new(season, typed["name"])
        options = list(_options(typed).values())
        name, keep = (
            poll.name if poll else typed["name"],
            rewording.keep(typed, at_stake(season), "vote"),
        )
        season.open_poll(name, options, typed["silence"], keep_votes=keep)

    with show.row():
        typed.choice("silence", "No vote means", silences, "", width=240)
        label, done = (
            ("Save the poll", "The poll is saved.") if poll else ("Open the poll", _OPENED)
        )
        typed.save(label, same_day(season, shown, save), done, primary=True)
        if poll:
            _remove_button(season, shown, typed, poll)


def _remove_button(season: HostSeason, shown: HostSnapshot, typed: Form, poll: Poll) -> None:
    def remove() -> None:
        season.remove_poll(poll.name)
        typed.discard()

    dialogs.confirm(
        "Remove the poll",
        "Remove this poll?",
        f"“{poll.name}” will be removed, with its {counted(len(poll.votes), 'vote')}.",
        "Remove it",
        same_day(season, shown, remove),
        "The poll is removed.",
        key=f"remove-{typed.name}",
        type="tertiary",
    )
