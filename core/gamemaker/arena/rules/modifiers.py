"""The rule sheet: what puts a tribute on each wheel, and why.

The sums use only arithmetic, comparisons and `when`, so they also work on NumPy arrays.
"""

from collections.abc import Callable, Collection, Container, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from gamemaker.arena.lines import Line, WheelKind, total
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.own import OwnModifier
from gamemaker.arena.rules.own_lines import own_entries, own_reason
from gamemaker.arena.rules.standing import Count, Details, Standing, standings, when
from gamemaker.arena.state import State
from gamemaker.common.text import counted, signed


@dataclass(frozen=True)
class Column:
    """What a kind of line is stored as, and how it looks everywhere."""

    name: str
    label: str
    colour: str


@dataclass(frozen=True)
class Modifier(Column):
    entries: Callable[[Standing, HouseRules], Count]
    reason: Callable[[Standing, Details], str]
    house_rules: tuple[str, ...] = ()
    """Those that its entries read."""


def training(s: Standing, rules: HouseRules) -> Count:
    by_score = enumerate(rules.training, start=1)
    return sum(when(s.training_score == score, entries) for score, entries in by_score)


def alliance(s: Standing, rules: HouseRules) -> Count:
    alone = s.alliance_size == 1
    large = s.alliance_size >= rules.large_alliance_from
    small = (s.alliance_size > 1) & (s.alliance_size < rules.large_alliance_from)
    return (
        when(alone, rules.alone)
        + when(small, rules.small_alliance)
        + when(large, rules.large_alliance)
    )


def alliance_reason(s: Standing, details: Details) -> str:
    if s.alliance_size > 1:
        return f"in an alliance of {s.alliance_size}, {details.alliance}"
    return f"alone, the last of {details.alliance}" if details.alliance else "alone, with no allies"


def sponsors(s: Standing, rules: HouseRules) -> Count:
    step_up = rules.sponsors_high - (0 if rules.sponsor_tiers_stack else rules.sponsors_low)
    low, high = s.sponsors > rules.sponsors_low_over, s.sponsors > rules.sponsors_high_over
    return when(low, rules.sponsors_low) + when(high, step_up)


def choice(s: Standing, rules: HouseRules) -> Count:
    return when(s.wrong_answer | (s.no_answer & rules.no_answer_costs), rules.wrong_answer)


def choice_reason(s: Standing, details: Details) -> str:
    return f"wrong answer ({details.answer})" if s.wrong_answer else "no answer to the question"


def _going_without(days: Count, entries: int, grows: bool, rules: HouseRules) -> Count:
    days_charged = days - rules.days_without + 1 if grows else 1
    return when(days >= rules.days_without, days_charged * entries)


def untreated(s: Standing, rules: HouseRules) -> Count:
    return (
        s.mild_days * rules.untreated_mild
        + s.moderate_days * rules.untreated_moderate
        + s.severe_days * rules.untreated_severe
    )


def untreated_daily(severity: str, rules: HouseRules) -> int:
    return int(getattr(rules, f"untreated_{severity}"))


def untreated_reason(s: Standing, details: Details) -> str:
    return "; ".join(
        f"{w.severity} wound from Day {w.day}, untreated for {counted(s.day - w.day, 'day')}"
        for w in details.wounds
    )


def twists_reason(_: Standing, details: Details) -> str:
    if len(details.twists) == 1:
        return details.twists[0].name
    return "; ".join(f"{twist.name} ({signed(twist.entries)})" for twist in details.twists)


def top_up(entries: Count, least: int) -> Count:
    """Return what raises a total to the minimum. It is applied once, last."""
    # Through `when`, NumPy could not reuse the array, and the forecast would be a tenth slower.
    return (entries < least) * (least - entries)


INJURY_MODIFIERS = (
    Modifier(
        "alive",
        "Alive",
        "#6f7482",
        lambda s, rules: rules.injury_base,
        lambda s, _: "alive",
        ("injury_base",),
    ),
    Modifier(
        "unhurt_yesterday",
        "Unhurt yesterday",
        "#d9b45b",
        lambda s, rules: when(s.injured_yesterday == 0, when(s.day > 1, rules.unhurt_yesterday)),
        lambda s, _: "not hurt yesterday",
        ("unhurt_yesterday",),
    ),
)

DEATH_MODIFIERS = (
    Modifier(
        "alive", "Alive", "#6f7482", lambda s, rules: rules.alive, lambda s, _: "alive", ("alive",)
    ),
    Modifier(
        "cornucopia",
        "Cornucopia",
        "#d9b45b",
        lambda s, rules: when(s.cornucopia, rules.cornucopia),
        lambda s, _: "went to the Cornucopia",
        ("cornucopia",),
    ),
    Modifier(
        "training",
        "Training",
        "#5b7fb8",
        training,
        lambda s, _: f"training score {s.training_score}",
        ("training",),
    ),
    Modifier(
        "injured_yesterday",
        "Injured yesterday",
        "#d7a0c4",
        lambda s, rules: when(s.injured_yesterday, rules.injured_yesterday),
        lambda s, _: f"injured on Day {s.day - 1}",
        ("injured_yesterday",),
    ),
    Modifier(
        "alliance",
        "Alone or allied",
        "#4fa59a",
        alliance,
        alliance_reason,
        ("alone", "small_alliance", "large_alliance", "large_alliance_from"),
    ),
    Modifier(
        "sponsors",
        "Sponsors",
        "#9cc56b",
        sponsors,
        lambda s, _: counted(s.sponsors, "unspent sponsor"),
        (
            "sponsors_low_over",
            "sponsors_low",
            "sponsors_high_over",
            "sponsors_high",
            "sponsor_tiers_stack",
        ),
    ),
    Modifier(
        "choice", "Choice", "#9a86d6", choice, choice_reason, ("wrong_answer", "no_answer_costs")
    ),
    Modifier(
        "hunger",
        "Hunger",
        "#d98e48",
        lambda s, rules: _going_without(s.days_unfed, rules.hunger, rules.hunger_grows, rules),
        lambda s, _: f"no food for {counted(s.days_unfed, 'day')}",
        ("hunger", "hunger_grows", "days_without"),
    ),
    Modifier(
        "thirst",
        "Thirst",
        "#74c3e8",
        lambda s, rules: _going_without(s.days_dry, rules.thirst, rules.thirst_grows, rules),
        lambda s, _: f"no water for {counted(s.days_dry, 'day')}",
        ("thirst", "thirst_grows", "days_without"),
    ),
    Modifier(
        "untreated",
        "Untreated wounds",
        "#a95d92",
        untreated,
        untreated_reason,
        ("untreated_mild", "untreated_moderate", "untreated_severe"),
    ),
    Modifier(
        "fights",
        "Fights",
        "#a5805a",
        lambda s, rules: s.fights_lost * rules.fight_lost,
        lambda s, _: f"lost {counted(s.fights_lost, 'fight')}",
        ("fight_lost",),
    ),
    Modifier("twists", "Twists", "#e6dc8f", lambda s, rules: s.twist_entries, twists_reason),
)
MINIMUM = Column("minimum", "Minimum", "#ece8df")

MODIFIERS: dict[WheelKind, tuple[Modifier, ...]] = {
    "injury": INJURY_MODIFIERS,
    "death": DEATH_MODIFIERS,
}
COLUMNS: dict[WheelKind, dict[str, Column]] = {
    "injury": {each.name: each for each in INJURY_MODIFIERS},
    "death": {each.name: each for each in (*DEATH_MODIFIERS, MINIMUM)},
}


def built_in(wheel: WheelKind, rules: HouseRules) -> list[Modifier]:
    return [each for each in MODIFIERS[wheel] if each.name not in rules.lines_off(wheel)]


def own(wheel: WheelKind, rules: HouseRules) -> list[OwnModifier]:
    return [each for each in rules.modifiers if each.wheel == wheel and not each.off]


def fewest(wheel: WheelKind, rules: HouseRules) -> int:
    return rules.minimum if wheel == "death" else 1


def entries_on(wheel: WheelKind, s: Standing, rules: HouseRules) -> Count:
    """Return a tribute's total, without its reasons."""
    entries = lines_sum(wheel, s, rules)
    return entries + top_up(entries, fewest(wheel, rules))


def lines_sum(wheel: WheelKind, s: Standing, rules: HouseRules) -> Count:
    parts = chain(
        (each.entries(s, rules) for each in built_in(wheel, rules)),
        (own_entries(each, s) for each in own(wheel, rules)),
        [s.poll_entries] * (wheel == "death"),
    )
    # For the forecast: small arrays are summed apart, and each large one is let go once added.
    sums: dict[int, Count] = {}
    for part in parts:
        size = getattr(part, "size", 0)
        sums[size] = sums.pop(size) + part if size in sums else part
    return sum(sums.pop(size) for size in sorted(sums))


def wheel_lines(
    state: State,
    wheel: WheelKind,
    day: int,
    living: Collection[int],
    only: Container[int] | None = None,
) -> dict[int, tuple[Line, ...]]:
    """Work out the lines of each of the living, or `only` of some, from the facts of that day.

    A locked line that nothing here can work out again stands as it was stored.
    """
    facts, round_ = state.on(day), state.on(day).rounds[wheel]
    rules, locked = round_.rules or state.rules_on(day), round_.lines or {}
    known = {
        *COLUMNS[wheel],
        MINIMUM.name,
        *facts.polls,
        *(each.name for each in own(wheel, rules)),
    }
    found = {}
    # The protected are off the wheel, but still count in their alliances.
    off = facts.protected if wheel == "death" else set()
    present = dict.fromkeys([*living, *(off & {*round_.living})])
    for tribute, s, details in standings(state, day, present, only):
        if tribute.id not in off:
            stored = [line for line in locked.get(tribute.id, ()) if line.column not in known]
            found[tribute.id] = _topped_up(
                [*_lines(wheel, s, details, rules), *stored], fewest(wheel, rules)
            )
    return found


def _lines(wheel: WheelKind, s: Standing, details: Details, rules: HouseRules) -> Iterator[Line]:
    if details.wounds:
        # A wound that costs nothing is no reason for any entry.
        costly = [w for w in details.wounds if untreated_daily(w.severity, rules)]
        details = replace(details, wounds=costly)
    for each in built_in(wheel, rules):
        if entries := int(each.entries(s, rules)):
            yield Line(each.name, entries, each.reason(s, details))
    for modifier in own(wheel, rules):
        if entries := int(own_entries(modifier, s)):
            yield Line(modifier.name, entries, own_reason(modifier, s))
    if wheel == "death":
        yield from details.polls


def _topped_up(lines: list[Line], least: int) -> tuple[Line, ...]:
    if raised := top_up(total(lines), least):
        reason = f"nobody has fewer than {counted(least, 'entry', 'entries')}"
        lines.append(Line(MINIMUM.name, raised, reason))
    return tuple(lines)
