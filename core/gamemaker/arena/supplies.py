"""Deciding sponsors, gifts and treatment."""

from collections import Counter
from collections.abc import Collection, Iterable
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


def remedies_in_words(remedies: Iterable[Remedy]) -> str:
    return ", plus ".join(map(str, remedies))


def add_sponsors(day: int, tribute: Tribute, count: int, source: str) -> list[ev.Event]:
    count = text.whole_number(count, "The number of sponsors", 1)
    return [ev.SponsorsAdded(day, tribute.id, count, text.optional_text(source, "The sponsor"))]


def count_once(state: State, fingerprint: str) -> list[ev.Event]:
    mark = ev.TallyCounted(state.correcting or state.day, fingerprint)
    return [] if mark in state.tallies else [mark]


def checked_gift(items: Collection[str], item: str, uses: int) -> tuple[str, int]:
    item = text.required_text(item, "The gift").lower()
    if item not in items:
        raise RuleError(f"'{item}' is not in the catalogue. Choose {text.listed(items, 'or')}.")
    return item, text.whole_number(uses, "The number of uses", 1, MOST_USES)


def gift(
    state: State, day: int, tribute: Tribute, item: str, uses: int, *, free: bool
) -> list[ev.Event]:
    prices = state.rules_on(day).prices
    item, uses = checked_gift(prices, item, uses)
    cost = 0 if free else prices[item] * uses
    _require_funds(tribute, day, f"{uses} × {item}", cost)
    return [ev.GiftReceived(day, tribute.id, item, uses, cost)]


def _require_funds(tribute: Tribute, day: int, what: str, cost: int) -> None:
    if cost > (balance := tribute.sponsors(day)):
        raise RuleError(
            f"{what} costs {text.counted(cost, 'sponsor')}, and {tribute.name} has {balance}. "
            "Add sponsors, or give it for free."
        )


def pass_item(day: int, giver: Tribute, receiver: Tribute, item: str, uses: int) -> list[ev.Event]:
    item = text.required_text(item, "The item").lower()
    uses = text.whole_number(uses, "The number of uses", 1, MOST_USES)
    if giver is receiver:
        raise RuleError(f"{giver.name} already holds that. Choose another tribute to receive it.")
    if (held := giver.pack(day)[item]) < uses:
        raise RuleError(f"{giver.name} has {held} × {item}, not {uses}. Pass what is in the pack.")
    return [ev.ItemPassed(day, giver.id, receiver.id, item, uses)]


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


def shopping_list(state: State, day: int, tribute: Tribute, wound: ev.Wounded) -> dict[str, int]:
    """Return the cheapest way to complete the pack for that wound."""
    prices = state.rules_on(day).prices
    missing = dressing(wound.severity, tribute.pack(day))[1]
    return {min(remedy.items, key=prices.__getitem__): remedy.uses for remedy in missing}


def buy_for(state: State, day: int, tribute: Tribute, wound: ev.Wounded) -> list[ev.Event]:
    prices, wanted = state.rules_on(day).prices, shopping_list(state, day, tribute, wound)
    gifts = [ev.GiftReceived(day, tribute.id, i, n, prices[i] * n) for i, n in wanted.items()]
    _require_funds(tribute, day, "That treatment", sum(each.cost for each in gifts))
    return [*gifts]


def treat(day: int, tribute: Tribute, wound_day: int | None) -> list[ev.Event]:
    wound = wound_to_treat(tribute, day, wound_day)
    used, missing = dressing(wound.severity, tribute.pack(day))
    if missing:
        raise RuleError(
            f"The {wound.severity} wound of {tribute.name} still needs "
            f"{remedies_in_words(missing)}. Give or buy that first."
        )
    return [ev.WoundTreated(day, tribute.id, wound.day, used)]
