"""The public sign-up form: whether it is open, what it asks, and taking an entry from it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from gamemaker.arena.state import State
from gamemaker.chance.proof import sha256
from gamemaker.common import text
from gamemaker.common.limits import (
    LONGEST_OPTION,
    LONGEST_SENTENCE,
    MOST_APPLICANTS,
    MOST_JOINING,
    MOST_SIGN_UP_QUESTIONS,
)
from gamemaker.common.sign_up import SignUp, note
from gamemaker.errors import DamagedError, RuleError
from gamemaker.services import sign_ups
from gamemaker.services.journal import Journal
from gamemaker.services.links import KEY_LENGTH
from gamemaker.store.store import Store

Standing = Literal["entered", "drawing", "reserve", "declined", "over"]
CLOSED = "Sign-ups are closed. Ask the host whether they will open again."
FULL = "Sign-ups are full for now. Tell the host, who can make room."
_SETTING = "sign_ups"


def is_cast(state: State) -> bool:
    """Whether the tributes have been chosen, so that an applicant can only be a substitute."""
    return bool(state.reaped or state.day)


def last_opened(store: Store) -> str | None:
    """A site has one form, so it is one season's at a time."""
    season = store.settings.get(_SETTING, {}).get("season")
    return season if season and store.seasons.has(season) else None


def is_open(journal: Journal) -> bool:
    """The reaping or Day 1 closes it. Opened after that, it stays so until there is a victor."""
    opened = journal.store.settings.get(_SETTING, {})
    if opened.get("season") != journal.game:
        return False
    # Closing before the stage has shown the victor would tell how a spin comes out.
    with journal.revealed() as (_, shown):
        return not shown.victor and (opened["late"] or not is_cast(journal.state))


def set_open(journal: Journal, on: bool) -> None:
    with journal.together() as state:
        if on and state.victor:
            raise RuleError("These Games are over. Open sign-ups in your next season.")
        if on:
            journal.store.settings.set(_SETTING, {"season": journal.game, "late": is_cast(state)})
        elif last_opened(journal.store) == journal.game:
            journal.store.settings.delete(_SETTING)


def questions(journal: Journal) -> tuple[str, ...]:
    return journal.store.preferences.get(journal.game).sign_up_questions


def set_questions(journal: Journal, typed: Sequence[str]) -> None:
    tidied = (text.optional_text(each, "A question", LONGEST_OPTION) for each in typed)
    if len(asked := tuple(dict.fromkeys(filter(None, tidied)))) > MOST_SIGN_UP_QUESTIONS:
        raise RuleError(f"The form asks at most {MOST_SIGN_UP_QUESTIONS} questions. Drop one.")
    journal.store.preferences.change(journal.game, sign_up_questions=asked)


def is_full(journal: Journal) -> bool:
    return _leave_no_room(journal.store.applicants.of(journal.game))


def _leave_no_room(stored: Sequence[SignUp]) -> bool:
    """Strangers never take the room that a host's own file needs."""
    return len(stored) >= MOST_APPLICANTS or sum(each.joined for each in stored) >= MOST_JOINING


def entry(token: str, details: Sequence[str], answers: Mapping[str, str]) -> SignUp:
    """Its key follows from the form's random token and its words, so sending twice gives one."""
    notes = [
        note(question, said)
        for question, answer in answers.items()
        if (said := text.optional_text(answer, "An answer", LONGEST_SENTENCE))
    ]
    name, handle, pronouns, district = details
    new = sign_ups.checked(name, handle, pronouns, district, "\n".join(notes))
    key = sha256(json.dumps([token, *details, notes]).encode())[:KEY_LENGTH]
    return replace(new, link=key, joined=True)


def join(journal: Journal, new: SignUp) -> None:
    """It replaces nothing, and answers alike whoever has that handle."""
    with journal.together():
        stored = journal.store.applicants.of(journal.game)
        if any(each.link == new.link for each in stored):
            return
        if not is_open(journal):
            raise RuleError(CLOSED)
        if _leave_no_room(stored):
            raise RuleError(FULL)
        journal.store.applicants.save(journal.game, new)


def standings(journal: Journal) -> dict[str, tuple[SignUp, Standing]]:
    """Return, by key, where each link's holder stands until the stage shows them reaped.

    A place on the waiting list is left out, since a lack of one would tell of a taken handle.
    """
    with journal.revealed() as (_, shown):
        reaped, is_over = sign_ups.reaped_ids(shown), bool(shown.victor)
        waiting: Standing = "reserve" if is_cast(shown) else "entered"
        if journal.state.reaped != shown.reaped:
            waiting = "drawing"
    return {
        each.link: (each, "over" if is_over else "declined" if each.declined else waiting)
        for each in journal.store.applicants.of(journal.game)
        if each.link and each.id not in reaped
    }


class OpenForm:
    """Follows whichever season takes sign-ups, and keeps what it has read of it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last: Journal | None = None

    def journal(self) -> Journal | None:
        if not (season := last_opened(self._store)):
            return None
        if not (self._last and self._last.game == season):
            self._last = Journal(self._store, season)
        return self._last if is_open(self._last) else None

    def invitation(self, after: str | None = None) -> dict[str, str]:
        """Return what a public view says of it. With `after`, only a later season invites."""
        # One damaged season must not stop the show of another.
        with suppress(DamagedError):
            if (journal := self.journal()) and (not after or self._is_after(after)):
                return {"sign_ups": journal.name}
        return {}

    def _is_after(self, season: str) -> bool:
        ids = [each.id for each in self._store.seasons.all()]
        opened = last_opened(self._store)
        return opened in ids and season in ids[: ids.index(opened)]
