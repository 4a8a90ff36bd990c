"""Taking a whole season out of a games file, and putting one in."""

import time
from dataclasses import replace

from gamemaker.arena.log import replay
from gamemaker.common.entry import Entry
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.errors import DamagedError
from gamemaker.files.archive import Archive, Player
from gamemaker.services.erasure import erase_again, erased_requests
from gamemaker.services.journal import Journal
from gamemaker.services.restoring import restore
from gamemaker.services.sign_ups import hand_back, reaped_as
from gamemaker.store.profiles import Profiles
from gamemaker.store.store import Store

_RESTORED = " (restored)"


def archive_of(store: Store, season: str) -> Archive:
    with store.database.still():
        handles, portraits = store.profiles.handles(season), store.profiles.portraits(season)
        nicknames, erased = store.profiles.nicknames(season), store.profiles.erased(season)
        log = store.season_log.entries(season)
        # A removed tribute's details are only kept for Undo.
        known = sorted({*handles, *portraits, *nicknames, *erased} & replay(log).tributes.keys())
        players = [
            Player(
                id_, handles.get(id_, ""), portraits.get(id_), nicknames.get(id_, []), id_ in erased
            )
            for id_ in known
        ]
        tables = [(t.name, store.match_log.entries(t.id)) for t in store.matches(season).all()]
        name = store.seasons.get(season).name
        look, preferences = store.looks.get(season), store.preferences.get(season)
        applicants = [
            (
                replace(a, link=None),
                store.applicants.portrait(season, a.id) if a.portrait_id else None,
            )
            for a in store.applicants.of(season, erased_too=True)
        ]
        return Archive(name, log, players, tables, look, preferences, applicants)


def load_archive(store: Store, season: str, archive: Archive) -> None:
    """Make a season hold the archive. It keeps its preferences, and its players their details."""
    with store.database.writing():
        store.season_log.replace(season, archive.log)
        store.seasons.update(season, skipped_to=len(archive.log), call=None)
        store.looks.set(season, archive.look)
        if not store.preferences.get(season).model_fields_set:
            store.preferences.change(season, **archive.preferences.model_dump())
        _load_players(store.profiles, season, archive)
        _load_applicants(store, season, archive)
        tables = store.matches(season)
        tables.clear()
        for name, log in archive.tables:
            store.match_log.replace(tables.add(name), log)


def _load_players(profiles: Profiles, season: str, archive: Archive) -> None:
    then = {id_: each.players[-1] for id_, each in replay(archive.log).tributes.items()}
    now = profiles.players(season)
    stay = {id_ for id_, player in now.items() if then.get(id_) == player}
    profiles.delete(season, now.keys() - stay)
    for id_, player in then.items():
        if player and id_ not in stay:
            profiles.clear(season, id_, player)
    for each in archive.players:
        if each.tribute not in stay:
            profiles.clear(season, each.tribute, then[each.tribute], erased=each.erased)
            profiles.set_handle(season, each.tribute, each.handle)
            profiles.set_portrait(season, each.tribute, each.portrait)
            profiles.set_nicknames(season, each.tribute, each.nicknames)


def _load_applicants(store: Store, season: str, archive: Archive) -> None:
    """Those who are here stay as they are, and nobody comes back who was erased from this file."""
    here = {each.id for each in store.applicants.of(season, erased_too=True)}
    erased = store.applicants.erased()
    for each, portrait in archive.applicants:
        if each.id not in here:
            store.applicants.save(season, each)
            if portrait:
                store.applicants.set_portrait(season, each.id, portrait)
    if erased:
        store.applicants.erase(season, erased.intersection(a.id for a, _ in archive.applicants))
        players = store.profiles.everyone()
        for id_, who in reaped_as(season, replay(archive.log)).items():
            if id_ in erased and who in players:
                store.profiles.clear(*who, erased=True)


def restore_archive(store: Store, season: str, archive: Archive, author: str) -> None:
    """Restore a season, on the public record. One that was deleted comes back."""
    with store.database.writing():
        if not store.seasons.has(season):
            renamed = archive.name[: LONGEST_NAME - len(_RESTORED)] + _RESTORED
            namesake = store.seasons.find(archive.name)
            store.seasons.add(renamed if namesake else archive.name, season)
        try:
            with store.database.making_sense():
                events = tuple(restore(store.season_log.entries(season), archive.log))
        except DamagedError:
            events = tuple(restore(None, archive.log))
        else:
            journal = Journal(store, season)
            current = replay(store.season_log.entries(season))
            hand_back(journal, current, current.tributes.keys() - replay(archive.log).tributes)
        now = time.time()
        said = Entry(len(archive.log) + 1, "", now, author, events, now, now)
        erased = erased_requests(store, season)
        load_archive(store, season, replace(archive, log=[*archive.log, said]))
        erase_again(store, season, erased)
