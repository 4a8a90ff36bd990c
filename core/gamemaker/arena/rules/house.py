"""The house rules: every number and switch of the arena, with its limits and its words."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, model_validator

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules.own import BUILT_IN_ITEMS, Item, OwnModifier
from gamemaker.common.limits import HIGHEST_SCORE, LARGEST_AMOUNT, MOST_ENTRIES, SIDES
from gamemaker.common.text import counted

PACE = "Pace"
INJURIES = "Injuries"
DEATH_WHEEL = "Death wheel"
ALLIANCES = "Alliances"
SPONSORS = "Sponsors"
NEEDS = "Food, water and wounds"
APPROVAL = "Approval"
YOUR_OWN = "Your own"

TABLES = {"deaths_by_roll": "death_dice", "injuries_by_roll": "injury_dice"}
"""Each table, with the dice whose totals it reads."""
Table = tuple[Annotated[StrictInt, Field(ge=0, le=MOST_ENTRIES)], ...]


def totals(dice: int) -> range:
    return range(dice, dice * SIDES + 1)


def _rule(group: str, title: str, **limits: Any) -> Any:
    return Field(title=title, json_schema_extra={"group": group}, **limits)


def _number(group: str, title: str, low: int = -MOST_ENTRIES, high: int = MOST_ENTRIES) -> Any:
    return _rule(group, title, ge=low, le=high)


class HouseRules(BaseModel):
    """A season's resolved rules. The values of the presets are in `gamemaker_data/rules`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    bloodbath_dice: StrictInt = _number(PACE, "Dice for the deaths of Day 1", 1, 10)
    death_dice: StrictInt = _number(PACE, "Dice for the deaths of later days", 1, 10)
    injury_dice: StrictInt = _number(PACE, "Dice for the number of injuries", 1, 10)
    deaths_by_roll: Annotated[Table, _rule(PACE, "Deaths for each roll, from Day 2")] = ()
    injuries_by_roll: Annotated[Table, _rule(PACE, "Injuries for each roll")] = ()
    deaths_one_in: StrictInt = _number(PACE, "At most one in this many dies a day (0: no cap)", 0)
    injuries_one_in: StrictInt = _number(
        PACE, "At most one in this many is hurt a day (0: no cap)", 0
    )
    finalists: StrictInt = _number(PACE, "Deaths pause at this many finalists (0: never)", 0)
    most_deaths: Annotated[
        StrictInt, _number(PACE, "Most deaths on a day's wheel (0: no cap)", 0)
    ] = 0
    most_injuries: Annotated[
        StrictInt, _number(PACE, "Most injuries on a day's wheel (0: no cap)", 0)
    ] = 0

    injury_base: StrictInt = _number(INJURIES, "Injury entries for being alive", 1)
    unhurt_yesterday: StrictInt = _number(INJURIES, "More for being unhurt yesterday", 0)
    fatal_run: StrictInt = _number(INJURIES, "Days hurt in a row that kill (0: never)", 0)
    moderate_from: StrictInt = _number(INJURIES, "Lowest roll for a moderate wound", 1, 7)
    severe_from: StrictInt = _number(INJURIES, "Lowest roll for a severe wound", 1, 7)
    fatal_injury_counts: StrictBool = _rule(INJURIES, "A fatal injury is one of the day's deaths")

    alive: StrictInt = _number(DEATH_WHEEL, "Entries for being alive")
    cornucopia: StrictInt = _number(DEATH_WHEEL, "For going to the Cornucopia")
    injured_yesterday: StrictInt = _number(DEATH_WHEEL, "For an injury yesterday")
    fight_lost: StrictInt = _number(DEATH_WHEEL, "For each fight lost")
    wrong_answer: StrictInt = _number(DEATH_WHEEL, "For a wrong answer")
    minimum: StrictInt = _number(DEATH_WHEEL, "Fewest entries that a tribute can have", 1)
    no_answer_costs: StrictBool = _rule(DEATH_WHEEL, "No answer costs as much as a wrong one")
    training: tuple[Annotated[StrictInt, Field(ge=-MOST_ENTRIES, le=MOST_ENTRIES)], ...] = _rule(
        DEATH_WHEEL,
        "Entries for training scores 1 to 12",
        min_length=HIGHEST_SCORE,
        max_length=HIGHEST_SCORE,
    )

    alone: StrictInt = _number(ALLIANCES, "Entries for being alone")
    small_alliance: StrictInt = _number(ALLIANCES, "For a small alliance")
    large_alliance: StrictInt = _number(ALLIANCES, "For a large alliance")
    large_alliance_from: StrictInt = _number(ALLIANCES, "Members that make it large", 2)

    sponsors_low_over: StrictInt = _number(SPONSORS, "First tier: more than", 0, LARGEST_AMOUNT)
    sponsors_low: StrictInt = _number(SPONSORS, "Entries in the first tier")
    sponsors_high_over: StrictInt = _number(SPONSORS, "Second tier: more than", 0, LARGEST_AMOUNT)
    sponsors_high: StrictInt = _number(SPONSORS, "Entries in the second tier")
    sponsor_tiers_stack: StrictBool = _rule(SPONSORS, "The second tier adds to the first")
    sponsors_per_fan: Annotated[
        StrictInt, _number(SPONSORS, "Comments of one fan that count in a day", 1)
    ] = 1
    prices: dict[str, Annotated[StrictInt, Field(ge=0, le=LARGEST_AMOUNT)]] = _rule(
        SPONSORS, "Gift prices, in sponsors for one use"
    )

    days_without: StrictInt = _number(NEEDS, "Days without food or water that cost entries", 1)
    hunger: StrictInt = _number(NEEDS, "Entries for hunger")
    thirst: StrictInt = _number(NEEDS, "Entries for thirst")
    untreated_mild: StrictInt = _number(NEEDS, "For each day of an untreated mild wound")
    untreated_moderate: StrictInt = _number(NEEDS, "For each day of a moderate one")
    untreated_severe: StrictInt = _number(NEEDS, "For each day of a severe one")
    hunger_grows: StrictBool = _rule(NEEDS, "Hunger grows every day")
    thirst_grows: StrictBool = _rule(NEEDS, "Thirst grows every day")
    foraging: StrictBool = _rule(NEEDS, "A tribute with an empty pack may forage")

    approval_sponsor: StrictInt = _number(APPROVAL, "Points for each new sponsor")
    approval_day: StrictInt = _number(APPROVAL, "For each day survived")
    approval_answer: StrictInt = _number(APPROVAL, "For a right answer")
    approval_cornucopia: StrictInt = _number(APPROVAL, "For braving the Cornucopia")
    approval_fight: StrictInt = _number(APPROVAL, "For each fight won")

    modifiers: Annotated[tuple[OwnModifier, ...], _rule(YOUR_OWN, "Your own modifiers")] = ()
    items: Annotated[dict[str, Item], _rule(YOUR_OWN, "Items")] = {}
    injury_lines_off: Annotated[tuple[str, ...], _rule(YOUR_OWN, "Injury lines switched off")] = ()
    death_lines_off: Annotated[tuple[str, ...], _rule(YOUR_OWN, "Death lines switched off")] = ()

    def lines_off(self, wheel: WheelKind) -> tuple[str, ...]:
        """Return the built-in lines of that wheel that are switched off."""
        return self.injury_lines_off if wheel == "injury" else self.death_lines_off

    @property
    def catalogue(self) -> dict[str, Item]:
        """Every item, the built-in ones first, with its price and what it serves as."""
        found = {name: Item(serves_as=(job,)) for name, job in BUILT_IN_ITEMS.items()} | self.items
        for name, price in self.prices.items():
            found[name] = Item(
                price=price, serves_as=found[name].serves_as if name in found else ()
            )
        return found

    @model_validator(mode="after")
    def _tiers_are_in_order(self) -> Self:
        for low, high in (
            ("sponsors_low_over", "sponsors_high_over"),
            ("moderate_from", "severe_from"),
        ):
            if getattr(self, low) > getattr(self, high):
                raise ValueError(
                    f"The house rules disagree: {label(low)} must not be above {label(high)}. "
                    "Change one of them."
                )
        return self

    @model_validator(mode="after")
    def _tables_fit_their_dice(self) -> Self:
        for key, thrown in TABLES.items():
            table, dice = getattr(self, key), getattr(self, thrown)
            if table and len(table) != len(possible := totals(dice)):
                raise ValueError(
                    f"The table {label(key)} has {counted(len(table), 'number')}, but "
                    f"{counted(dice, 'die has', 'dice have')} {len(possible)} totals. Give one "
                    f"for each total from {possible[0]} to {possible[-1]}, or none to use the "
                    "total itself."
                )
        if self.deaths_by_roll and not any(self.deaths_by_roll):
            raise ValueError(
                f"The table {label('deaths_by_roll')} has only zeros, so the Games might never "
                "end. Give at least one roll a death."
            )
        return self


def group_of(key: str) -> str:
    extra: Any = HouseRules.model_fields[key].json_schema_extra
    return str(extra["group"])


def label(key: str) -> str:
    """Return a house rule as its form shows it."""
    return f"“{HouseRules.model_fields[key].title}” ({group_of(key)})"
