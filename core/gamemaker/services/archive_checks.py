"""Playing an export through before any of it is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace

from gamemaker.arena import events as ev
from gamemaker.arena.decide.corrections import spending_days
from gamemaker.arena.log import SeasonEntry, apply, voided
from gamemaker.arena.rules import approval
from gamemaker.arena.state import State
from gamemaker.arena.story.telling import with_lines
from gamemaker.common import text
from gamemaker.common.limits import MOST_APPLICANTS, MOST_TRIBUTES, SIDES
from gamemaker.common.look import THEMES, checked_accent
from gamemaker.files import pictures
from gamemaker.files.archive import Archive, checking
from gamemaker.services.own_games_checks import makes_sense
from gamemaker.services.sign_ups import checked
from gamemaker.training import log as match_log
from gamemaker.training.narration import story
from gamemaker.training.view import view
from gamemaker.views.audience.recap import recap
from gamemaker.views.audience.rulebook import rules_text
from gamemaker.views.audience.view import showing
from gamemaker.views.host import status
from gamemaker.views.host.history import history


def playable(archive: Archive) -> Archive:
    """Return it checked, and with the story's lines if it was exported without them."""
    _require_playable(archive)
    with checking("the season's log"):
        return replace(archive, log=with_lines(archive.log))


def _require_playable(archive: Archive) -> None:
    """The checksums catch an edit. This catches a file that was sealed again after one."""
    state = _replayed(archive.log)
    with checking("the season's log"):
        history(archive.log, state)
        showing(archive.name, archive.log, [], None, {}, archive.log[-1].at)
        rules_text(archive.name, archive.log, state)
        status.tributes(state, state.day)
        approval.ranking(state)
        _require(not any(_items_overdrawn(state)))
        for day in range(1, state.day + 1):
            recap(state, day)
            status.wheel(state, "death", day).shares()
    for number, player in enumerate(archive.players, start=1):
        with checking(f"player {number}"):
            _require(1 <= player.tribute <= state.last_id)
            _require(player.handle == text.optional_text(player.handle, "The handle"))
            _require(all(n == text.tidy(n) for n in player.nicknames))
            _require(player.portrait is None or player.portrait[8:12] == b"WEBP")
    for number, (who, portrait) in enumerate(archive.applicants, start=1):
        with checking(f"applicant {number}"):
            details = who.name, who.handle, who.pronouns, who.district, who.notes
            _require(number <= MOST_APPLICANTS and astuple(checked(*details))[1:6] == details)
            _require(portrait is None or portrait[8:12] == b"WEBP")
    with checking("the look"):
        look = archive.look
        _require(look.theme in THEMES and look.accent == checked_accent(look.accent))
        _require(look.logo is None or pictures.is_a_logo(look.logo))
        _require(look.background is None or pictures.is_a_background(look.background))
    for number, (_, log) in enumerate(archive.tables, start=1):
        with checking(f"table {number}"):
            events = [event for entry in log for event in entry.events]
            table = match_log.replay(events)
            _require(len(table.setup.roster_ids) == len(table.seats))
            view(table, table.owed[0].seat if table.owed else None)
            story(events, table)


def _items_overdrawn(state: State) -> Iterator[str]:
    """Sponsors are left out, since version 2.0 let a balance fall below 0."""
    for tribute in state.tributes.values():
        for day in spending_days(tribute, state.open_day):
            yield from -tribute.pack(day)


def _require(holds: object) -> None:
    if not holds:
        raise ValueError


def _replayed(entries: Sequence[SeasonEntry]) -> State:
    state, void = State(), voided(entries)
    for entry in entries:
        with checking(f"entry {entry.number} of the season's log"):
            _require(bool(entry.first(ev.SeasonCreated)) == (entry.number == 1))
            _require(all(1 < each.entry < entry.number for each in entry.all(ev.Voiding)))
            state.last_id = max([state.last_id, *(e.tribute for e in entry.all(ev.TributeAdded))])
            for event in () if entry.number in void else entry.events:
                _require(_fits(event, state) and makes_sense(event, state))
                apply(state, [event])
    return state


def _fits(event: ev.Event, state: State) -> bool:
    if isinstance(event, ev.TributeAdded | ev.TributeEdited):
        namesake = state.find(text.required_text(event.line.name, "The name"))
        return (
            namesake in (None, state.tributes.get(event.tribute))
            and len(state.tributes) <= MOST_TRIBUTES
        )
    if isinstance(event, ev.DayStarted):
        return event.day == state.day + 1 and len(state.living) > 1
    if isinstance(event, ev.WheelSpun):
        return event.entries == state.still_on(event.wheel) and event.tribute in event.entries
    if isinstance(event, ev.Reaped):
        return {*event.tributes} <= event.districts.keys() == state.living.keys()
    if isinstance(event, ev.ScoresRolled):
        return all(1 <= face <= SIDES for pair in event.dice for face in pair)
    if isinstance(event, ev.Died | ev.Withdrew):
        return len(state.living) > 1 or not state.day
    return True
