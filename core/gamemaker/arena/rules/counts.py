"""What the dice mean: how many spins, how bad a wound. Like the modifiers, these take arrays."""

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.standing import Count, when


def dice_thrown(wheel: WheelKind, day: int, rules: HouseRules) -> int:
    if wheel == "injury":
        return rules.injury_dice
    return rules.bloodbath_dice if day == 1 else rules.death_dice


def table_of(wheel: WheelKind, day: int, rules: HouseRules) -> tuple[int, ...]:
    """The Bloodbath has none."""
    if wheel == "injury":
        return rules.injuries_by_roll
    return () if day == 1 else rules.deaths_by_roll


def called_for(rolled: Count, wheel: WheelKind, day: int, rules: HouseRules) -> Count:
    """Return the spins that a total calls for, before any cap."""
    if not (table := table_of(wheel, day, rules)):
        return rolled
    by_total = enumerate(table, start=dice_thrown(wheel, day, rules))
    return sum(when(rolled == total, spins) for total, spins in by_total)


def injury_count(called: Count, living: Count, rules: HouseRules) -> Count:
    return _least(called, _cap(living, rules.injuries_one_in, rules.most_injuries))


def death_count(
    called: Count, living: Count, died_of_injuries: Count, survivors: Count, rules: HouseRules
) -> Count:
    wanted = _least(called, _cap(living, rules.deaths_one_in, rules.most_deaths))
    wanted = wanted - when(rules.fatal_injury_counts, died_of_injuries)
    return _most(_least(wanted, living - survivors), 0)


def survivors_spared(living_at_dawn: Count, rules: HouseRules) -> Count:
    """Return how many the day's deaths must leave: the finalists, until a day ends with them."""
    return _most(when(living_at_dawn > rules.finalists, rules.finalists), 1)


def severity_rank(die: Count, rules: HouseRules) -> Count:
    """Return an index into `SEVERITIES`."""
    return when(die >= rules.moderate_from, 1) + when(die >= rules.severe_from, 1)


def is_fatal(days_hurt_in_a_row: Count, rules: HouseRules) -> Count:
    return (days_hurt_in_a_row >= rules.fatal_run) & (rules.fatal_run > 0)


def _cap(living: Count, one_in: int, most: int) -> Count:
    share = _most(living // one_in, 1) if one_in else living
    return _least(share, most) if most else share


def _least(a: Count, b: Count) -> Count:
    return a + when(b < a, b - a)


def _most(a: Count, b: Count) -> Count:
    return a + when(b > a, b - a)
