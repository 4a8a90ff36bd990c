"""A season's links as the host hands them out, and the address at which each last went."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from gamemaker.common.text import stopped
from gamemaker.files.exports import csv_file
from gamemaker.season.reading import SeasonReader
from gamemaker.season.season import Season
from gamemaker.services.journal import Journal
from gamemaker.services.match_journal import MatchJournal
from gamemaker.store.store import Store

Status = Literal["new", "out", "moved"]

_ADVICE = "Play from this link, and keep it to yourself."
_BEFORE_THE_KEY = "/p/"
_HANDED_OUT = "links_handed_out"


@dataclass(frozen=True)
class Link:
    """It has `moved` if it was last handed out at another address."""

    tribute: str
    handle: str
    url: str
    message: str
    status: Status


def links(journal: Journal, address: str) -> list[Link]:
    went_to = journal.store.settings.get(_HANDED_OUT, {})
    title, handles, found = journal.name, Season(journal).handles, []
    for name, key in Season(journal).invitations.items():
        url, last = f"{address}{_BEFORE_THE_KEY}{key}", went_to.get(_mark(key))
        status: Status = "new" if last is None else "out" if last == address else "moved"
        instead = " It replaces your old one." if status == "moved" else ""
        # The link ends the message, or a chat app could take the next word for a part of it.
        message = f"{title}: you are {stopped(name)} {_ADVICE}{instead}\n{url}"
        found.append(Link(name, handles.get(name, ""), url, message, status))
    return found


def hand_out(store: Store, urls: Iterable[str]) -> None:
    """Remember the address in each of these links, and forget the links that have ended."""
    settings = store.settings
    parts = (url.rpartition(_BEFORE_THE_KEY) for url in urls)
    given = {_mark(key): address for address, _, key in parts}
    with store.database.writing():
        live = {
            _mark(key) for *_, key in [*store.profiles.all_links(), *store.applicants.all_links()]
        }
        known = settings.get(_HANDED_OUT, {}) | given
        settings.set(_HANDED_OUT, {mark: known[mark] for mark in known if mark in live})


def _mark(key: str) -> str:
    """Stand for a key without being one."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]


def links_table(rows: Sequence[Link]) -> bytes:
    import pandas as pd

    cells = [(each.tribute, each.handle, each.url, each.message) for each in rows]
    table = pd.DataFrame(cells, columns=["tribute", "handle", "link", "message"])
    return csv_file(table)


def uninvited(journal: Journal, shown: SeasonReader) -> list[str]:
    invited = Season(journal).invitations
    return [name for name in shown.living if name not in invited]


def invite_the_rest(journal: Journal) -> None:
    with journal.together():
        # Leaving out someone whose fall is still being drawn would give it away.
        for name in uninvited(journal, Season(journal).revealed()):
            Season(journal).invite(name)


def withdraw_all(journal: Journal) -> None:
    """A removed tribute's goes too, since Undo can bring them back."""
    profiles = journal.store.profiles
    with journal.together():
        for tribute in profiles.links(journal.game):
            profiles.set_link(journal.game, tribute, None)
        journal.store.applicants.end_links(journal.game)


def invited_seats(journal: Journal, match: str) -> list[int]:
    invited = journal.store.profiles.links(journal.game)
    return [
        seat
        for seat, id_ in enumerate(MatchJournal(journal.store, match).roster_ids)
        if id_ in invited
    ]
