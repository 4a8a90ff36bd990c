"""The rule sheet: what puts a tribute on each wheel, and why.

The sums use only arithmetic and comparisons, so they also work on NumPy arrays.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from gamemaker.arena.lines import Line, WheelKind, total
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.standing import Count, Standing, Story, standings
from gamemaker.arena.state import State
from gamemaker.common.text import counted, signed


@dataclass(frozen=True)
class Modifier:
    column: str
    label: str
    entries: Callable[[Standing, HouseRules], Count]
    reason: Callable[[Standing, Story], str]


def training(s: Standing, rules: HouseRules) -> Count:
    by_score = enumerate(rules.training, start=1)
    return sum((s.training_score == score) * entries for score, entries in by_score)


def alliance(s: Standing, rules: HouseRules) -> Count:
    alone = s.alliance_size == 1
    large = s.alliance_size >= rules.large_alliance_from
    small = (s.alliance_size > 1) & (s.alliance_size < rules.large_alliance_from)
    return alone * rules.alone + small * rules.small_alliance + large * rules.large_alliance


def alliance_reason(s: Standing, story: Story) -> str:
    if s.alliance_size > 1:
        return f"in an alliance of {s.alliance_size}, {story.alliance}"
    return f"alone, the last of {story.alliance}" if story.alliance else "alone, with no allies"


def sponsors(s: Standing, rules: HouseRules) -> Count:
    step_up = rules.sponsors_high - (0 if rules.sponsor_tiers_stack else rules.sponsors_low)
    low, high = s.sponsors > rules.sponsors_low_over, s.sponsors > rules.sponsors_high_over
    return low * rules.sponsors_low + high * step_up


def choice(s: Standing, rules: HouseRules) -> Count:
    return (s.wrong_answer | (s.no_answer & rules.no_answer_costs)) * rules.wrong_answer


def choice_reason(s: Standing, story: Story) -> str:
    return f"wrong answer ({story.answer})" if s.wrong_answer else "no answer to the question"


def hunger(s: Standing, rules: HouseRules) -> Count:
    return _days_charged(s.days_unfed, rules, rules.hunger_grows) * rules.hunger


def thirst(s: Standing, rules: HouseRules) -> Count:
    return _days_charged(s.days_dry, rules, rules.thirst_grows) * rules.thirst


def _days_charged(days: Count, rules: HouseRules, grows: bool) -> Count:
    too_long = days >= rules.days_without
    return too_long * (days - rules.days_without + 1) if grows else too_long


def untreated(s: Standing, rules: HouseRules) -> Count:
    return (
        s.mild_days * rules.untreated_mild
        + s.moderate_days * rules.untreated_moderate
        + s.severe_days * rules.untreated_severe
    )


def untreated_reason(s: Standing, story: Story) -> str:
    return "; ".join(
        f"{w.severity} wound from Day {w.day}, untreated for {counted(s.day - w.day, 'day')}"
        for w in story.wounds
    )


def twists_reason(_: Standing, story: Story) -> str:
    if len(story.twists) == 1:
        return story.twists[0].name
    return "; ".join(f"{twist.name} ({signed(twist.entries)})" for twist in story.twists)


def unhurt_yesterday(s: Standing, rules: HouseRules) -> Count:
    return (s.injured_yesterday == 0) * (rules.unhurt_yesterday * (s.day > 1))


def top_up(entries: Count, rules: HouseRules) -> Count:
    """Return what raises a total to the minimum. It is applied once, last."""
    return (entries < rules.minimum) * (rules.minimum - entries)


INJURY_MODIFIERS = (
    Modifier("alive", "Alive", lambda s, rules: rules.injury_base, lambda s, _: "alive"),
    Modifier(
        "unhurt_yesterday", "Unhurt yesterday", unhurt_yesterday, lambda s, _: "not hurt yesterday"
    ),
)

DEATH_MODIFIERS = (
    Modifier("alive", "Alive", lambda s, rules: rules.alive, lambda s, _: "alive"),
    Modifier(
        "cornucopia",
        "Cornucopia",
        lambda s, rules: s.cornucopia * rules.cornucopia,
        lambda s, _: "went to the Cornucopia",
    ),
    Modifier("training", "Training", training, lambda s, _: f"training score {s.training_score}"),
    Modifier(
        "injured_yesterday",
        "Injured yesterday",
        lambda s, rules: s.injured_yesterday * rules.injured_yesterday,
        lambda s, _: f"injured on Day {s.day - 1}",
    ),
    Modifier("alliance", "Alone or allied", alliance, alliance_reason),
    Modifier("sponsors", "Sponsors", sponsors, lambda s, _: counted(s.sponsors, "unspent sponsor")),
    Modifier("choice", "Choice", choice, choice_reason),
    Modifier(
        "hunger", "Hunger", hunger, lambda s, _: f"no food for {counted(s.days_unfed, 'day')}"
    ),
    Modifier("thirst", "Thirst", thirst, lambda s, _: f"no water for {counted(s.days_dry, 'day')}"),
    Modifier("untreated", "Untreated wounds", untreated, untreated_reason),
    Modifier(
        "fights",
        "Fights",
        lambda s, rules: s.fights_lost * rules.fight_lost,
        lambda s, _: f"lost {counted(s.fights_lost, 'fight')}",
    ),
    Modifier("twists", "Twists", lambda s, rules: s.twist_entries, twists_reason),
)

MODIFIERS: dict[WheelKind, tuple[Modifier, ...]] = {
    "injury": INJURY_MODIFIERS,
    "death": DEATH_MODIFIERS,
}
LABELS: dict[WheelKind, dict[str, str]] = {
    "injury": {each.column: each.label for each in INJURY_MODIFIERS},
    "death": {each.column: each.label for each in DEATH_MODIFIERS} | {"minimum": "Minimum"},
}


def injury_entries(s: Standing, rules: HouseRules) -> Count:
    return sum(modifier.entries(s, rules) for modifier in INJURY_MODIFIERS)


def death_entries(s: Standing, rules: HouseRules) -> Count:
    """Return a tribute's total on the death wheel, without its reasons."""
    entries = sum(modifier.entries(s, rules) for modifier in DEATH_MODIFIERS)
    return entries + top_up(entries, rules)


def wheel_lines(
    state: State, wheel: WheelKind, day: int, living: Collection[int]
) -> dict[int, tuple[Line, ...]]:
    """Work out each of those tributes' lines from the facts of that day."""
    rules = state.rules_on(day)
    return {
        tribute.id: _lines(wheel, standing, story, rules)
        for tribute, standing, story in standings(state, day, living)
    }


def _lines(wheel: WheelKind, s: Standing, story: Story, rules: HouseRules) -> tuple[Line, ...]:
    lines = tuple(
        Line(modifier.column, entries, modifier.reason(s, story))
        for modifier in MODIFIERS[wheel]
        if (entries := int(modifier.entries(s, rules)))
    )
    if wheel == "death" and (raised := top_up(total(lines), rules)):
        reason = f"nobody has fewer than {counted(rules.minimum, 'entry', 'entries')}"
        return (*lines, Line("minimum", raised, reason))
    return lines
