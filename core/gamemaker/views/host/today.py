"""Small facts of the present day, for the panel's forms."""

from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules import steps
from gamemaker.arena.state import State
from gamemaker.errors import RuleError
from gamemaker.views.host import requests
from gamemaker.views.narration import all_names, sentence


def not_ready(state: State) -> str:
    """Say what the roster lacks for Day 1, if anything."""
    try:
        steps.require_ready(state)
    except RuleError as lacking:
        return str(lacking)
    return ""


def alliances_on(state: State, day: int) -> dict[str, list[str]]:
    """Return each alliance's members who were still in the Games as that day began."""
    there = {t.id: t.name for t in state.tributes.values() if not t.left or t.left.day >= day}
    found = {
        name: [there[m] for m in all_ if m in there] for name, all_ in state.alliances(day).items()
    }
    return {name: members for name, members in found.items() if members}


def substitution_days(state: State) -> dict[str, list[int]]:
    """By tribute, the day on which each of its earlier players was replaced."""
    return {t.name: [each.day for each in t.substitutes] for t in state.tributes.values()}


def from_an_earlier_player(state: State, request: requests.Request) -> bool:
    return not names.named(state, request.tribute).is_own_request(request.number)


def unstaged_roll(state: State, slot: str) -> str:
    """Tell the host of a roll that the stage does not show."""
    roll = state.draws.get(slot)
    return sentence(roll, {}) if isinstance(roll, ev.DiceRolled) and roll.foregone else ""


def own_line_count(state: State) -> int:
    return sum(map(len, state.story.own.values()))


def fights_today(entries: Sequence[SeasonEntry], state: State) -> list[str]:
    """Return today's fights, each as a sentence."""
    known = all_names(entries, state)
    return [sentence(fight, known) for fight in state.today.fights]


def twists_ahead(entries: Sequence[SeasonEntry], state: State) -> list[str]:
    """Return the twists of today and later days, each as a sentence."""
    known = all_names(entries, state)
    return [sentence(each, known) for each in state.twists if each.days[-1] >= state.day]
