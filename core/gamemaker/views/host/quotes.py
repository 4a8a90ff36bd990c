"""What a purchase or a treatment would cost, in sponsors and in entries."""

from collections import Counter
from dataclasses import dataclass, replace

from gamemaker.arena import events as ev
from gamemaker.arena.decide.supplies import priced_gift
from gamemaker.arena.rules.items import bought_and_treated
from gamemaker.arena.rules.what_if import entries_if, lines_if, paid_for
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common import text
from gamemaker.views.host.tiers import tiers_in_force


@dataclass(frozen=True)
class Quote:
    """A purchase that has not been made. Its entries are for the next death wheel to be locked."""

    items: dict[str, int]
    cost: int
    balance: int
    """The unspent sponsors afterwards. Below zero, it cannot be paid."""
    tier_lost: int | None
    """The sponsor threshold, such as 25, that the tribute would no longer be above."""
    entries_before: int
    entries_after: int
    spared_tomorrow: int
    """The entries that the wound would cost on the following wheel, if it stayed open."""

    def __str__(self) -> str:
        price = f"Costs {text.counted(self.cost, 'sponsor')}"
        if self.balance < 0:
            return f"{price}, which is {-self.balance} more than they have."
        paying = f"{price}, leaving {self.balance}. " if self.items else ""
        warning = "" if self.tier_lost is None else f"That is no longer over {self.tier_lost}. "
        change = self.entries_after - self.entries_before
        entries = f"Death entries go from {self.entries_before} to {self.entries_after}"
        net = f"{entries} ({text.signed(change)})." if change else "Death entries stay the same."
        later = f" Left open, it costs {text.signed(self.spared_tomorrow)} the next day."
        return paying + warning + net + (later if self.spared_tomorrow else "")


def gift_quote(state: State, tribute: Tribute, item: str, uses: int) -> Quote:
    return _quote(state, tribute, [priced_gift(state, state.open_day, tribute, item, uses)])


def treatment_quotes(state: State) -> dict[tuple[str, int], Quote]:
    """Return a quote for each open wound, by the tribute's name and the wound's day."""
    day, found = state.open_day, {}
    for tribute in state.living.values():
        for wound in tribute.open_wounds(day):
            bought, treated = bought_and_treated(state, day, tribute, wound)
            found[tribute.name, wound.day] = _quote(state, tribute, bought, treated)
    return found


def _quote(
    state: State,
    tribute: Tribute,
    bought: list[ev.GiftReceived],
    treated: ev.WoundTreated | None = None,
) -> Quote:
    day, cost, items = state.open_day, paid_for(bought), Counter[str]()
    rules, before = state.rules_on(day), tribute.sponsors(day)
    for each in bought:
        items[each.item] += each.uses
    tiers = tiers_in_force(rules)
    return Quote(
        items=dict(items),
        cost=cost,
        balance=before - cost,
        tier_lost=next((tier for tier in tiers if before - cost <= tier < before), None),
        entries_before=entries_if(state, day, tribute),
        entries_after=entries_if(state, day, tribute, [*bought, *filter(None, [treated])]),
        spared_tomorrow=_cost_tomorrow(state, tribute, treated) if treated else 0,
    )


def _cost_tomorrow(state: State, tribute: Tribute, treated: ev.WoundTreated) -> int:
    day, closed = treated.day + 1, replace(treated, used={})
    return lines_if(state, day, tribute) - lines_if(state, day, tribute, [closed])
