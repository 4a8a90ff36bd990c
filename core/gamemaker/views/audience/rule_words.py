"""One version of the house rules, in plain words."""

from collections.abc import Callable, Iterator
from itertools import groupby

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.counts import dice_thrown, severity_rank, table_of
from gamemaker.arena.rules.items import REMEDIES, remedies_in_words
from gamemaker.arena.rules.modifiers import built_in, fewest, own, untreated_daily
from gamemaker.arena.rules.own import Item
from gamemaker.arena.rules.own_words import item_in_words, modifier_in_words
from gamemaker.arena.rules.secrecy import reads_orders
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.common.limits import SIDES
from gamemaker.common.text import counted, listed, signed
from gamemaker.views.narration import spins_in_words

Sections = dict[str, list[str]]
_Parts = list[tuple[int, str]]
"""A line's amounts, each with when it is given."""


def rules_in_words(rules: HouseRules) -> Sections:
    return {
        "Each day": list(_pace(rules)),
        "The injury wheel": list(_wheel("injury", rules)),
        "Wounds": list(_wounds(rules)),
        "The death wheel": list(_wheel("death", rules)),
        "Items": list(_items(rules)),
        "Approval": _amounts(_approval(rules)),
    }


def sponsor_tiers(rules: HouseRules) -> list[str]:
    return [] if "sponsors" in rules.lines_off("death") else _amounts(_sponsors(rules))


def fans_limit(rules: HouseRules, within: str = "a day") -> str:
    often = "once" if rules.sponsors_per_fan == 1 else f"{rules.sponsors_per_fan:,} times"
    return f"Each fan can sponsor {often} {within}."


def _pace(rules: HouseRules) -> Iterator[str]:
    def dice(count: int) -> str:
        return counted(count, "die", "dice")

    yield f"The number of injuries is rolled on {dice(rules.injury_dice)}."
    yield from _table("injury", rules)
    yield (
        f"The number of deaths is rolled on {dice(rules.bloodbath_dice)} on Day 1, "
        f"and on {dice(rules.death_dice)} after that."
    )
    yield from _table("death", rules)
    for does, most, one_in in (
        ("injury wheel hurts", rules.most_injuries, rules.injuries_one_in),
        ("death wheel takes", rules.most_deaths, rules.deaths_one_in),
    ):
        if most:
            yield f"The {does} at most {counted(most, 'tribute')} a day."
        if one_in:
            yield f"The {does} at most one in {one_in} of the living, or one if that is more."
    if rules.finalists > 1:
        yield f"A day's deaths pause when they first leave {rules.finalists} finalists."


def _table(wheel: WheelKind, rules: HouseRules) -> Iterator[str]:
    by_total = enumerate(table_of(wheel, 2, rules), start=dice_thrown(wheel, 2, rules))
    roll = "An injury roll" if wheel == "injury" else "From Day 2, a death roll"
    for spins, run in groupby(by_total, lambda pair: pair[1]):
        low, *rest = (total for total, _ in run)
        up_to = f" {'to' if rest[1:] else 'or'} {rest[-1]}" if rest else ""
        yield f"{roll} of {low}{up_to} means {spins_in_words(spins, wheel)}."


def _wounds(rules: HouseRules) -> Iterator[str]:
    for rank, faces in groupby(range(1, SIDES + 1), lambda face: severity_rank(face, rules)):
        severity = SEVERITIES[rank]
        needs = remedies_in_words(REMEDIES[severity])
        yield f"A roll of {listed(map(str, faces), 'or')} is a {severity} wound. It needs {needs}."
    if rules.fatal_run:
        how = "counts" if rules.fatal_injury_counts else "does not count"
        yield f"Being hurt {counted(rules.fatal_run, 'day')} in a row kills."
        yield f"Such a death {how} as one of the day's deaths."


def _items(rules: HouseRules) -> Iterator[str]:
    for name, item in rules.catalogue.items():
        told = Item(price=item.price) if item.serves_as == (name,) else item
        yield f"{name[0].upper()}{name[1:]}: {item_in_words(told).lower()}."
    if any("safety" in item.serves_as for item in rules.items.values()):
        yield "Using an item that serves as safety keeps a tribute off that day's death wheel."
    yield f"A tribute with an empty pack {'may' if rules.foraging else 'may not'} forage."
    yield fans_limit(rules)


def _approval(rules: HouseRules) -> _Parts:
    return [
        (rules.approval_sponsor, "for each new sponsor"),
        (rules.approval_day, "for each day survived"),
        (rules.approval_answer, "for a right answer"),
        (rules.approval_cornucopia, "for braving the Cornucopia"),
        (rules.approval_fight, "for each fight won"),
    ]


def _wheel(wheel: WheelKind, rules: HouseRules) -> Iterator[str]:
    for line in built_in(wheel, rules):
        yield from _amounts(_LINES[wheel][line.name](rules))
    for each in own(wheel, rules):
        yield f"{each.name}: {modifier_in_words(each).removeprefix(f'On the {wheel} wheel, ')}"
    if wheel == "injury" and (telling := [m.name for m in own(wheel, rules) if reads_orders(m)]):
        when = f"On a day when orders can change {listed(telling, 'or')}"
        yield f"{when}, they close as this wheel is locked."
    yield f"Nobody on it has fewer than {counted(fewest(wheel, rules), 'entry', 'entries')}."


def _amounts(parts: _Parts) -> list[str]:
    return [f"{signed(amount)} {when}." for amount, when in parts if amount]


def _training(rules: HouseRules) -> _Parts:
    parts = []
    for entries, run in groupby(enumerate(rules.training, start=1), lambda pair: pair[1]):
        low, *rest = (score for score, _ in run)
        parts.append((entries, f"for a training score of {low}{f' to {rest[-1]}' if rest else ''}"))
    return parts


def _alliance(rules: HouseRules) -> _Parts:
    large = rules.large_alliance_from
    return [
        (rules.alone, "for being alone"),
        ((rules.small_alliance if large > 2 else 0), f"in an alliance of fewer than {large}"),
        (rules.large_alliance, f"in an alliance of {large} or more"),
    ]


def _sponsors(rules: HouseRules) -> _Parts:
    high = rules.sponsors_high + rules.sponsors_low * rules.sponsor_tiers_stack
    low_over, high_over = rules.sponsors_low_over, rules.sponsors_high_over
    return [
        (
            (rules.sponsors_low if low_over < high_over else 0),
            f"with {low_over + 1:,} to {high_over:,} unspent sponsors",
        ),
        (high, f"with more than {counted(high_over, 'unspent sponsor')}"),
    ]


def _going_without(need: str, entries: int, grows: bool, rules: HouseRules) -> _Parts:
    days = counted(rules.days_without, "day")
    return [
        (
            entries,
            f"after {days} without {need}" + (", and again for each day more" if grows else ""),
        )
    ]


_LINES: dict[WheelKind, dict[str, Callable[[HouseRules], _Parts]]] = {
    "injury": {
        "alive": lambda r: [(r.injury_base, "for being alive")],
        "unhurt_yesterday": lambda r: [(r.unhurt_yesterday, "for being unhurt yesterday")],
    },
    "death": {
        "alive": lambda r: [(r.alive, "for being alive")],
        "cornucopia": lambda r: [(r.cornucopia, "on Day 1, for going to the Cornucopia")],
        "training": _training,
        "injured_yesterday": lambda r: [(r.injured_yesterday, "for an injury yesterday")],
        "alliance": _alliance,
        "sponsors": _sponsors,
        "choice": lambda r: [
            (r.wrong_answer, "for a wrong answer" + (", or none" if r.no_answer_costs else ""))
        ],
        "hunger": lambda r: _going_without("food", r.hunger, r.hunger_grows, r),
        "thirst": lambda r: _going_without("water", r.thirst, r.thirst_grows, r),
        "untreated": lambda r: [
            (untreated_daily(each, r), f"for each day that a {each} wound goes untreated")
            for each in SEVERITIES
        ],
        "fights": lambda r: [(r.fight_lost, "for each fight lost today")],
        # A twist is no standing rule: the host sets each one's entries.
        "twists": lambda r: [],
    },
}
