"""House rules, as their editors show and change them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import get_args

from gamemaker.arena import events as ev
from gamemaker.arena.decide.amendments import clear_away
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules, edits
from gamemaker.arena.rules.columns import colour_of
from gamemaker.arena.rules.house import group_of
from gamemaker.arena.rules.modifiers import MODIFIERS
from gamemaker.arena.rules.own import BUILT_IN_ITEMS, FACTS, Item, Job, OwnModifier
from gamemaker.arena.rules.own_checks import checked_modifier
from gamemaker.arena.rules.own_lines import own_entries
from gamemaker.arena.rules.own_words import modifier_in_words
from gamemaker.arena.rules.presets import PRESETS, preset_name
from gamemaker.arena.rules.standing import standings
from gamemaker.common.text import listed
from gamemaker.errors import RuleError
from gamemaker.files.rules_file import rules_file
from gamemaker.season.reading import SeasonReader
from gamemaker.season.season import Season

__all__ = [
    "BUILT_IN_ITEMS",
    "FACTS",
    "JOBS",
    "MODIFIERS",
    "PRESETS",
    "Item",
    "OwnModifier",
    "WheelKind",
    "amend",
    "checked_modifier",
    "colour_of",
    "edits",
    "group_of",
    "is_locked",
    "left_behind",
    "modifier_in_words",
    "preset_name",
    "rules_file",
    "touched",
]

JOBS: tuple[Job, ...] = get_args(Job)


def amend(
    season: Season, edit: Callable[[HouseRules], HouseRules], warned: Sequence[str] = ()
) -> None:
    """Edit the rules as they are at this moment, and clear away what the host was `warned` of."""
    with season.together():
        rules = edit(season.rules)
        if not {*left_behind(season, rules)} <= {*warned}:
            raise RuleError("An item's use has changed since that warning. Look at it again.")
        season._journal.command(clear_away, rules)
        season.amend_rules(rules)


def left_behind(shown: SeasonReader, rules: HouseRules) -> list[str]:
    """Say what becomes of the packs and polls that use an item which those rules lack."""
    return list(_clearing(shown, clear_away(shown._state, rules)))


def _clearing(shown: SeasonReader, events: Sequence[ev.Event]) -> Iterator[str]:
    holders: dict[str, dict[str, None]] = {}
    for event in events:
        if isinstance(event, ev.ItemDiscarded):
            holders.setdefault(event.item, {})[shown._state.tributes[event.tribute].name] = None
        elif isinstance(event, ev.PollOpened):
            was = shown._state.today.polls[event.name].options
            lost = {f"“{was[key].item}”" for key in was if was[key] != event.options[key]}
            yield f"The poll “{event.name}” will no longer hand out {listed(sorted(lost))}."
    for item, names in holders.items():
        yield f"“{item}” will be taken from {listed(names)}, with no refund."


def is_locked(shown: SeasonReader, wheel: WheelKind) -> bool:
    return shown._state.today.rounds[wheel].lines is not None


def touched(shown: SeasonReader, modifier: OwnModifier) -> dict[str, int]:
    """Return the entries that it gives on today's facts, or on Day 1's before then.

    A tribute with no training score yet is left out, if it reads that.
    """
    state, day = shown._state, max(shown.day, 1)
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
