"""Deciding sponsors, gifts and treatment."""

from collections import Counter
from dataclasses import dataclass

from gamemaker import text
from gamemaker.arena import events as ev
from gamemaker.arena.counts import SEVERITIES
from gamemaker.arena.state import State, Tribute
from gamemaker.errors import RuleError

MOST_USES = 1000


@dataclass(frozen=True)
class Remedy:
    """Uses of any of these items, taken from the pack in this order."""

    items: tuple[str, ...]
    uses: int = 1

    def __str__(self) -> str:
        return f"{self.uses} × {' or '.join(self.items)}"


_BALMS = ("burn balm", "healing balm")
_DRESSING = Remedy(("bandage", "sterile gauze"))
REMEDIES: dict[ev.Severity, tuple[Remedy, ...]] = {
    "mild": (_DRESSING,),
    "moderate": (Remedy(_BALMS), _DRESSING),
    "severe": (Remedy(_BALMS, uses=2), Remedy(("sterile gauze",))),
}


def add_sponsors(day: int, tribute: Tribute, count: int, source: str) -> list[ev.Event]:
    count = text.whole_number(count, "The number of sponsors", 1)
    return [ev.SponsorsAdded(day, tribute.id, count, text.optional_text(source, "The sponsor"))]


def gift(
    state: State, day: int, tribute: Tribute, item: str, uses: int, *, free: bool
) -> list[ev.Event]:
    prices = state.rules_on(day).prices
    item = text.required_text(item, "The gift").lower()
    if item not in prices:
        raise RuleError(f"'{item}' is not in the catalogue. Choose {text.listed(prices, 'or')}.")
    uses = text.whole_number(uses, "The number of uses", 1, MOST_USES)
    cost, balance = 0 if free else prices[item] * uses, tribute.sponsors(day)
    if cost > balance:
        raise RuleError(
            f"{uses} × {item} costs {text.counted(cost, 'sponsor')}, and {tribute.name} has "
            f"{balance}. Add sponsors, or give it for free."
        )
    return [ev.GiftReceived(day, tribute.id, item, uses, cost)]


def wounds_by_urgency(tribute: Tribute, day: int) -> list[ev.Wounded]:
    return sorted(tribute.open_wounds(day), key=lambda w: (-SEVERITIES.index(w.severity), w.day))


def dressing(severity: ev.Severity, pack: Counter[str]) -> tuple[dict[str, int], list[Remedy]]:
    """Return what a treatment would take from the pack, and what the pack lacks."""
    used, missing = {}, []
    for remedy in REMEDIES[severity]:
        wanted = remedy.uses
        for item in remedy.items:
            if taken := min(wanted, pack[item]):
                used[item] = taken
                wanted -= taken
        if wanted:
            missing.append(Remedy(remedy.items, wanted))
    return used, missing


def wound_to_treat(tribute: Tribute, day: int, wound_day: int | None) -> ev.Wounded:
    for wound in wounds_by_urgency(tribute, day):
        if wound_day in (None, wound.day):
            return wound
    which = "" if wound_day is None else f" from Day {wound_day}"
    raise RuleError(f"{tribute.name} has no open wound{which}. There is nothing to treat.")


def treat(day: int, tribute: Tribute, wound_day: int | None) -> list[ev.Event]:
    wound = wound_to_treat(tribute, day, wound_day)
    used, missing = dressing(wound.severity, tribute.pack(day))
    if missing:
        raise RuleError(
            f"The {wound.severity} wound of {tribute.name} still needs "
            f"{text.listed(map(str, missing))}. Give or buy that first."
        )
    return [ev.WoundTreated(day, tribute.id, wound.day, used)]
