"""The rule sheet: house rules, modifiers, items, and the order of a day."""

from gamemaker.arena.rules.house import HouseRules

__all__ = ["HouseRules"]
