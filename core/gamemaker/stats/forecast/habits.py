"""What a forecast assumes that players will do."""

from dataclasses import dataclass, field, fields
from numbers import Real
from typing import Any

from gamemaker.errors import RuleError


def _habit(chance: float, words: str) -> Any:
    return field(default=chance, metadata={"words": words})


@dataclass(frozen=True, kw_only=True)
class Habits:
    """Each is a chance from 0 to 1, the same for everyone. What is already reported stands.

    Every day has a question. Sponsors, alliances and scheduled twists stay as they are, and there
    are no new fights or withdrawals.
    """

    eats: float = _habit(0.8, "Eats on a given day")
    drinks: float = _habit(0.85, "Drinks on a given day")
    answers_right: float = _habit(0.6, "Answers right")
    treats: float = _habit(0.5, "Treats their open wounds on a given day")
    cornucopia: float = _habit(0.4, "Runs for the Cornucopia")

    def __post_init__(self) -> None:
        for each in fields(self):
            chance = getattr(self, each.name)
            if isinstance(chance, bool) or not (
                isinstance(chance, Real) and 0 <= float(chance) <= 1
            ):
                raise RuleError(f"'{each.name}' cannot be {chance!r}. Give a chance from 0 to 1.")
