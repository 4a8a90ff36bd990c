"""Deciding changes to the house rules."""

from collections.abc import Callable
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.own_checks import require_a_free_poll_name
from gamemaker.arena.rules.steps import next_step, require_present_tense
from gamemaker.arena.state import State
from gamemaker.common.text import listed, stopped
from gamemaker.errors import RuleError


def amend(state: State, change: Callable[[HouseRules], HouseRules]) -> list[ev.Event]:
    require_present_tense(state)
    if next_step(state).wheel == "injury" and state.today.rounds["injury"].receipt:
        raise RuleError("A receipt has fixed the rules of the injury wheel. Finish it first.")
    before = state.rules_on(state.open_day)
    amended = change(before)
    _require_nothing_stranded(state, before.items.keys() - amended.catalogue.keys())
    for poll in state.open_polls:
        require_a_free_poll_name(poll.name, amended)
    changed = tuple(key for key, was in before if getattr(amended, key) != was)
    return [ev.RulesAmended(state.open_day, amended, changed)] if changed else []


def clear_away(state: State, rules: HouseRules) -> list[ev.Event]:
    """Take every item that those rules lack out of the packs and of today's open polls."""
    day = state.open_day
    removed = state.rules_on(day).catalogue.keys() - rules.catalogue.keys()
    events: list[ev.Event] = [
        ev.ItemDiscarded(day, tribute.id, item, uses)
        for tribute in state.tributes.values()
        for item, uses in tribute.pack(day).items()
        if item in removed and uses > 0
    ]
    for poll in state.open_polls:
        emptied = {k: replace(o, item="") for k, o in poll.options.items() if o.item in removed}
        if emptied:
            events.append(replace(poll, options={**poll.options, **emptied}))
    return events


def _require_nothing_stranded(state: State, removed: set[str]) -> None:
    for item in sorted(removed):
        holders = [t.name for t in state.living.values() if t.pack(state.open_day)[item] > 0]
        if holders:
            raise RuleError(
                f"'{item}' is still in the pack of {stopped(listed(holders))} Discard it first."
            )
        for poll in state.open_polls:
            if any(option.item == item for option in poll.options.values()):
                raise RuleError(f"'{item}' is offered by the poll {poll.name}. Change that first.")
