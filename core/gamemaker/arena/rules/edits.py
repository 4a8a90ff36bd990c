"""Changing one modifier, line or item. Each returns checked rules, with all else as it was."""

from collections.abc import Mapping
from typing import Any

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.own import BUILT_IN_ITEMS, OwnModifier
from gamemaker.arena.rules.own_checks import checked_items
from gamemaker.arena.rules.presets import ready_made_items, resolve_rules
from gamemaker.common.text import lower_case_text
from gamemaker.errors import RuleError

Values = Mapping[str, Any]


def stored(rules: HouseRules, modifier: OwnModifier) -> OwnModifier | None:
    """Return that modifier as these rules have it. It goes by its wheel and its name."""
    wanted = modifier.wheel, modifier.name
    return next((each for each in rules.modifiers if (each.wheel, each.name) == wanted), None)


def _place(rules: HouseRules, modifier: OwnModifier) -> int:
    if found := stored(rules, modifier):
        return rules.modifiers.index(found)
    raise RuleError(f"Someone else has removed or renamed “{modifier.name}”. Look at the list.")


def add_modifier(rules: HouseRules, values: Values) -> HouseRules:
    return resolve_rules({"modifiers": [*rules.modifiers, values]}, rules)


def change_modifier(rules: HouseRules, modifier: OwnModifier, changes: Values) -> HouseRules:
    modifiers = [each.model_dump() for each in rules.modifiers]
    modifiers[_place(rules, modifier)].update(changes)
    return resolve_rules({"modifiers": modifiers}, rules)


def remove_modifier(rules: HouseRules, modifier: OwnModifier) -> HouseRules:
    modifiers = list(rules.modifiers)
    del modifiers[_place(rules, modifier)]
    return resolve_rules({"modifiers": modifiers}, rules)


def move_modifier(rules: HouseRules, modifier: OwnModifier, step: int) -> HouseRules:
    """Swap it with the one before (-1) or after (1) it on its own wheel, if there is one."""
    modifiers, here = list(rules.modifiers), _place(rules, modifier)
    beyond = range(here + step, len(modifiers) if step > 0 else -1, step)
    there = next((n for n in beyond if modifiers[n].wheel == modifier.wheel), here)
    modifiers[here], modifiers[there] = modifiers[there], modifiers[here]
    return resolve_rules({"modifiers": modifiers}, rules)


def switch_lines(rules: HouseRules, on: Mapping[tuple[WheelKind, str], bool]) -> HouseRules:
    off = {f"{wheel}_lines_off": {*rules.lines_off(wheel)} for wheel, _ in on}
    for (wheel, line), wanted in on.items():
        (set.discard if wanted else set.add)(off[f"{wheel}_lines_off"], line)
    return resolve_rules({key: list(lines) for key, lines in off.items()}, rules)


def add_item(rules: HouseRules, name: str, values: Values) -> HouseRules:
    name = lower_case_text(name, "The item's name")
    if name in rules.catalogue:
        raise RuleError(f"There is already an item called “{name}”. Choose another name.")
    return change_item(rules, name, values)


def add_gear(
    rules: HouseRules, name: str, values: Values, wheel: WheelKind, entries: int
) -> HouseRules:
    """Add a weapon or armour: an item, and last of all a modifier for those who hold it."""
    rules = add_item(rules, name, values)
    line = {"name": name.strip().capitalize(), "wheel": wheel, "entries": entries}
    return add_modifier(rules, line | {"when": {"holds": name}})


def change_item(rules: HouseRules, name: str, values: Values) -> HouseRules:
    """A built-in item has only its price to change. Any other is kept whole under `items`."""
    if name in BUILT_IN_ITEMS:
        return resolve_rules({"prices": rules.prices | {name: values["price"]}}, rules)
    if checked_items({name: values})[name] == rules.catalogue.get(name):
        return rules
    changes = {"prices": _but(rules.prices, name), "items": {**rules.items, name: values}}
    return resolve_rules(changes, rules)


def is_removable(name: str) -> bool:
    return name not in BUILT_IN_ITEMS and name not in ready_made_items()


def asking_about(rules: HouseRules, name: str) -> list[OwnModifier]:
    return [each for each in rules.modifiers if name in each.packed]


def remove_item(rules: HouseRules, name: str) -> HouseRules:
    """The modifiers that ask about it go with it."""
    kept = [each for each in rules.modifiers if name not in each.packed]
    changes = {"prices": _but(rules.prices, name), "items": _but(rules.items, name)}
    return resolve_rules({**changes, "modifiers": kept}, rules)


def _but(values: Values, name: str) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key != name}
