"""What items serve as and cost, and what each wound needs from a pack."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from gamemaker.arena import events as ev
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.own import BUILT_IN_ITEMS, Job
from gamemaker.arena.state import State
from gamemaker.arena.tribute import SEVERITIES, Tribute, Wound

FEAST = "The feast"


@dataclass(frozen=True)
class Remedy:
    """Uses of anything that does one of these jobs."""

    jobs: tuple[Job, ...]
    uses: int = 1

    def __str__(self) -> str:
        built_in = (item for item, job in BUILT_IN_ITEMS.items() if job in self.jobs)
        return f"{self.uses} × {' or '.join(built_in)}"


_DRESSING = Remedy(("bandage", "sterile gauze"))
REMEDIES: dict[ev.Severity, tuple[Remedy, ...]] = {
    "mild": (_DRESSING,),
    "moderate": (Remedy(("balm",)), _DRESSING),
    "severe": (Remedy(("balm",), uses=2), Remedy(("sterile gauze",))),
}


def serving_as(rules: HouseRules, *jobs: Job) -> list[str]:
    """Return what does any of those jobs: the built-in items, then those that do least else."""
    own = [name for name, item in rules.items.items() if {*jobs} & {*item.serves_as}]
    own.sort(key=lambda name: len(rules.items[name].serves_as))
    return [*(name for name, job in BUILT_IN_ITEMS.items() if job in jobs), *own]


def price_of(rules: HouseRules, item: str) -> int | None:
    return rules.prices.get(item, rules.items[item].price if item in rules.items else None)


def cheapest(rules: HouseRules, *jobs: Job) -> tuple[str, int]:
    """Every job but safety has a built-in item, which always has a price."""
    prices = {name: price_of(rules, name) for name in serving_as(rules, *jobs)}
    return min(((name, n) for name, n in prices.items() if n is not None), key=lambda each: each[1])


def remedies_in_words(remedies: Iterable[Remedy]) -> str:
    return ", plus ".join(map(str, remedies))


def wounds_by_urgency(tribute: Tribute, day: int) -> list[Wound]:
    return sorted(tribute.open_wounds(day), key=lambda w: (-SEVERITIES.index(w.severity), w.day))


def dressing(
    severity: ev.Severity, pack: Counter[str], rules: HouseRules
) -> tuple[dict[str, int], list[Remedy]]:
    """Return what a treatment would take from the pack, and what the pack lacks."""
    used: Counter[str] = Counter()
    missing, remedies = [], REMEDIES[severity]
    for remedy in remedies:
        wanted = remedy.uses
        # What could also dress the wound is kept for that, if anything else will do.
        later = serving_as(rules, *remedies[-1].jobs) if remedy is not remedies[-1] else []
        for item in sorted(serving_as(rules, *remedy.jobs), key=later.__contains__):
            if (taken := min(wanted, pack[item] - used[item])) > 0:
                used[item] += taken
                wanted -= taken
        if wanted:
            missing.append(Remedy(remedy.jobs, wanted))
    return dict(used), missing


def shopping_list(state: State, day: int, tribute: Tribute, wound: Wound) -> list[ev.GiftReceived]:
    """Return the cheapest way to complete the pack for that wound."""
    rules, bought = state.rules_on(day), []
    for remedy in dressing(wound.severity, tribute.pack(day), rules)[1]:
        item, price = cheapest(rules, *remedy.jobs)
        bought.append(ev.GiftReceived(day, tribute.id, item, remedy.uses, price * remedy.uses))
    return bought


def bought_and_treated(
    state: State, day: int, tribute: Tribute, wound: Wound
) -> tuple[list[ev.GiftReceived], ev.WoundTreated]:
    bought = shopping_list(state, day, tribute, wound)
    return bought, treatment(state, day, tribute, wound, bought)[0]


def treatment(
    state: State, day: int, tribute: Tribute, wound: Wound, bought: Iterable[ev.GiftReceived]
) -> tuple[ev.WoundTreated, list[Remedy]]:
    """Return the treatment once those gifts are in the pack, and what it would still lack."""
    pack = tribute.pack(day)
    for gift in bought:
        pack[gift.item] += gift.uses
    used, missing = dressing(wound.severity, pack, state.rules_on(day))
    return ev.WoundTreated(day, tribute.id, wound.day, used), missing
