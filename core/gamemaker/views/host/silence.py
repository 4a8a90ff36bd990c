"""Whose players have gone silent: no order for two whole days, and none yet today."""

from gamemaker.arena import events as ev
from gamemaker.arena.decide.imports import topic_slot
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.orders.kinds import REPORTED

SILENT_DAYS = 2


def silent(state: State) -> list[Tribute]:
    """A substitute, or a tribute who is revived, has two whole days of their own first."""
    days = range(state.open_day - SILENT_DAYS, state.day + 1)
    if state.victor or days.start < 1:
        return []
    heard = set[int]().union(*(_heard(state, day) for day in days))
    return [t for t in state.living.values() if t.id not in heard and _arrival(t) < days.start]


def _arrival(tribute: Tribute) -> int:
    returns = (each.decree.day for each in tribute.revivals)
    return max([0, *returns, *(each.day for each in tribute.substitutes)])


def _heard(state: State, day: int) -> set[int]:
    """On a day when no player had a say, the host's "All ate" is everybody's order."""
    everyone = state.tributes.values()
    spoke = {each.id for each in everyone if _spoke(state, each, day)}
    filled = state.days[day].filled if spoke else set()
    return spoke | {each.id for each in everyone if _acted(each, day, filled)}


def _spoke(state: State, tribute: Tribute, day: int) -> bool:
    """Whether they answered, voted or asked, or sent anything by a link or through the inbox."""
    slots = (topic_slot(tribute.id, topic, sheet) for topic in REPORTED for sheet in (False, True))
    return bool(
        tribute.answers.get(day)
        or any(tribute.votes.get((day, poll)) for poll in state.days[day].polls)
        or day in state.sent.get(tribute.id, {}).values()
        or any((each.day, each.tribute) == (day, tribute.id) for each in state.requests)
        or any((day, slot) in state.latest_read for slot in slots)
    )


def _acted(tribute: Tribute, day: int, filled: set[tuple[int, ev.Need]]) -> bool:
    """Fleeing is what silence means anyway, and a gift is someone else's deed."""
    deeds: list[ev.NeedReported | ev.Dated | ev.SafetyUsed] = [
        *(e for e in tribute.needs.values() if not e.met or (tribute.id, e.need) not in filled),
        *tribute.treatments,
        *(each for each in tribute.gifts if each.cost),
        *(each for each in tribute.handovers if each.giver == tribute.id),
        *(each for each in tribute.spent if isinstance(each, ev.SafetyUsed)),
    ]
    return bool(day == 1 and tribute.cornucopia) or any(each.day == day for each in deeds)
