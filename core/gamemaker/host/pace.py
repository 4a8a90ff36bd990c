"""How long a season will last, and the tables for another length. These bring in pandas."""

from gamemaker.arena.rules import HouseRules
from gamemaker.common.text import counted
from gamemaker.stats.forecast.pace import CAPS, Pace
from gamemaker.views.audience.rule_words import table_lines


def changes_in_words(pace: Pace, rules: HouseRules) -> list[str]:
    paced = rules.model_copy(update=pace.changes)
    lines = [*table_lines("death", paced), *table_lines("injury", paced)]
    lifted = ["Your caps on deaths and injuries are lifted."] * any(getattr(rules, c) for c in CAPS)
    return [*(lines or ["No tables: each roll counts as it shows."]), *lifted]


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
