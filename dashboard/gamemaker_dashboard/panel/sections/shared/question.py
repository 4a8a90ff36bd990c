"""A question's fields, for the day, the bank and a correction alike."""

from string import ascii_uppercase

import streamlit as st

from gamemaker.common.limits import LONGEST_OPTION, LONGEST_SENTENCE, MOST_OPTIONS
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.rewording import answers_at_stake
from gamemaker.views.host.status import Question
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.sections.shared import rewording

_LETTERS = ascii_uppercase[:MOST_OPTIONS]


def values(asked: Question | None) -> Values:
    """Return a question as its fields hold it. Options with keys of their own go by position."""
    options, correct = (asked.options, asked.correct) if asked else ({}, ())
    keys = (
        [*_LETTERS]
        if options.keys() <= {*_LETTERS}
        else [*options, *(c for c in _LETTERS if c not in options)]
    )
    found: dict[object, object] = {"text": asked.text if asked else "", "keys": keys[:MOST_OPTIONS]}
    for letter, key in zip(_LETTERS, keys, strict=False):
        found |= {letter: options.get(key, ""), f"{letter} is right": key in correct}
    return found


def fields(typed: Form) -> None:
    typed.as_one = list(values(None))
    typed.text("text", "Question", LONGEST_SENTENCE)
    follow = rewording.following(typed, {key: (key, f"{key} is right") for key in _LETTERS})
    with st.container(key=f"gm-options-{typed.name}"):
        columns = st.columns(MOST_OPTIONS)
    for letter, column in zip(_LETTERS, columns, strict=True):
        with column:
            typed.text(letter, f"Option {letter}", LONGEST_OPTION, then=follow)
            typed.tick(f"{letter} is right", f"{letter} is right")
    show.text("Two to four options. With none marked right, it costs nobody.", quiet=True)


def typed_in(typed: Form) -> tuple[str, dict[str, str], list[str]]:
    keys = dict(zip(_LETTERS, typed["keys"], strict=True))
    options = {keys[letter]: typed[letter] for letter in keys if typed[letter].strip()}
    return typed["text"], options, [keys[letter] for letter in keys if typed[f"{letter} is right"]]


def ask_about_answers(typed: Form, shown: HostSnapshot, day: int) -> None:
    rewording.ask(typed, answers_at_stake(shown.state, day, *typed_in(typed)[:2]), "answer")


def save(typed: Form, season: HostSeason, day: int) -> None:
    at_stake = answers_at_stake(season.state, day, *typed_in(typed)[:2])
    season.ask(*typed_in(typed), keep_answers=rewording.keep(typed, at_stake, "answer"))
