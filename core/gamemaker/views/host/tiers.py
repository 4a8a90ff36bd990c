"""Who is close to a sponsor tier, from either side."""

from gamemaker.arena.rules import HouseRules
from gamemaker.arena.state import State
from gamemaker.common.text import counted

NEAR = 5


def tiers_in_force(rules: HouseRules) -> list[int]:
    tiers = {rules.sponsors_low_over, rules.sponsors_high_over}
    return [] if "sponsors" in rules.death_lines_off else sorted(tiers)


def near_a_tier(state: State) -> list[str]:
    """Return a sentence for each, the closest first."""
    day = state.open_day
    rules, found = state.rules_on(day), []
    for tribute in () if state.victor else state.living.values():
        for tier in tiers_in_force(rules):
            short = tier + 1 - (held := tribute.sponsors(day))
            has = f"{tribute.name} has {held}"
            if 0 < short <= NEAR:
                found.append((short, f"{has}, and needs {short} more to be over {tier}."))
            elif -NEAR < short <= 0:
                losing = f"Spending {counted(1 - short, 'sponsor')} loses the tier over {tier}"
                found.append((NEAR + 1 - short, f"{has}. {losing}."))
    return [words for _, words in sorted(found, key=lambda each: each[0])]
