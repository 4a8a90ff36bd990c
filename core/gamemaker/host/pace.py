"""How long a season will last, and the tables for another length. These bring in pandas."""

from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.house import TABLES, totals
from gamemaker.common.text import counted
from gamemaker.stats.forecast.pace import CAPS, Pace

_ROWS = {"deaths_by_roll": "Deaths", "injuries_by_roll": "Injuries"}


def tables(pace: Pace, rules: HouseRules) -> dict[range, list[list[object]]]:
    """Return a titled row for each table, under the totals of its dice."""
    found: dict[range, list[list[object]]] = {}
    for key, thrown in TABLES.items():
        rolls = totals(getattr(rules, thrown))
        found.setdefault(rolls, []).append([_ROWS[key], *(pace.changes[key] or rolls)])
    return found


def the_rest_in_words(rules: HouseRules) -> str:
    has_caps = any(getattr(rules, cap) for cap in CAPS)
    lifted = " Your caps on deaths and injuries are lifted." if has_caps else ""
    return f"The deaths of Day 1 never use a table.{lifted}"


def outlook_in_words(pace: Pace) -> str:
    days = f"between Day {pace.earliest} and Day {pace.latest}"
    days = f"on Day {pace.latest}" if pace.earliest == pace.latest else days
    return (
        f"With {counted(pace.tributes, 'tribute')} alive, the Games end about "
        f"Day {round(pace.end_day)}: {days} at least 8 times in 10."
    )


def shortfall(pace: Pace) -> str:
    """Say why the wish cannot be met, unless the dice could well meet it anyway."""
    if not pace.miss or pace.earliest <= pace.wish <= pace.latest:
        return ""
    if pace.miss < 0:
        cure = "For longer Games, call quiet days or start with more tributes."
    else:
        cure = "For shorter Games, roll more dice on Day 1 or start with fewer tributes."
    return f"No table makes these Games last {counted(pace.wish, 'day')}. {cure}"
