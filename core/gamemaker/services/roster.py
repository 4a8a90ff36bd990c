"""Changes to the roster that touch players' private details as well as the log."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from gamemaker.arena import names
from gamemaker.arena.decide import roster
from gamemaker.common import text
from gamemaker.roster.reading import RosterRow
from gamemaker.services import sign_ups
from gamemaker.services.journal import Journal

_NOT_IN_LINE = ("alliance", "handle")


def handles(journal: Journal) -> dict[str, str]:
    stored = journal.store.profiles.handles(journal.game)
    return {t.name: stored[t.id] for t in journal.state.tributes.values() if t.id in stored}


def nicknames(journal: Journal) -> dict[str, str]:
    """Return the tribute behind each name that the host has settled."""
    stored, tributes = journal.store.profiles.nicknames(journal.game), journal.state.tributes
    return {each: tributes[id_].name for id_ in stored.keys() & tributes for each in stored[id_]}


def set_nickname(journal: Journal, nickname: str, name: str | None) -> None:
    """Give a nickname to one tribute alone, or with None forget it."""
    profiles, key = journal.store.profiles, text.name_key(nickname)
    with journal.together() as state:
        for id_, theirs in profiles.nicknames(journal.game).items():
            if (kept := [each for each in theirs if text.name_key(each) != key]) != theirs:
                profiles.set_nicknames(journal.game, id_, kept)
        if name is not None:
            id_ = names.named(state, name).id
            theirs = profiles.nicknames(journal.game).get(id_, [])
            profiles.set_nicknames(journal.game, id_, [*theirs, text.tidy(nickname)])


def enlist(journal: Journal, rows: Sequence[RosterRow]) -> None:
    joining = defaultdict(list)
    with journal.together() as state:
        for row in rows:
            # Reading the same file again changes nothing.
            if state.find(row.name):
                continue
            journal.command(roster.add_tribute, asdict(row))
            if row.handle:
                edit(journal, row.name, {"handle": row.handle})
            if row.alliance:
                joining[row.alliance].append(row.name)
        for alliance, members in joining.items():
            journal.command(roster.join_alliance, alliance, members)


def edit(journal: Journal, name: str, changes: dict[str, Any]) -> None:
    with journal.together() as state:
        tribute = names.named(state, name)
        in_line = {key: value for key, value in changes.items() if key not in _NOT_IN_LINE}
        journal.command(roster.edit_tribute, name, in_line)
        if alliance := text.optional_text(changes.get("alliance"), "Alliance"):
            journal.command(roster.join_alliance, alliance, [tribute.name])
        elif "alliance" in changes:
            journal.command(roster.leave_alliance, tribute.name)
        if "handle" in changes:
            handle = text.checked_handle(changes["handle"])
            journal.store.profiles.set_handle(journal.game, tribute.id, handle)


def remove(journal: Journal, name: str) -> None:
    with journal.together() as state:
        sign_ups.hand_back(journal, state, [names.named(state, name).id])
        journal.command(roster.remove_tribute, name)


def set_portrait(journal: Journal, name: str, image: bytes | None) -> None:
    with journal.together() as state:
        journal.store.profiles.set_portrait(journal.game, names.named(state, name).id, image)


def forget_the_removed(journal: Journal) -> None:
    """Removed tributes keep their handles and portraits for as long as Undo can bring them back."""
    profiles = journal.store.profiles
    profiles.delete(journal.game, profiles.players(journal.game).keys() - journal.state.tributes)
