"""A season's applicants. The log holds only their ids, and so decides who has been reaped."""

import uuid
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from gamemaker.arena.rules.reaping import DISTRICTS
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_NOTES, MOST_APPLICANTS
from gamemaker.common.sign_up import SignUp, note
from gamemaker.errors import RuleError
from gamemaker.roster.districts import district_label
from gamemaker.services import links
from gamemaker.services.journal import Journal
from gamemaker.store.profiles import Identity

Status = Literal["waiting", "reaped", "declined"]
TOO_MANY = f"A season holds at most {MOST_APPLICANTS:,} applicants. Erase some first."


@dataclass(frozen=True)
class Applicant:
    """Someone who has signed up. All of it is private, and `district` is a wish."""

    name: str
    handle: str
    pronouns: str
    district: str
    notes: str
    status: Status
    label: str
    """Their name, with whatever tells them from a namesake."""
    clash: str
    """Why they are waiting but cannot be drawn, if that is so."""
    id: str = field(repr=False)
    portrait_id: str = field(repr=False)


def applicants(journal: Journal, state: State | None = None) -> list[Applicant]:
    """Return everyone in the order in which they came. Give the revealed state to keep a secret."""
    state = state or journal.state
    stored = journal.store.applicants.of(journal.game)
    reaped, found = reaped_ids(state), []
    taken = {key: f"already plays {name}" for key, name in playing(journal, state).items()}
    for each, label in zip(stored, _labels(stored), strict=True):
        status: Status = "declined" if each.declined else "waiting"
        status, clash = "reaped" if each.id in reaped else status, ""
        if status == "waiting" and (key := text.handle_key(each.handle)):
            clash = f"{each.handle} {taken[key]}" if key in taken else ""
            taken.setdefault(key, f"signed up earlier, as {each.name}")
        details = each.name, each.handle, each.pronouns, each.district, each.notes
        found.append(Applicant(*details, status, label, clash, each.id, each.portrait_id))
    return found


def reaped_ids(state: State) -> set[str]:
    return {id_ for id_, who in reaped_as("", state).items() if who.tribute in state.tributes}


def reaped_as(season: str, state: State) -> dict[str, Identity]:
    """A substitute from the waiting list has their applicant's id as a player."""
    drawn = {id_: Identity(season, tribute, "") for id_, tribute in state.reaped.items()}
    tributes = state.tributes.values()
    return drawn | {p: Identity(season, t.id, p) for t in tributes for p in t.players[1:]}


def playing(journal: Journal, state: State) -> dict[str, str]:
    """Return each tribute's name, by the key of their player's handle."""
    handles = journal.store.profiles.handles(journal.game)
    named = ((handles.get(id_, ""), name) for id_, name in state.names.items())
    return {key: name for handle, name in named if (key := text.handle_key(handle))}


def _labels(stored: Sequence[SignUp]) -> list[str]:
    namesakes = Counter(text.name_key(each.name) for each in stored)
    labels: dict[str, str] = {}
    for each in stored:
        is_shared = each.handle and namesakes[text.name_key(each.name)] > 1
        label = first = f"{each.name} ({each.handle})" if is_shared else each.name
        number = 1
        while text.name_key(label) in labels:
            label = f"{first} #{(number := number + 1)}"
        labels[text.name_key(label)] = label
    if len(labels) > len(namesakes):
        # A bare name must never stand for just one of those who share it.
        return [f"{v} #1" if namesakes[k] > 1 else v for k, v in labels.items()]
    return list(labels.values())


def waiting(journal: Journal, state: State | None = None) -> list[Applicant]:
    """Return who can be drawn: those left over in their drawn order, and then the latecomers."""
    state = state or journal.state
    places = {id_: place for place, id_ in enumerate(state.drawn_order)}
    free = (a for a in applicants(journal, state) if a.status == "waiting" and not a.clash)
    return sorted(free, key=lambda each: places.get(each.id, len(places)))


def matching(everyone: Sequence[Applicant], who: str) -> list[Applicant]:
    """Return those whom an id, a label, a name or a handle may mean."""
    key, handle = text.name_key(who), text.handle_key(who)
    return (
        [each for each in everyone if who == each.id or key == text.name_key(each.label)]
        or [each for each in everyone if key == text.name_key(each.name)]
        or [each for each in everyone if handle and handle == text.handle_key(each.handle)]
    )


def named(journal: Journal, who: str) -> Applicant:
    everyone = applicants(journal)
    if len(found := matching(everyone, who)) == 1:
        return found[0]
    if found:
        choices = text.listed((f"“{each.label}”" for each in found[:5]), "or")
        raise RuleError(f"{who} could be {len(found)} applicants. Say which, as {choices}.")
    close = text.nearest(who, (each.label for each in everyone))
    cure = f"Did you mean {close}?" if close else "Check the sign-ups."
    raise RuleError(f"There is no applicant called {who}. {cure}")


def checked(name: object, handle: object, pronouns: object, district: object, notes: str) -> SignUp:
    """Return a new applicant, with tidy details. A wish for no real district is only a note."""
    said = text.optional_text(district, "The district")
    if said and district_label(said) not in DISTRICTS:
        said, notes = "", f"{notes}\n{note('District wished for', said)}"
    notes = "\n".join(filter(None, map(text.tidy, notes.splitlines())))
    if len(notes) > LONGEST_NOTES:
        cure = f"Shorten them to {LONGEST_NOTES:,}."
        raise RuleError(f"The notes have {len(notes):,} characters. {cure}")
    return SignUp(
        uuid.uuid4().hex,
        text.required_text(name, "The name"),
        text.checked_handle(handle),
        text.optional_text(pronouns, "The pronouns"),
        district_label(said),
        notes,
    )


def add(
    journal: Journal,
    name: str,
    handle: str = "",
    pronouns: str = "",
    district: str | int = "",
    notes: str = "",
    portrait: bytes | None = None,
) -> str:
    """Sign someone up for the host, in the place of any earlier entry under that handle."""
    new = checked(name, handle, pronouns, district, notes)
    store, key = journal.store.applicants, text.handle_key(new.handle)
    with journal.together() as state:
        if tribute := playing(journal, state).get(key):
            raise RuleError(f"{new.handle} already plays {text.stopped(tribute)} Check the handle.")
        stored = store.of(journal.game)
        if earlier := replaceable(stored, state).get(key):
            new = in_place_of(earlier, new)
        elif len(stored) >= MOST_APPLICANTS:
            raise RuleError(TOO_MANY)
        store.save(journal.game, new)
        if portrait:
            store.set_portrait(journal.game, new.id, portrait)
    return new.id


def replaceable(stored: Sequence[SignUp], state: State) -> dict[str, SignUp]:
    """Return the first entry under each handle's key, leaving out those that have been reaped."""
    reaped = reaped_ids(state)
    free = (each for each in reversed(stored) if each.id not in reaped)
    return {key: each for each in free if (key := text.handle_key(each.handle))}


def in_place_of(earlier: SignUp, new: SignUp) -> SignUp:
    """Anyone can type a handle on the public form, so a link goes on only under the same name."""
    link = earlier.link if text.name_key(earlier.name) == text.name_key(new.name) else None
    read = new.fingerprint or earlier.fingerprint
    return replace(new, id=earlier.id, declined=earlier.declined, link=link, fingerprint=read)


def set_declined(journal: Journal, whom: Iterable[str], declined: bool) -> None:
    with journal.together():
        everyone = {each.id: each for each in applicants(journal)}
        chosen = [everyone.get(who) or named(journal, who) for who in whom]
        for each in (each for each in chosen if each.status == "reaped"):
            cure = "Remove their tribute, or hand it to a substitute."
            raise RuleError(f"{each.label} has been reaped. {cure}")
        journal.store.applicants.set_declined(journal.game, [a.id for a in chosen], declined)


def hand_over(journal: Journal, tributes: Mapping[str, int]) -> None:
    """Give each applicant's tribute their handle, pictures and link, made now if need be."""
    game, store, profiles = journal.game, journal.store.applicants, journal.store.profiles
    with journal.together():
        holders = {key: tribute for tribute, key in profiles.links(game).items()}
        for theirs in (each for each in store.of(game) if each.id in tributes):
            tribute, key = tributes[theirs.id], theirs.link or links.new_key()
            store.save(game, replace(theirs, link=key))
            # They may have been reaped before, as a tribute who has since been removed.
            if key in holders:
                profiles.set_link(game, holders[key], None)
            profiles.set_link(game, tribute, key)
            profiles.set_handle(game, tribute, theirs.handle)
            profiles.set_portrait(game, tribute, store.portrait(game, theirs.id))
            profiles.set_sent_portrait(game, tribute, store.sent_portrait(game, theirs.id))
            store.set_sent_portrait(game, theirs.id, None)


def hand_back(journal: Journal, state: State, leaving: Collection[int]) -> None:
    """Those who play these tributes are about to wait again, and take their details along."""
    game, store, profiles = journal.game, journal.store.applicants, journal.store.profiles
    reaped, players = reaped_as(game, state), profiles.players(game)
    portraits, sent = profiles.portraits(game), profiles.sent_portraits(game)
    handles = profiles.handles(game)
    for each in store.of(game):
        who = reaped.get(each.id)
        if who and who.tribute in leaving and players.get(who.tribute) == who.player:
            store.save(game, replace(each, handle=handles.get(who.tribute, "")))
            store.set_portrait(game, each.id, portraits.get(who.tribute))
            store.set_sent_portrait(game, each.id, sent.get(who.tribute))
