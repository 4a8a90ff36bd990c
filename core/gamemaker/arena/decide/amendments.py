"""Deciding changes to the house rules."""

from collections.abc import Callable

from gamemaker.arena import events as ev
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.steps import next_step, require_present_tense
from gamemaker.arena.state import State
from gamemaker.errors import RuleError


def amend(state: State, change: Callable[[HouseRules], HouseRules]) -> list[ev.Event]:
    require_present_tense(state)
    if next_step(state).wheel == "injury" and state.today.rounds["injury"].receipt:
        raise RuleError("A receipt has fixed the rules of the injury wheel. Finish it first.")
    before = state.rules_on(state.open_day)
    amended = change(before)
    changed = tuple(key for key, was in before if getattr(amended, key) != was)
    return [ev.RulesAmended(state.open_day, amended, changed)] if changed else []
