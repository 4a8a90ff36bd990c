"""What a purchase or a treatment would cost, in sponsors and in entries."""

from dataclasses import dataclass, replace

from gamemaker.arena import events as ev
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.items import shopping_list
from gamemaker.arena.rules.modifiers import death_entries, untreated
from gamemaker.arena.rules.standing import Standing, standings
from gamemaker.arena.state import State, Tribute
from gamemaker.common import text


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
        return paying + warning + net + later * bool(self.spared_tomorrow)


def quotes(
    state: State, wanted: list[tuple[Tribute, dict[str, int], ev.Wounded | None]]
) -> list[Quote]:
    """Price each set of items, with the wound that it is for, if any."""
    day = state.open_day
    now = {tribute.id: standing for tribute, standing, _ in standings(state, day, state.living)}
    return [_quote(now[t.id], items, wound, state.rules_on(day)) for t, items, wound in wanted]


def treatment_quotes(state: State) -> dict[tuple[str, int], Quote]:
    """Return a quote for each open wound, by the tribute's name and the wound's day."""
    day = state.open_day
    wounds = [(t, wound) for t in state.living.values() for wound in t.open_wounds(day)]
    priced = quotes(state, [(t, shopping_list(state, day, t, w), w) for t, w in wounds])
    return {(t.name, w.day): quote for (t, w), quote in zip(wounds, priced, strict=True)}


def _quote(
    before: Standing, items: dict[str, int], wound: ev.Wounded | None, rules: HouseRules
) -> Quote:
    cost = sum(rules.prices[item] * uses for item, uses in items.items())
    after = replace(before, sponsors=before.sponsors - cost)
    tomorrow = after
    if wound:
        days = f"{wound.severity}_days"
        after = replace(after, **{days: getattr(after, days) - (before.day - wound.day)})
        tomorrow = replace(before, **{days: getattr(before, days) + 1})
    tiers = (rules.sponsors_low_over, rules.sponsors_high_over)
    return Quote(
        items=items,
        cost=cost,
        balance=after.sponsors,
        tier_lost=next((tier for tier in tiers if after.sponsors <= tier < before.sponsors), None),
        entries_before=int(death_entries(before, rules)),
        entries_after=int(death_entries(after, rules)),
        spared_tomorrow=untreated(tomorrow, rules) - untreated(after, rules),
    )
