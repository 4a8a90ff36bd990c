"""Erasing a player from the games file, and from the backups beside it."""

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.text import handle_key, whole_number
from gamemaker.errors import StorageError
from gamemaker.services import claims
from gamemaker.services.journal import Journal
from gamemaker.store.backups import Backups
from gamemaker.store.profiles import Identity, Known
from gamemaker.store.store import Store

_ERASED = "[erased]"
_UNKNOWN = Known("", "")

Asked = tuple[int, float]
"""A request's number and time, which tell it from any other, also across a restore."""


def erase_player(journal: Journal, name: str, number: int | None) -> list[Path]:
    """Return the files beside this one that may still hold the details."""
    store = journal.store
    with journal.alone() as state:
        latest = store.profiles.everyone()
        _in_each_backup(store, lambda older: latest.update(older.profiles.everyone() | latest))
        who = _chosen(state, journal.game, latest, name, number)
        known = latest.get(who, _UNKNOWN)
        whom = {who, *(other for other, theirs in latest.items() if _same(known, theirs))}
        for each in whom:
            plays = store.profiles.players(each.season).get(each.tribute, "") == each.player
            tribute = each.tribute if plays else None
            claims.forget(store, each.season, tribute, [known.account], [known.handle])
        # The games file comes last, so that after a crash the handle is still there to erase by.
        missed = _in_each_backup(store, lambda older: _erase(older, whom, known))
        _erase(store, whom, known)
    missed += Backups(store.database.path).strays() if store.database.path else []
    for path in missed:
        logging.getLogger("gamemaker").warning("%s may still hold the player's details.", path)
    return missed


def _chosen(
    state: State, season: str, latest: dict[Identity, Known], name: str, number: int | None
) -> Identity:
    """A handle will do for a name, even that of a player who has since been replaced or removed."""
    if number is None and not state.find(name):
        for who, known in latest.items():
            if who.season == season and _same(Known(str(name), ""), known):
                return who
    tribute = names.named(state, name)
    count = len(tribute.players)
    place = count if number is None else whole_number(number, "The player's number", 1, count)
    return Identity(season, tribute.id, tribute.players[place - 1])


def _same(one: Known, other: Known) -> bool:
    by_handle = one.handle and handle_key(one.handle) == handle_key(other.handle)
    return bool(by_handle or (one.account and one.account == other.account))


def _in_each_backup(store: Store, job: Callable[[Store], None]) -> list[Path]:
    """Go from the newest to the oldest. Return those that are not sound."""
    missed = []
    for backup in store.backups():
        try:
            with closing(Store(backup.path)) as older:
                job(older)
                older.database.require_sound()
        except StorageError:
            missed.append(backup.path)
    return missed


def _erase(store: Store, whom: Collection[Identity], known: Known) -> None:
    with store.database.writing():
        # Even a player with no details must be left out of the next season.
        for who in (each for each in whom if store.seasons.has(each.season)):
            if who.tribute not in store.profiles.players(who.season):
                store.profiles.clear(*who)
        for who, theirs in store.profiles.everyone().items():
            if who in whom:
                store.profiles.clear(*who, erased=True)
            elif _same(known, theirs):
                # For a while the host had given those details to the wrong tribute.
                store.profiles.set_handle(who.season, who.tribute, "")
                store.profiles.set_account(who.season, who.tribute, None)
        for season in {who.season for who in whom}:
            asked = _requests(season, store.season_log.legible(season))
            _redact(store, season, {request.number for request, by in asked if by in whom})


def _requests(season: str, entries: list[SeasonEntry]) -> Iterator[tuple[ev.Requested, Identity]]:
    """Yield each request with who made it. The log may be damaged, so it is not played through."""
    players: dict[int, list[str]] = {}
    for event in (event for entry in entries for event in entry.events):
        if isinstance(event, ev.Substituted):
            earlier = players.setdefault(event.tribute, [])
            earlier.append(event.player_after(len(earlier)))
        elif isinstance(event, ev.Requested):
            yield event, Identity(season, event.tribute, players.get(event.tribute, [""])[-1])


def _redact(store: Store, season: str, numbers: Collection[int]) -> None:
    """A request is the only event that holds a player's own text, and no rule reads it."""

    def without_words(event: ev.Event) -> ev.Event:
        if isinstance(event, ev.Requested) and event.number in numbers and event.words:
            return replace(event, words=_ERASED)
        return event

    if numbers:
        store.season_log.redact(season, ev.Requested.kind, without_words)


def _asked(store: Store, season: str) -> dict[Asked, str]:
    entries = store.season_log.legible(season, holding=ev.Requested.kind)
    return {(e.number, entry.at): e.words for entry in entries for e in entry.all(ev.Requested)}


def erased_requests(store: Store, season: str) -> set[Asked]:
    return {asked for asked, words in _asked(store, season).items() if words == _ERASED}


def erase_again(store: Store, season: str, erased: set[Asked]) -> None:
    """A backup that was kept elsewhere still has the words."""
    _redact(store, season, {number for number, _ in erased.intersection(_asked(store, season))})
