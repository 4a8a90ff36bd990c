"""Erasing a player or an applicant from the games file, and from the backups beside it."""

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.log import SeasonEntry
from gamemaker.common.text import handle_key, whole_number
from gamemaker.errors import StorageError
from gamemaker.services import claims, sign_ups
from gamemaker.services.journal import Journal
from gamemaker.store.backups import Backups
from gamemaker.store.profiles import Identity, Known
from gamemaker.store.store import Store

_ERASED = "[erased]"
_UNKNOWN = Known("", "")

Latest = dict[Identity, Known]
Asked = tuple[int, float]
"""A request's number and time, which tell it from any other, also across a restore."""


@dataclass
class _People:
    """Those to be erased: their times as tributes, their sign-ups and what they are known by."""

    players: set[Identity] = field(default_factory=set)
    applicants: set[str] = field(default_factory=set)
    handles: set[str] = field(default_factory=set)
    accounts: set[str] = field(default_factory=set)

    def learn(self, known: Known) -> None:
        self.handles.update(filter(None, [handle_key(known.handle)]))
        self.accounts.update(filter(None, [known.account]))

    def include(self, known: Known) -> bool:
        return handle_key(known.handle) in self.handles or known.account in self.accounts


def erase_player(journal: Journal, name: str, number: int | None) -> list[Path]:
    """Return the files beside this one that may still hold the details."""
    return _erase_everywhere(journal, partial(_named, journal, name, number))


def erase_applicants(journal: Journal, ids: Collection[str]) -> list[Path]:
    def chosen(_: Latest) -> _People:
        return _as_people(journal, [a for a in sign_ups.applicants(journal) if a.id in ids])

    return _erase_everywhere(journal, chosen)


def _erase_everywhere(journal: Journal, choose: Callable[[Latest], _People]) -> list[Path]:
    store = journal.store
    with journal.alone() as state:
        latest = store.profiles.everyone()
        _in_each_backup(store, lambda older: latest.update(older.profiles.everyone() | latest))
        whom = choose(latest)
        for each in whom.players:
            whom.learn(latest.get(each, _UNKNOWN))
        reaped_as = sign_ups.reaped_as(journal.game, state)
        # A sign-up keeps the handle of a player who has been replaced.
        for applicant in store.applicants.of(journal.game):
            if reaped_as.get(applicant.id) in whom.players:
                whom.learn(Known(applicant.handle, ""))
        whom.players |= {who for who, known in latest.items() if whom.include(known)}
        whom.applicants |= {id_ for id_, who in reaped_as.items() if who in whom.players}
        for each in whom.players:
            plays = store.profiles.players(each.season).get(each.tribute, "") == each.player
            tribute = each.tribute if plays else None
            claims.forget(store, each.season, tribute, whom.accounts, whom.handles)
        # The games file comes last, so that after a crash the handle is still there to erase by.
        missed = _in_each_backup(store, lambda older: _erase(older, whom))
        _erase(store, whom)
    missed += Backups(store.database.path).strays() if store.database.path else []
    for path in missed:
        logging.getLogger("gamemaker").warning("%s may still hold the player's details.", path)
    return missed


def _named(journal: Journal, name: str, number: int | None, latest: Latest) -> _People:
    """A handle will do for a name, even that of a player who has since been replaced or removed."""
    state, season = journal.state, journal.game
    if number is None and not state.find(name):
        owner = _People()
        owner.learn(Known(name, ""))
        played = [who for who, known in latest.items() if owner.include(known)]
        if here := [who for who in played if who.season == season]:
            return _People({here[0]})
        everyone = sign_ups.applicants(journal)
        if found := sign_ups.matching(everyone, name):
            if all(owner.include(Known(each.handle, "")) for each in found):
                return replace(_as_people(journal, found), handles=owner.handles)
            return _as_people(journal, [sign_ups.named(journal, name)])
    tribute = names.named(state, name)
    count = len(tribute.players)
    place = count if number is None else whole_number(number, "The player's number", 1, count)
    return _People({Identity(season, tribute.id, tribute.players[place - 1])})


def _as_people(journal: Journal, applicants: Collection[sign_ups.Applicant]) -> _People:
    """A handle that a stranger may have typed must not take its true owner with it."""
    joined = {each.id for each in journal.store.applicants.of(journal.game) if each.joined}
    whom, reaped_as = _People(), sign_ups.reaped_as(journal.game, journal.state)
    for each in applicants:
        whom.applicants.add(each.id)
        if each.id in reaped_as:
            whom.players.add(reaped_as[each.id])
        elif not (each.id in joined or each.clash):
            whom.learn(Known(each.handle, ""))
    return whom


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


def _erase(store: Store, people: _People) -> None:
    whom = set(people.players)
    with store.database.writing():
        for game in store.seasons.all():
            theirs = [
                each.id
                for each in store.applicants.of(game.id)
                if each.id in people.applicants or people.include(Known(each.handle, ""))
            ]
            if theirs:
                store.applicants.erase(game.id, theirs)
                whom.update(_ever_played_as(store, game.id, people.applicants))
        # Even a player with no details must be left out of the next season.
        for who in (each for each in whom if store.seasons.has(each.season)):
            if who.tribute not in store.profiles.players(who.season):
                store.profiles.clear(*who)
        for who, known in store.profiles.everyone().items():
            if who in whom:
                store.profiles.clear(*who, erased=True)
            elif people.include(known):
                # For a while the host had given those details to the wrong tribute.
                store.profiles.set_handle(who.season, who.tribute, "")
                store.profiles.set_account(who.season, who.tribute, None)
        for season in {who.season for who in whom}:
            asked = _requests(season, store.season_log.legible(season))
            _redact(store, season, {request.number for request, by in asked if by in whom})


def _ever_played_as(store: Store, season: str, applicants: Collection[str]) -> Iterator[Identity]:
    """What was overruled, removed or restored away has left their details in some file too."""
    for entry in store.season_log.legible(season, holding=ev.Reaped.kind):
        drawn = (pair for each in entry.all(ev.Reaped) for pair in each.became.items())
        yield from (Identity(season, tribute, "") for id_, tribute in drawn if id_ in applicants)
    for entry in store.season_log.legible(season, holding=ev.Substituted.kind):
        theirs = (each for each in entry.all(ev.Substituted) if each.player in applicants)
        yield from (Identity(season, each.tribute, each.player) for each in theirs)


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
