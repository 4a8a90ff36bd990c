"""What each wound needs from a pack."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from gamemaker.arena import events as ev
from gamemaker.arena.rules.counts import SEVERITIES
from gamemaker.arena.state import State, Tribute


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


def shopping_list(state: State, day: int, tribute: Tribute, wound: ev.Wounded) -> dict[str, int]:
    """Return the cheapest way to complete the pack for that wound."""
    prices = state.rules_on(day).prices
    missing = dressing(wound.severity, tribute.pack(day))[1]
    return {min(remedy.items, key=prices.__getitem__): remedy.uses for remedy in missing}
