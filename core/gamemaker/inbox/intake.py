"""Reading a source against the season as it stands, and recording what is clear."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from gamemaker.arena import events as ev
from gamemaker.arena.decide.imports import inbox_read
from gamemaker.arena.decide.sponsor_rounds import taking_comments
from gamemaker.arena.log import in_play
from gamemaker.arena.rules.steps import gifts_day, orders_day
from gamemaker.arena.state import State
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import counted, name_key
from gamemaker.errors import InputError
from gamemaker.files.source import Source
from gamemaker.inbox import earlier_days, gains, google_form, reading, recording, settling
from gamemaker.inbox.items import Choices, Inbox
from gamemaker.inbox.layouts import forms, ledgers
from gamemaker.inbox.matching import Matcher
from gamemaker.inbox.messages import Setting, Times
from gamemaker.inbox.words import Vocabulary
from gamemaker.services import roster
from gamemaker.services.journal import Journal

FIELDS = {"replies": forms.FIELDS, "tally": ledgers.FIELDS, "comments": {}}
_NO_THREAD = (
    "This is not a thread of comments. To give a round numbers that you have counted, "
    "add them as sponsors from the round's name."
)
_LEFT_OUT = {"earlier": "from an earlier day", "no player": "not from a player"}


@contextmanager
def taking_in(
    journal: Journal, source: Source, choices: Choices, *, preview: bool
) -> Iterator[Inbox]:
    """Yield the inbox before its one step is saved, so that an error saves nothing."""
    with journal.rehearsal() if preview else journal.together() as state:
        if choices.kind == "replies":
            orders_day(state)
        gifts_day(state)
        if choices.round is not None:
            choices = replace(choices, round=taking_comments(state, choices.round))
        words = Vocabulary(setting := _setting(journal, choices))
        paste = reading.read(source, words, choices)
        if paste.kind == "replies":
            orders_day(state)
        if choices.round and paste.kind != "comments":
            raise InputError(_NO_THREAD)
        known = journal.store.preferences.get(journal.game).not_players
        items = settling.items(
            paste, state, words, replace(choices, not_players=[*known, *choices.not_players])
        )
        inbox = Inbox(paste, items, list(paste.notes), words)
        seen, latest = recording.record(journal, inbox, setting.day)
        gains.record_tally(journal, inbox, choices)
        journal.command(
            inbox_read, gifts_day(state), gains.record_comments(journal, inbox, choices), {}
        )
        journal.command(inbox_read, setting.day, [*seen, *_read(inbox, state)], latest)
        inbox.notes += gains.left_out(inbox)
        for status, why in _LEFT_OUT.items():
            left = [item for item in items if item.status == status]
            # One reply to a form is several items if some of its cells are unclear.
            if count := len({item.message.row for item in left} if paste.from_a_sheet else left):
                inbox.notes.append(f"Left out, as {why}: {counted(count, 'message')}.")
        if not preview:
            _remember(journal, inbox, choices)
        if choices.fetched and not (preview or paste.problems or any(i.waits for i in items)):
            journal.store.preferences.change(journal.game, fetched_at=choices.fetched)
        yield inbox


def take_in(journal: Journal, source: Source, choices: Choices, *, preview: bool) -> Inbox:
    with taking_in(journal, source, choices, preview=preview) as inbox:
        return inbox


def _setting(journal: Journal, choices: Choices) -> Setting:
    state = journal.state
    day = state.correcting or state.day
    everyone = (each.name for each in state.tributes.values())
    asked, polls = state.on(day).question, state.on(day).polls.values()
    return Setting(
        day,
        Matcher(everyone, roster.handles(journal), choices.confirm, roster.nicknames(journal)),
        {each.name for each in filter(state.present, state.tributes.values())},
        _times(journal),
        asked.text if asked else "",
        asked.options if asked else {},
        {poll.name: {key: each.text for key, each in poll.options.items()} for poll in polls},
        {name: item.serves_as for name, item in state.rules_on(day).catalogue.items()},
        google_form.private_words(journal),
        past=day != state.day,
    )


def _times(journal: Journal) -> Times:
    entries, state = journal.read()
    newest_first = in_play(entries)[::-1]
    began = next((each.at for each in newest_first if each.first(ev.DayStarted)), None)
    askings = (
        (e.at, q) for e in newest_first for q in e.all(ev.QuestionAsked) if q.day == state.day
    )
    now = state.today.question
    same = [at for at, _ in takewhile(lambda each: now and each[1].options == now.options, askings)]
    zone = google_form.zone_named(journal.store.preferences.get(journal.game).sheet_zone)
    return Times(entries[0].at, began, min(same, default=None), state.today.deadline, zone)


def _read(inbox: Inbox, state: State) -> Iterator[str]:
    """Yield the marks of the messages that need no second look, if any of them is news."""
    done = [each for each in inbox.items if not each.waits and each.status != "earlier"]
    if not any(item.settled or item.gained or item.outcomes for item in done):
        return
    for item in (each for each in done if each.message.fan is None):
        if inbox.paste.kind == "replies" or item.message.sent:
            yield earlier_days.row_mark(item)
        if item.outcomes and item.message.sent and not inbox.paste.from_a_sheet:
            yield settling.stamp_mark(item, state)
        # A correction keeps its message's orders, which a later doubt may still take back.
        is_named = item.tribute and not inbox.vocabulary.setting.matcher.certain(item.message.who)
        if (is_named or (item.settled and not item.settled.corrects)) and not item.is_refused:
            yield settling.settled_mark(item)


def _remember(journal: Journal, inbox: Inbox, choices: Choices) -> None:
    """Keep what the host has said of this paste's senders. A shared name is asked every time."""
    senders = {name_key(item.message.who) for item in inbox.items}
    for written, name in (choices.confirm or {}).items():
        is_new = not inbox.vocabulary.setting.matcher.fits(written)
        if is_new and name_key(written) in senders and 0 < len(written) <= LONGEST_NAME:
            roster.set_nickname(journal, written, name)
    if strangers := [each for each in choices.not_players if name_key(each) in senders]:
        preferences = journal.store.preferences
        known = preferences.get(journal.game).not_players
        preferences.change(journal.game, not_players=tuple(dict.fromkeys([*known, *strangers])))


def remembered_names(journal: Journal) -> dict[str, str]:
    """Return the tribute behind each name, or "" for someone who is not a player."""
    not_players = journal.store.preferences.get(journal.game).not_players
    return dict.fromkeys(not_players, "") | roster.nicknames(journal)


def forget_name(journal: Journal, written: str) -> None:
    with journal.transaction():
        kept = [name for name, tribute in remembered_names(journal).items() if not tribute]
        kept = [name for name in kept if name != written]
        journal.store.preferences.change(journal.game, not_players=kept)
        roster.set_nickname(journal, written, None)
