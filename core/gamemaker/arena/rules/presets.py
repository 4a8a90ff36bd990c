"""Resolving house rules from a preset and changes to it."""

import difflib
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from gamemaker.arena.rules import HouseRules
from gamemaker.common.text import listed, required_text
from gamemaker.errors import RuleError

DEFAULT_PRESET = "as-written"
PRESETS = {DEFAULT_PRESET: "As written", "long-games": "Long Games"}


def preset_key(name: str) -> str | None:
    """Return the preset that a name such as 'Long Games' means, if any."""
    key = "-".join(name.lower().replace("_", " ").split())
    return key if key in PRESETS else None


@cache
def _preset_values(key: str) -> dict[str, Any]:
    return tomllib.loads((files("gamemaker_data") / "rules" / f"{key}.toml").read_text("utf-8"))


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
        named = {required_text(item, "A gift's name").lower(): prices[item] for item in prices}
        changes["prices"] = basics | named
    try:
        return HouseRules.model_validate(values | changes)
    except ValidationError as error:
        raise RuleError(_first_problem(error)) from None


def _known_preset(name: object) -> str:
    if key := preset_key(str(name)):
        return key
    raise RuleError(f"There is no preset called '{name}'. Choose {listed(PRESETS, 'or')}.")


def _refuse_unknown(key: str) -> None:
    if key not in HouseRules.model_fields:
        close = difflib.get_close_matches(key, HouseRules.model_fields, n=1)
        cure = f"Did you mean '{close[0]}'?" if close else "Remove it, or check its spelling."
        raise RuleError(f"There is no house rule called '{key}'. {cure}")


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    if not problem["loc"]:
        return f"The house rules disagree: {problem['ctx']['error']}. Change one of them."
    key = ".".join(str(part) for part in problem["loc"])
    cure = problem["msg"].replace("Input should", "It should")
    return f"The house rule '{key}' cannot be {problem['input']!r}. {cure}."
