"""A season, as Discord's door needs it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play
from gamemaker.orders.admission import pledges_left
from gamemaker.services.journal import Journal
from gamemaker.views.audience.bulletins import Bulletin, asked, bulletins


class Place(NamedTuple):
    """An entry of the log. Its time tells it from one that has its number after a restore."""

    number: int
    at: float


def _place(entry: SeasonEntry) -> Place:
    return Place(entry.number, entry.at)


def latest_place(journal: Journal) -> Place:
    with journal.revealed() as (entries, _):
        return _place(entries[-1])


def place_before_dawn(journal: Journal) -> Place:
    """Return where a channel must start from to hear all of today."""
    with journal.revealed() as (entries, _):
        dawns = [each.number for each in in_play(entries) if each.first(ev.DayStarted)]
        return _place(entries[dawns[-1] - 2] if dawns else entries[-1])


def news_after(journal: Journal, place: Place, by: float) -> tuple[Place, list[Bulletin]] | None:
    """Return the next entry with anything to tell that the stage had revealed by that time."""
    reached = None
    with journal.revealed() as (entries, _):
        if not (untold := entries[_still_at(entries, place) :]):
            return None
        shown = {each.entry.number: each.reveal_at for each in journal.running_order(entries)}
    for entry in untold:
        if shown.get(entry.number, entry.at) > by:
            break
        reached = _place(entry), bulletins(entries, entry.number)
        if reached[1]:
            break
    return reached


def asked_on(journal: Journal, days: Iterable[int]) -> tuple[int, list[Bulletin]]:
    """Return the first day that is not locked, and what stands of those days."""
    with journal.revealed() as (_, state):
        return state.open_day, [each for day in days for each in asked(state, day)]


def tribute_name(journal: Journal, tribute: int) -> str | None:
    with journal.revealed() as (_, state):
        return state.tributes[tribute].name if tribute in state.tributes else None


def _still_at(entries: Sequence[SeasonEntry], place: Place) -> int:
    if any(_place(each) == place for each in entries[place.number - 1 : place.number]):
        return place.number
    restores = [each.number - 1 for each in entries if each.first(ev.Restored)]
    return max(restores, default=len(entries))


class Onlooker(NamedTuple):
    """What someone who plays no living tribute may know."""

    day: int
    living: dict[int, str]
    open: bool
    sponsors_left: int


def onlooker(journal: Journal, spectator: str, allowance: int) -> Onlooker:
    with journal.revealed() as (_, state):
        living = {id_: each.name for id_, each in state.living.items()}
        left = pledges_left(state, spectator, allowance)
        return Onlooker(state.day, living, state.taking_orders, left)
