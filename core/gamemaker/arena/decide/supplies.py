"""Deciding sponsors, gifts, treatment and awards."""

from collections.abc import Collection

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.rules.items import (
    dressing,
    remedies_in_words,
    shopping_list,
    wounds_by_urgency,
)
from gamemaker.arena.rules.steps import gifts_day, orders_day
from gamemaker.arena.state import State, Tribute
from gamemaker.common import text
from gamemaker.common.limits import MOST_ENTRIES, MOST_USES
from gamemaker.errors import RuleError


def add_sponsors(state: State, name: str, count: int, source: str) -> list[ev.Event]:
    day, tribute = gifts_day(state), names.living(state, name)
    count = text.whole_number(count, "The number of sponsors", 1)
    return [ev.SponsorsAdded(day, tribute.id, count, text.optional_text(source, "The sponsor"))]


def checked_gift(items: Collection[str], item: str, uses: int) -> tuple[str, int]:
    item = text.required_text(item, "The gift").lower()
    if item not in items:
        raise RuleError(f"'{item}' is not in the catalogue. Choose {text.listed(items, 'or')}.")
    return item, text.whole_number(uses, "The number of uses", 1, MOST_USES)


def gift(state: State, name: str, item: str, uses: int, *, free: bool) -> list[ev.Event]:
    day, tribute = gifts_day(state), names.living(state, name)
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


def pass_item(state: State, from_: str, to: str, item: str, uses: int) -> list[ev.Event]:
    day, giver, receiver = gifts_day(state), names.named(state, from_), names.living(state, to)
    item = text.required_text(item, "The item").lower()
    uses = text.whole_number(uses, "The number of uses", 1, MOST_USES)
    if giver is receiver:
        raise RuleError(f"{giver.name} already holds that. Choose another tribute to receive it.")
    if (held := giver.pack(day)[item]) < uses:
        raise RuleError(f"{giver.name} has {held} × {item}, not {uses}. Pass what is in the pack.")
    return [ev.ItemPassed(day, giver.id, receiver.id, item, uses)]


def _wound_to_treat(tribute: Tribute, day: int, wound_day: int | None) -> ev.Wounded:
    for wound in wounds_by_urgency(tribute, day):
        if wound_day in (None, wound.day):
            return wound
    which = "" if wound_day is None else f" from Day {wound_day}"
    raise RuleError(f"{tribute.name} has no open wound{which}. There is nothing to treat.")


def treat(state: State, name: str, wound_day: int | None, *, buy: bool) -> list[ev.Event]:
    day, tribute = orders_day(state), names.living(state, name)
    wound, prices = _wound_to_treat(tribute, day, wound_day), state.rules_on(day).prices
    bought = shopping_list(state, day, tribute, wound) if buy else {}
    gifts = [ev.GiftReceived(day, tribute.id, i, n, prices[i] * n) for i, n in bought.items()]
    if buy:
        _require_funds(tribute, day, "That treatment", sum(each.cost for each in gifts))
    pack = tribute.pack(day)
    pack.update(bought)
    used, missing = dressing(wound.severity, pack)
    if missing:
        raise RuleError(
            f"The {wound.severity} wound of {tribute.name} still needs "
            f"{remedies_in_words(missing)}. Give or buy that first."
        )
    return [*gifts, ev.WoundTreated(day, tribute.id, wound.day, used)]


def award(state: State, name: str, reason: str, points: int) -> list[ev.Event]:
    day, tribute = min(gifts_day(state), state.day), names.living(state, name)
    points = text.whole_number(points, "An award's points", -MOST_ENTRIES, MOST_ENTRIES)
    return [ev.Awarded(day, tribute.id, text.required_text(reason, "The award's name"), points)]
