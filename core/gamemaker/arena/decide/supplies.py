"""Deciding sponsors, gifts, treatment and awards."""

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.items import (
    price_of,
    remedies_in_words,
    serving_as,
    shopping_list,
    treatment,
    wounds_by_urgency,
)
from gamemaker.arena.rules.steps import gifts_day, orders_day, require_present_tense
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute, Wound
from gamemaker.common import text
from gamemaker.common.limits import MOST_ENTRIES, MOST_USES
from gamemaker.errors import HostFixableError, RuleError


def add_sponsors(state: State, name: str, count: int, source: str) -> list[ev.Event]:
    day, tribute = gifts_day(state), names.living(state, name)
    count = text.whole_number(count, "The number of sponsors", 1)
    return [ev.SponsorsAdded(day, tribute.id, count, text.optional_text(source, "The sponsor"))]


def checked_item(rules: HouseRules, item: str) -> str:
    item, known = text.lower_case_text(item, "The gift"), rules.catalogue
    if item not in known:
        close = text.nearest(item, known)
        cure = f"Did you mean {close}?" if close else f"Choose {text.listed([*known][:20], 'or')}."
        raise RuleError(f"'{item}' is not in the catalogue. {cure}")
    return item


def priced_gift(
    state: State, day: int, tribute: Tribute, item: str, uses: int, *, free: bool = False
) -> ev.GiftReceived:
    item, uses = checked_item(state.rules_on(day), item), _checked_uses(uses)
    if (price := 0 if free else price_of(state.rules_on(day), item)) is None:
        cause = f"'{item}' has no price, so it cannot be bought."
        raise HostFixableError(cause, "Give it for free.", "Ask the host for it.")
    return ev.GiftReceived(day, tribute.id, item, uses, price * uses)


def _checked_uses(uses: int) -> int:
    return text.whole_number(uses, "The number of uses", 1, MOST_USES)


def gift(state: State, name: str, item: str, uses: int, *, free: bool) -> list[ev.Event]:
    day, tribute = gifts_day(state), names.living(state, name)
    sent = priced_gift(state, day, tribute, item, uses, free=free)
    _require_funds(tribute, day, f"{sent.uses} × {sent.item}", sent.cost)
    return [sent]


def _require_funds(tribute: Tribute, day: int, what: str, cost: int) -> None:
    if cost > (balance := tribute.sponsors(day)):
        raise HostFixableError(
            f"{what} costs {text.counted(cost, 'sponsor')}, and {tribute.name} has {balance}.",
            "Add sponsors, or give it for free.",
            "Wait for more sponsors.",
        )


def pass_item(state: State, from_: str, to: str, item: str, uses: int) -> list[ev.Event]:
    day, giver, receiver = gifts_day(state), names.named(state, from_), names.living(state, to)
    if giver is receiver:
        raise RuleError(f"{giver.name} already holds that. Choose another tribute to receive it.")
    return [
        ev.ItemPassed(day, giver.id, receiver.id, *_from_the_pack(giver, day, item, uses, "Pass"))
    ]


def discard(state: State, name: str, item: str, uses: int) -> list[ev.Event]:
    day, tribute = gifts_day(state), names.named(state, name)
    return [ev.ItemDiscarded(day, tribute.id, *_from_the_pack(tribute, day, item, uses, "Discard"))]


def use(state: State, name: str, item: str) -> list[ev.Event]:
    require_present_tense(state)
    day, tribute = orders_day(state), names.living(state, name)
    item, _ = _from_the_pack(tribute, day, item, 1, "Use")
    if item not in serving_as(state.rules_on(day), "safety"):
        raise RuleError(f"'{item}' does not serve as safety. Eat it, treat with it or discard it.")
    require_unprotected(state, tribute)
    return [ev.SafetyUsed(day, tribute.id, item)]


def require_unprotected(state: State, tribute: Tribute) -> None:
    if tribute.id in state.today.protected:
        raise RuleError(
            f"{tribute.name} is already off today's death wheel. Nothing more is needed."
        )


def _from_the_pack(tribute: Tribute, day: int, item: str, uses: int, verb: str) -> tuple[str, int]:
    item, uses = text.lower_case_text(item, "The item"), _checked_uses(uses)
    if (held := tribute.pack(day)[item]) < uses:
        raise RuleError(
            f"{tribute.name} has {held} × {item}, not {uses}. {verb} what is in the pack."
        )
    return item, uses


def _wound_to_treat(tribute: Tribute, day: int, wound_day: int | None) -> Wound:
    for wound in wounds_by_urgency(tribute, day):
        if wound_day in (None, wound.day):
            return wound
    which = "" if wound_day is None else f" from Day {wound_day}"
    raise RuleError(f"{tribute.name} has no open wound{which}. There is nothing to treat.")


def treat(state: State, name: str, wound_day: int | None, *, buy: bool) -> list[ev.Event]:
    day, tribute = orders_day(state), names.living(state, name)
    wound = _wound_to_treat(tribute, day, wound_day)
    gifts = shopping_list(state, day, tribute, wound) if buy else []
    if buy:
        _require_funds(tribute, day, "That treatment", sum(each.cost for each in gifts))
    treated, missing = treatment(state, day, tribute, wound, gifts)
    if missing:
        raise HostFixableError(
            f"The {wound.severity} wound of {tribute.name} still needs "
            f"{remedies_in_words(missing)}.",
            "Give or buy that first.",
            "Buy that first.",
        )
    return [*gifts, treated]


def award(state: State, name: str, reason: str, points: int) -> list[ev.Event]:
    day, tribute = min(gifts_day(state), state.day), names.living(state, name)
    points = text.whole_number(points, "An award's points", -MOST_ENTRIES, MOST_ENTRIES)
    return [ev.Awarded(day, tribute.id, text.required_text(reason, "The award's name"), points)]
