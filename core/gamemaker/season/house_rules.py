"""House rules from whatever a caller has: a preset's name, a TOML file or a dict."""

import os
from collections.abc import Mapping
from typing import Any

from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.presets import preset_key, resolve_rules
from gamemaker.common.arguments import public_call
from gamemaker.errors import InputError, RuleError
from gamemaker.files.toml import read_toml

RulesSource = HouseRules | Mapping[str, Any] | str | os.PathLike[str] | bytes | None


@public_call
def house_rules(rules: RulesSource = None, *, base: HouseRules | None = None) -> HouseRules:
    """Return validated rules. What is left out comes from `base`, or from the rules as written."""
    if isinstance(rules, HouseRules):
        return resolve_rules(rules.model_dump())
    if rules is None or isinstance(rules, Mapping):
        return resolve_rules(rules or {}, base)
    if isinstance(rules, str) and (preset_key(rules) or not _looks_like_a_file(rules)):
        return resolve_rules({"preset": rules})
    try:
        return resolve_rules(read_toml(rules, "rules file"), base)
    except RuleError as error:
        raise InputError(str(error)) from None


def _looks_like_a_file(name: str) -> bool:
    return any(mark in name for mark in "./\\")
