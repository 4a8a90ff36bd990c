"""A host's own modifiers and items, as they are stored, and the facts that a modifier can read."""

from functools import cached_property
from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, StrictBool, StrictInt

from gamemaker.arena.lines import WheelKind
from gamemaker.common.limits import HIGHEST_SCORE, LOWEST_SCORE, MOST_TRIBUTES

Job = Literal["food", "water", "bandage", "sterile gauze", "balm", "safety"]
JOBS: tuple[Job, ...] = get_args(Job)
BUILT_IN_ITEMS: dict[str, Job] = {
    "food": "food",
    "water": "water",
    "bandage": "bandage",
    "sterile gauze": "sterile gauze",
    "burn balm": "balm",
    "healing balm": "balm",
}
ABOUT_AN_ITEM = ("holds", "lacks")
MOST_COUNTED = 10_000
"""`per` counts no further, which keeps a wheel's total within what a receipt can state."""


class Fact(NamedTuple):
    """`each` follows "for each". A fact that is only ever yes or no has words for both."""

    title: str
    each: str
    yes: str = ""
    no: str = ""
    lowest: int = 0
    highest: int | None = None
    first_day: int = 1
    """Before this day it is always 0."""
    last_day: int | None = None
    """And so it is after this one."""
    follows_orders: bool = False
    """A player's own orders can change it that same day."""
    secret: bool = False
    """The injury wheel is public while orders are open, so it may not read this."""


def _wounds(state: str, today: str, first_day: int) -> dict[str, Fact]:
    return {
        f"{state}_{severity}": Fact(
            f"{state.capitalize()} {severity} wounds{today}",
            f"{severity} wound {'still open' if state == 'open' else 'treated today'}",
            first_day=first_day,
            follows_orders=True,
        )
        for severity in ("mild", "moderate", "severe")
    }


FACTS = {
    "day": Fact("The day", "day of the Games", lowest=1),
    "training_score": Fact(
        "Training score", "point of training score", lowest=LOWEST_SCORE, highest=HIGHEST_SCORE
    ),
    "alliance_size": Fact(
        "Alliance size", "member of their alliance", lowest=1, highest=MOST_TRIBUTES
    ),
    "sponsors": Fact("Unspent sponsors", "unspent sponsor", follows_orders=True),
    "cornucopia": Fact(
        "The Cornucopia",
        "run to the Cornucopia",
        "they went to the Cornucopia today",
        "they did not go to the Cornucopia today",
        highest=1,
        last_day=1,
        follows_orders=True,
    ),
    "wrong_answer": Fact(
        "A wrong answer",
        "wrong answer",
        "they gave a wrong answer",
        "they gave no wrong answer",
        highest=1,
        secret=True,
    ),
    "no_answer": Fact(
        "No answer",
        "missing answer",
        "they gave no answer",
        "their answer is not missing",
        highest=1,
        secret=True,
    ),
    "days_unfed": Fact("Days without food", "day without food", follows_orders=True),
    "days_dry": Fact("Days without water", "day without water", follows_orders=True),
    "injured_yesterday": Fact(
        "Injured yesterday",
        "injury yesterday",
        "they were injured yesterday",
        "they were not injured yesterday",
        highest=1,
        first_day=2,
    ),
    **_wounds("open", "", 2),
    **_wounds("treated", " today", 1),
    "fights_won": Fact("Fights won today", "fight won"),
    "fights_lost": Fact("Fights lost today", "fight lost"),
}


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Range(_Data):
    at_least: StrictInt | None = None
    at_most: StrictInt | None = None


Condition = StrictBool | StrictInt | Range


def bounds(condition: Condition) -> tuple[int | None, int | None]:
    """Return the least and the most that a fact may be, both inclusive."""
    if isinstance(condition, Range):
        return condition.at_least, condition.at_most
    return (1, None) if condition is True else (int(condition), int(condition))


class OwnModifier(_Data):
    name: str
    wheel: WheelKind
    entries: StrictInt
    when: dict[str, Condition | str] = {}
    """By fact, or by "holds" or "lacks" with an item's name."""
    per: str | None = None
    off: StrictBool = False

    @cached_property
    def limits(self) -> dict[str, tuple[int | None, int | None]]:
        return {fact: bounds(c) for fact, c in self.when.items() if not isinstance(c, str)}

    @cached_property
    def packed(self) -> dict[str, bool]:
        """Each item that it asks about, with whether that must be in the pack."""
        return {item: key == "holds" for key, item in self.when.items() if isinstance(item, str)}


class Item(_Data):
    price: StrictInt | None = None
    """For one use. With none, it can only be given."""
    serves_as: tuple[Job, ...] = ()
