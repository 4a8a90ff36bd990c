"""Keeping the day's orders secret from the numbers that the public sees."""

from gamemaker.arena.rules.modifiers import own
from gamemaker.arena.rules.own import FACTS, OwnModifier
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute


def public_sponsors(state: State, tribute: Tribute) -> int:
    """A price names its item, so spending shows only once its day's death wheel is locked."""
    day = state.open_day
    hidden = 0 if state.victor else sum(gift.cost for gift in tribute.gifts if gift.day == day)
    return tribute.sponsors(day) + hidden


def reads_orders(modifier: OwnModifier, day: int | None = None) -> bool:
    """Whether a player's orders can change what it gives: on that day, or else on any."""
    facts = [FACTS[name] for name in (*modifier.limits, modifier.per) if name]
    ordered = [fact for fact in facts if fact.follows_orders]
    if day is None:
        return bool(ordered or modifier.packed)
    first, last = modifier.limits.get("day", (None, None))
    in_force = (first or day) <= day <= (last or day)
    today = any(fact.first_day <= day <= (fact.last_day or day) for fact in ordered)
    return in_force and bool(today or modifier.packed)


def injury_lock_closes_orders(state: State) -> bool:
    """The locked injury wheel is public, so rivals could read the orders that it counts."""
    modifiers = own("injury", state.rules_of("injury"))
    return state.taking_orders and any(reads_orders(each, state.day) for each in modifiers)


def closed_by_injury_lock(state: State) -> bool:
    return state.today.rounds["injury"].lines is not None and injury_lock_closes_orders(state)
