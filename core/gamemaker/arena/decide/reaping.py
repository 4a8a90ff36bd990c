"""Deciding the draws that come before Day 1: who is reaped, for which district, and scores."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, TypeVar

from gamemaker.arena import events as ev
from gamemaker.arena.decide.draws import chance_of
from gamemaker.arena.rules.reaping import DISTRICTS, PARTNERS, REAPING, SCORES, next_slot
from gamemaker.arena.state import State
from gamemaker.chance.dice import Chance
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_NAME, MOST_TRIBUTES
from gamemaker.errors import RuleError

T = TypeVar("T")


class Slip(NamedTuple):
    """A waiting applicant's entry in the draw."""

    applicant: str
    name: str
    pronouns: str
    wish: str


def _open_slot(state: State, draw: str, slot: str | None, instead: str) -> str:
    if state.day:
        raise RuleError(f"{draw} comes before Day 1, and the Games have begun. {instead}")
    if slot not in (None, open_slot := next_slot(state, draw)):
        raise RuleError(f"'{slot}' is not open. The next draw is '{open_slot}'.")
    return open_slot


def reap(
    state: State, size: int, slips: Sequence[Slip], volunteers: Mapping[int, str], slot: str | None
) -> list[ev.Event]:
    """`volunteers` gives the district of each tribute who is already on the roster, or ""."""
    slot = _open_slot(state, REAPING, slot, "Hand a tribute to a substitute instead.")
    if not (places := _places(state, size, len(slips))):
        return []
    chance = chance_of(state)
    drawn = _shuffled(slips, chance, f"{slot}, name")
    # Until they have ids, the newcomers go by numbers below 0.
    chosen = {-place: slip for place, slip in enumerate(drawn[:places], start=1)}
    wishes = {key: slip.wish for key, slip in chosen.items()}
    districts = _seated(volunteers, wishes, chance, f"{slot}, district")
    # Ids follow the districts, which lists partners together on every page.
    ids = dict(zip(sorted(chosen, key=lambda key: int(districts[key])), count(state.last_id + 1)))
    names = _own_names((chosen[key] for key in ids), state.ids)
    dealt = (each for each in state.living.values() if each.line.district != districts[each.id])
    return [
        *(ev.TributeEdited(t.id, t.line, replace(t.line, district=districts[t.id])) for t in dealt),
        *(
            ev.TributeAdded(ids[key], ev.RosterLine(name, districts[key], chosen[key].pronouns))
            for key, name in zip(ids, names, strict=True)
        ),
        ev.Reaped(
            0,
            slot,
            chance.source,
            tuple(ids[key] for key in chosen),
            tuple(slip.applicant for slip in drawn),
            {ids.get(key, key): district for key, district in districts.items()},
        ),
    ]


def _places(state: State, size: int, waiting: int) -> int:
    has = len(state.living)
    most = MOST_TRIBUTES - len(state.tributes) + has
    places = text.whole_number(size, "The number of tributes", PARTNERS, most) - has
    if places < 0:
        raise RuleError(f"The roster already has {has} tributes. Ask for more, or remove some.")
    if places > waiting:
        fewer = f", or reap a roster of {has + waiting}" if waiting and has + waiting > 1 else ""
        raise RuleError(
            f"A roster of {size} needs {text.counted(places, 'applicant')}, and "
            f"{text.counted(waiting, 'is', 'are')} waiting. Take more sign-ups{fewer}."
        )
    return places


def _shuffled(items: Iterable[T], chance: Chance, label: str) -> list[T]:
    left = list(items)
    return [left.pop(chance.below(f"{label} {n + 1}", len(left))) for n in range(len(left))]


def _own_names(slips: Iterable[Slip], taken: Collection[str]) -> Iterable[str]:
    used = set(taken)
    for slip in slips:
        name = free_name(slip.name, used)
        used.add(text.name_key(name))
        yield name


def free_name(name: str, taken: Collection[str]) -> str:
    """A namesake who comes later is numbered. The names that are taken are given by their keys."""
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (text.tidy(name[: LONGEST_NAME - len(end)] + end) for end in endings)
    return next(each for each in names if text.name_key(each) not in taken)


def _seated(
    volunteers: Mapping[int, str], wishes: Mapping[int, str], chance: Chance, label: str
) -> dict[int, str]:
    """Return everyone's district. Their sizes differ as little as the roster allows."""
    seated = {id_: district for id_, district in volunteers.items() if district}
    sizes = Counter(district for district in seated.values() if district in DISTRICTS)
    everyone = [*volunteers, *wishes]
    total = len(everyone) - len(seated) + sizes.total()
    usual = max(PARTNERS, total // len(DISTRICTS))

    def has_room(district: str) -> bool:
        larger = sum(max(0, size - usual) for size in sizes.values())
        return sizes[district] < usual + (larger < total - usual * len(DISTRICTS))

    for key, wish in wishes.items():
        if wish in DISTRICTS and has_room(wish):
            seated[key] = wish
            sizes[wish] += 1
    rest, seats = [key for key in everyone if key not in seated], []
    for _ in rest:
        # In a small season, nobody starts a district while someone else lacks a partner.
        seats.append(
            min(DISTRICTS, key=lambda each: (max(usual - 1, sizes[each]), not sizes[each]))
        )
        sizes[seats[-1]] += 1
    seated.update(zip(rest, _shuffled(seats, chance, label), strict=True))
    return {key: seated[key] for key in everyone}


def roll_scores(state: State, slot: str | None) -> list[ev.Event]:
    slot = _open_slot(state, SCORES, slot, "Correct a score in History instead.")
    if not state.living:
        raise RuleError("There is nobody to roll for. Fill in the roster first.")
    chance = chance_of(state)
    unscored = tuple(t.id for t in state.living.values() if t.line.training_score is None)
    dice = tuple(
        (chance.die(f"{slot}, {id_}, die 1"), chance.die(f"{slot}, {id_}, die 2"))
        for id_ in unscored
    )
    return [ev.ScoresRolled(0, slot, chance.source, unscored, dice)] if unscored else []
