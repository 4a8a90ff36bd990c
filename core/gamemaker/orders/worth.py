"""What a deed or an item is good for under one set of rules, so that no offer is idle."""

from collections.abc import Iterator

from gamemaker.arena import events as ev
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.items import REMEDIES
from gamemaker.arena.rules.modifiers import untreated_daily
from gamemaker.arena.rules.own import Job, OwnModifier
from gamemaker.arena.rules.own_words import modifier_in_words
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.common.text import listed, signed

_NEEDS: dict[ev.Need, tuple[str, str, str]] = {
    "food": ("hunger", "days_unfed", "One meal"),
    "water": ("thirst", "days_dry", "One drink"),
}


def _modifiers(rules: HouseRules, *facts: str, item: str = "") -> list[OwnModifier]:
    """Return the host's own that read any of those facts, or ask about that item."""
    in_force = (each for each in rules.modifiers if not each.off)
    return [each for each in in_force if {*facts} & {each.per, *each.when} or item in each.packed]


def _told(modifiers: list[OwnModifier]) -> list[str]:
    return [f"{each.name}: {modifier_in_words(each)}" for each in modifiers]


def _need_counts(rules: HouseRules, need: ev.Need) -> bool:
    line, fact, _ = _NEEDS[need]
    is_charged = getattr(rules, line) and line not in rules.lines_off("death")
    return bool(is_charged or _modifiers(rules, fact))


def wound_counts(rules: HouseRules, severity: ev.Severity) -> bool:
    """Whether treating it could ever change a wheel."""
    is_charged = "untreated" not in rules.lines_off("death") and untreated_daily(severity, rules)
    return bool(is_charged or _modifiers(rules, f"open_{severity}", f"treated_{severity}"))


def of_going_without(rules: HouseRules, need: ev.Need, *, foraged: bool) -> list[str]:
    if not _need_counts(rules, need):
        return [f"Under these rules, {need} changes no wheel."]
    free = ["Foraging is free, so going without saves nothing."] if foraged else []
    return _told(_modifiers(rules, _NEEDS[need][1])) or free


def of_the_cornucopia(rules: HouseRules, entries: int) -> list[str]:
    """Going adds those entries."""
    told = _told(_modifiers(rules, "cornucopia"))
    if points := rules.approval_cornucopia:
        counts = "That counts towards Fan Favourite, and changes no wheel."
        told.insert(0, f"Going earns {signed(points)} approval. {counts}")
    prize = "no supplies" if told or entries < 0 else "nothing"
    return [*told, f"It wins {prize}, unless the host offers a prize."]


def of_an_item(rules: HouseRules, name: str) -> list[str]:
    """Return each reason to have it. There is none for food, if foraging is free."""
    jobs = rules.catalogue[name].serves_as
    told = [*_of_jobs(rules, jobs), *_told(_modifiers(rules, item=name))]
    return told if told or jobs else ["No rule uses it, so what it does is up to the host."]


def _of_jobs(rules: HouseRules, jobs: tuple[Job, ...]) -> Iterator[str]:
    for need, (*_, words) in _NEEDS.items():
        if need in jobs and not rules.foraging and _need_counts(rules, need):
            yield f"{words}. Nobody can forage in these Games."
    treated = [
        severity
        for severity in SEVERITIES
        if wound_counts(rules, severity) and any({*jobs} & {*r.jobs} for r in REMEDIES[severity])
    ]
    if treated:
        yield f"Helps to treat a {listed(treated, 'or')} wound."
    if "safety" in jobs:
        yield "Use it to stay off one day's death wheel."
