"""House rules, as their form shows them."""

import tomli_w

from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.presets import PRESETS

__all__ = ["PRESETS", "rules_file"]


def rules_file(rules: HouseRules) -> str:
    return tomli_w.dumps(rules.model_dump(exclude_none=True))
