"""Resolving house rules from a preset and changes to it."""

import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, get_args

from pydantic import ValidationError

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.house import TABLES, label
from gamemaker.arena.rules.own_checks import (
    checked_items,
    checked_lines_off,
    checked_modifiers,
    refuse_a_misplaced_rule,
    require_distinct_names,
)
from gamemaker.common.arguments import shown
from gamemaker.common.limits import HIGHEST_SCORE, LONGEST_NAME, MOST_ITEMS
from gamemaker.common.text import listed, lower_case_text, nearest
from gamemaker.errors import RuleError

DEFAULT_PRESET = "as-written"
PRESETS = {DEFAULT_PRESET: "As written", "long-games": "Long Games", "two-weeks": "Two Weeks"}

_NOT_YET_CHECKED: dict[str, Any] = dict.fromkeys(
    ["modifiers", "injury_lines_off", "death_lines_off"], ()
)
_ONE_A_SCORE = f"Give a list of {HIGHEST_SCORE} whole numbers, one for each score"
_CURES = {
    "greater_than_equal": "Make it {ge:,} or more",
    "less_than_equal": "Make it {le:,} or less",
    "bool_type": "Make it true or false",
    "dict_type": "Give each gift its price, as in: food = 3",
    **dict.fromkeys(("tuple_type", "too_short", "too_long"), _ONE_A_SCORE),
}


def preset_key(name: str) -> str | None:
    """Return the preset that a name such as 'Long Games' means, if any."""
    key = "-".join(name.lower().replace("_", " ").split())
    return key if key in PRESETS else None


@cache
def _preset_values(key: str) -> dict[str, Any]:
    return tomllib.loads((files("gamemaker_data") / "rules" / f"{key}.toml").read_text("utf-8"))


def ready_made_items() -> Collection[str]:
    return [*_preset_values(DEFAULT_PRESET)["items"]]


def preset_name(rules: HouseRules) -> str | None:
    """Return the preset that these rules are. A season may be older than its ready-made items."""
    for key, title in PRESETS.items():
        preset = resolve_rules({"preset": key})
        if rules.model_copy(update={"items": preset.items | rules.items}) == preset:
            return title
    return None


def resolve_rules(changes: Mapping[str, Any], base: HouseRules | None = None) -> HouseRules:
    """Return the rules of `changes["preset"]`, or else of `base`, with the changes made."""
    changes = dict(changes)
    written = _preset_values(DEFAULT_PRESET)
    values = written if base is None else base.model_dump()
    if "preset" in changes:
        values = {**written, **_preset_values(_known_preset(changes.pop("preset")))}
    for key in changes:
        _refuse_unknown(str(key))
    if isinstance(prices := changes.get("prices"), Mapping):
        # The rules name the six basic items, so they stay in every catalogue.
        basics = {item: values["prices"][item] for item in written["prices"]}
        changes["prices"] = basics | _named_prices(prices, [*values["prices"], *changes])
    if "items" in changes:
        shipped = {
            item: values["items"][item] for item in values["items"] if item in written["items"]
        }
        changes["items"] = checked_items(shipped) | checked_items(changes["items"])
    try:
        rules = HouseRules.model_validate(values | changes | _NOT_YET_CHECKED)
    except ValidationError as error:
        raise RuleError(_first_problem(error)) from None
    return _with_own_lines(rules, _NOT_YET_CHECKED | values | changes)


def _named_prices(prices: Mapping[Any, Any], meant: Collection[str]) -> dict[str, Any]:
    """A gift may have a rule's name if it is already sold, or if that rule has its own line."""
    if len(prices) > MOST_ITEMS:
        raise RuleError(f"The catalogue has {len(prices):,} prices. Keep at most {MOST_ITEMS}.")
    for item in prices.keys() - {*meant}:
        refuse_a_misplaced_rule(item, "[prices]")
    return {lower_case_text(item, "A gift's name"): prices[item] for item in prices}


def _with_own_lines(rules: HouseRules, values: Mapping[str, Any]) -> HouseRules:
    own = {
        f"{wheel}_lines_off": checked_lines_off(values[f"{wheel}_lines_off"], wheel)
        for wheel in get_args(WheelKind)
    }
    modifiers = checked_modifiers(values["modifiers"], rules.catalogue)
    rules = rules.model_copy(update={**own, "modifiers": modifiers})
    require_distinct_names(rules)
    return rules


def _known_preset(name: object) -> str:
    if key := preset_key(str(name)):
        return key
    raise RuleError(f"There is no preset called '{name}'. Choose {listed(PRESETS.values(), 'or')}.")


def _refuse_unknown(key: str) -> None:
    if key not in HouseRules.model_fields:
        close = nearest(key, HouseRules.model_fields)
        cure = f"Did you mean '{close}'?" if close else "Remove it, or check its spelling."
        raise RuleError(f"There is no house rule called '{key[:LONGEST_NAME]}'. {cure}")


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    if not problem["loc"]:
        return str(problem["ctx"]["error"])
    key, *within = problem["loc"]
    what = f"The house rule {label(str(key))}"
    if within and key == "prices":
        what = f"The price of {within[0]}"
    elif within and key in TABLES:
        what = f"Number {int(within[0]) + 1} in the table {label(str(key))}"
    elif within:
        what = f"The entries for training score {int(within[0]) + 1}"
    cure = _CURES.get(problem["type"], "Give a whole number").format_map(problem.get("ctx", {}))
    if key in TABLES and not within:
        cure = "Give a list with a whole number for each total, as in: [0, 1, 1, 1, 2, 2]"
    return f"{what} cannot be {shown(problem['input'])}. {cure}."
