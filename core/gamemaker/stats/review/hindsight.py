"""What a right answer, a meal or a drink would have changed on a wheel that has aired."""

from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.lines import total
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.rules.modifiers import MINIMUM, top_up
from gamemaker.arena.rules.what_if import cost_of_lacking, lines_if, standing_if
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.memory import remembered
from gamemaker.views.hazards import Hazard
from gamemaker.views.host.advice import chance_with
from gamemaker.views.host.moves import making_up_for

_replayed = remembered(logs=64)(replay)


def _as_locked(entries: Sequence[SeasonEntry], state: State, day: int) -> State:
    """Return a state with the facts behind that day's death wheel. Only corrections change them."""
    standing = in_play(entries) if state.corrected else []
    for at, entry in enumerate(standing):
        if any((each.day, each.wheel) == (day, "death") for each in entry.all(ev.WheelLocked)):
            return _replayed(standing[: at + 1])
    return state


def gone_without(entries: Sequence[SeasonEntry], state: State, who: Tribute, day: int) -> set[str]:
    """What the wheel was locked with counts too, though a correction may have changed it since."""
    return {
        what
        for each in (state, _as_locked(entries, state, day))
        for what in making_up_for(each, day, each.tributes.get(who.id, who))
    }


def risk_with(
    entries: Sequence[SeasonEntry], state: State, who: Tribute, wheel: Hazard, what: str
) -> float | str:
    day, then = wheel.day, _as_locked(entries, state, wheel.day)
    who, rules = then.tributes[who.id], then.rules_on(day)
    if not cost_of_lacking(standing_if(then, day, who), rules, what):
        return "Same: no penalty" + (" yet" if what != "answer" else "")
    move = making_up_for(then, day, who)[what]
    if move.cost > who.sponsors(day):
        return "Could not afford it"
    # The stored lines stand, since they may hold one that can no longer be worked out.
    locked = (then.days[day].rounds["death"].lines or {})[who.id]
    held = total(tuple(line for line in locked if line.column != MINIMUM.name))
    held += lines_if(then, day, who, move.events) - lines_if(then, day, who)
    held += top_up(held, rules.minimum)
    if held == wheel.entries[who.id]:
        return "Same: no fewer entries"
    return chance_with(wheel.entries, wheel.spins, who.id, held)
