"""Who can be given a portrait, and saving several at once."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gamemaker.common.text import stopped
from gamemaker.errors import RuleError
from gamemaker.services import sign_ups
from gamemaker.services.journal import Journal


class Person(NamedTuple):
    """Someone whom a picture may be of."""

    name: str
    handle: str
    nicknames: Sequence[str]
    id: int | str
    """A tribute's number, or an applicant's id."""
    has_one: bool


def people(journal: Journal) -> dict[str, Person]:
    """Return the tributes, and then the applicants who have not been reaped, by label."""
    profiles, game = journal.store.profiles, journal.game
    handles, nicknames = profiles.handles(game), profiles.nicknames(game)
    has = profiles.portrait_ids(game)
    found = {
        name: Person(name, handles.get(id_, ""), nicknames.get(id_, ()), id_, id_ in has)
        for id_, name in journal.state.names.items()
    }
    for each in sign_ups.applicants(journal):
        if each.status != "reaped" and not each.clash:
            person = Person(each.name, each.handle, (), each.id, bool(each.portrait_id))
            found.setdefault(f"{each.label} (applicant)", person)
    return found


def save(journal: Journal, portraits: Sequence[tuple[str, bytes]]) -> None:
    """Each comes after its person's label."""
    with journal.transaction():
        known = people(journal)
        for label, count in Counter(label for label, _ in portraits).items():
            if label not in known:
                raise RuleError(f"There is no tribute called {stopped(label)} Check the roster.")
            if count > 1:
                raise RuleError(
                    f"{count} pictures are for {stopped(label)} Keep one, and leave out the rest."
                )
        for label, image in portraits:
            if isinstance(id_ := known[label].id, int):
                journal.store.profiles.set_portrait(journal.game, id_, image)
            else:
                journal.store.applicants.set_portrait(journal.game, id_, image)
