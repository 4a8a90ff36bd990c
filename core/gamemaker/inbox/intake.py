"""Reading a source against the season as it stands, and recording what is clear."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from gamemaker.arena import events as ev
from gamemaker.arena.decide import imports
from gamemaker.arena.rules.steps import gifts_day, orders_day
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import counted
from gamemaker.files.source import Source
from gamemaker.inbox import gains, recording, settling
from gamemaker.inbox.items import Choices, Inbox
from gamemaker.inbox.readers import forms, ledgers, reading
from gamemaker.inbox.readers.matching import Matcher
from gamemaker.inbox.readers.tokens import Setting
from gamemaker.services import roster
from gamemaker.services.journal import Journal

FIELDS = {"replies": forms.FIELDS, "tally": ledgers.FIELDS}


@contextmanager
def taking_in(
    journal: Journal, source: Source, choices: Choices, *, preview: bool
) -> Iterator[Inbox]:
    """Yield the inbox before its one step is saved, so that an error saves nothing."""
    with journal.rehearsal() if preview else journal.together() as state:
        if choices.kind == "replies":
            orders_day(state)
        gifts_day(state)
        setting = _setting(journal, choices)
        paste = reading.read(source, setting, choices)
        if paste.kind == "replies":
            orders_day(state)
        inbox = Inbox(paste, settling.items(paste, state, setting, choices), list(paste.notes))
        seen, latest = recording.record(journal, inbox, setting.day)
        gains.record(journal, inbox, totals=choices.totals)
        journal.command(imports.inbox_read, setting.day, [*seen, *_read(inbox)], latest)
        if earlier := sum(item.status == "earlier" for item in inbox.items):
            inbox.notes.append(f"Left out, as from an earlier day: {counted(earlier, 'message')}.")
        _remember_nicknames(journal, choices, setting.matcher)
        yield inbox


def _setting(journal: Journal, choices: Choices) -> Setting:
    state = journal.state
    day = state.correcting or state.day
    everyone = (each.name for each in state.tributes.values())
    matcher = Matcher(everyone, roster.handles(journal), choices.confirm, roster.nicknames(journal))
    asked, present = state.on(day).question, filter(state.present, state.tributes.values())
    starts = (entry.at for entry in reversed(journal.entries) if entry.first(ev.DayStarted))
    return Setting(
        day,
        matcher,
        asked.text if asked else "",
        asked.options if asked else {},
        {
            poll.name: {key: option.text for key, option in poll.options.items()}
            for poll in state.on(day).polls.values()
        },
        {name: item.serves_as for name, item in state.rules_on(day).catalogue.items()},
        {each.name: len(each.open_wounds(day)) for each in present},
        next(map(datetime.fromtimestamp, starts), None),
        past=day != state.day,
    )


def _read(inbox: Inbox) -> Iterator[str]:
    """Yield the marks of the messages that need no second look, if any of them is news."""
    done = [item for item in inbox.items if not item.waits and item.status != "earlier"]
    if not any(item.settled or item.gained or item.outcomes for item in done):
        return
    for item in done:
        refused = item.refusal or any(each.result == "refused" for each in item.outcomes)
        if inbox.paste.kind == "replies" or item.message.sent:
            yield item.mark
        if item.settled and not refused:
            yield settling.settled_mark(item)


def _remember_nicknames(journal: Journal, choices: Choices, matcher: Matcher) -> None:
    """A name that two tributes go by is asked about every time."""
    for written, name in (choices.confirm or {}).items():
        if not matcher.fits(str(written)) and 0 < len(str(written)) <= LONGEST_NAME:
            roster.set_nickname(journal, str(written), str(name))


def take_in(journal: Journal, source: Source, choices: Choices, *, preview: bool) -> Inbox:
    with taking_in(journal, source, choices, preview=preview) as inbox:
        return inbox
