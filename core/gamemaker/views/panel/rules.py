"""House rules, as their form shows them."""

from tomli_w import dumps as toml_text

from gamemaker.arena.rules.presets import PRESETS

__all__ = ["PRESETS", "toml_text"]
