"""House rules, as their editors show and change them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.decide.amendments import clear_away
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.own import OwnModifier
from gamemaker.arena.rules.own_lines import own_entries
from gamemaker.arena.rules.standing import standings
from gamemaker.arena.state import State
from gamemaker.common.text import listed
from gamemaker.errors import RuleError
from gamemaker.season.season import Season
from gamemaker.services.journal import Journal


def amend(
    journal: Journal, edit: Callable[[HouseRules], HouseRules], warned: Sequence[str] = ()
) -> None:
    """Edit the rules as they are at this moment, and clear away what the host was `warned` of."""
    with journal.together():
        rules = edit(Season(journal).rules)
        if not {*left_behind(journal.state, rules)} <= {*warned}:
            raise RuleError("An item's use has changed since that warning. Look at it again.")
        journal.command(clear_away, rules)
        Season(journal).amend_rules(rules)


def left_behind(state: State, rules: HouseRules) -> list[str]:
    """Say what becomes of the packs and polls that use an item which those rules lack."""
    return list(_clearing(state, clear_away(state, rules)))


def _clearing(state: State, events: Sequence[ev.Event]) -> Iterator[str]:
    holders: dict[str, dict[str, None]] = {}
    for event in events:
        if isinstance(event, ev.ItemDiscarded):
            holders.setdefault(event.item, {})[state.tributes[event.tribute].name] = None
        elif isinstance(event, ev.PollOpened):
            was = state.today.polls[event.name].options
            lost = {f"“{was[key].item}”" for key in was if was[key] != event.options[key]}
            yield f"The poll “{event.name}” will no longer hand out {listed(sorted(lost))}."
    for item, names in holders.items():
        yield f"“{item}” will be taken from {listed(names)}, with no refund."


def touched(state: State, modifier: OwnModifier) -> dict[str, int]:
    """Return the entries that it gives on today's facts, or on Day 1's before then.

    A tribute with no training score yet is left out, if it reads that.
    """
    day = max(state.day, 1)
    with_it = state.rules_on(day).model_copy(update={"modifiers": (modifier,)})
    reads_score = "training_score" in (*modifier.when, modifier.per)
    off = state.on(day).protected if modifier.wheel == "death" else set()
    return {
        tribute.name: entries
        for tribute, s, _ in standings(replace(state, rules=[(0, with_it)]), day, state.living)
        if tribute.id not in off
        and not (reads_score and s.training_score is None)
        and (entries := int(own_entries(modifier, s)))
    }
