"""House rules, as their form shows them."""

from gamemaker.arena.rules.presets import PRESETS
from gamemaker.files.toml import toml_text

__all__ = ["PRESETS", "toml_text"]
