"""A host's own modifiers and items in plain words."""

import re
from typing import NamedTuple

from gamemaker.arena.rules.own import FACTS, Item, OwnModifier
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.common.text import counted, listed, signed


class _Counted(NamedTuple):
    """How to say a fact that counts something. `fewest` and `more` split it at its lowest value."""

    clause: str
    noun: str
    fewest: str
    more: str


def _counting(clause: str, noun: str, article: str = "a") -> _Counted:
    return _Counted(clause, noun, clause.format(f"no {noun}s"), clause.format(f"{article} {noun}"))


_NUMBERED = {"day": "the day is {}", "training_score": "their training score is {}"}
_COUNTED = {
    "alliance_size": _Counted(
        "their alliance has {}", "member", "they are alone", "they have an ally"
    ),
    "sponsors": _counting("they have {}", "unspent sponsor", "an"),
    "days_unfed": _Counted(
        "they have gone {} without food", "day", "they ate today", "they did not eat today"
    ),
    "days_dry": _Counted(
        "they have gone {} without water", "day", "they drank today", "they did not drink today"
    ),
    **{f"open_{s}": _counting("they have {}", f"open {s} wound", "an") for s in SEVERITIES},
    **{f"treated_{s}": _counting("they had {} treated today", f"{s} wound") for s in SEVERITIES},
    "fights_won": _counting("they won {} today", "fight"),
    "fights_lost": _counting("they lost {} today", "fight"),
}
_NO_ARTICLE = re.compile(
    r"^(an?|the|some|\d+) |['’]s |^\w+[^s\W]s of "
    r"|^(?!.* of ).*([^su]s|armou?r|mail|food|water|balm|gauze|jerky|bread|meat|soup|stew|medicine"
    r"|poison|camouflage)$"
)
_VOWEL_SOUND = re.compile(r"(?!uni|use|uti|eu|one\b)[aeiou]|hour|hono|heir")


def modifier_in_words(modifier: OwnModifier) -> str:
    each = f" for each {FACTS[modifier.per].each}" if modifier.per else ""
    when = f", when {conditions}" if (conditions := conditions_in_words(modifier)) else ""
    whom = "" if each or when else " for everyone"
    return f"On the {modifier.wheel} wheel, {signed(modifier.entries)}{each}{when}{whom}."


def conditions_in_words(modifier: OwnModifier) -> str:
    facts = [_condition(fact, *limits) for fact, limits in modifier.limits.items()]
    items = [
        f"they {'hold' if held else 'lack'} {_one(item)}" for item, held in modifier.packed.items()
    ]
    return listed(filter(None, facts + items))


def _one(item: str) -> str:
    if _NO_ARTICLE.search(item):
        return item
    return f"{'an' if _VOWEL_SOUND.match(item) else 'a'} {item}"


def _condition(name: str, least: int | None, most: int | None) -> str:
    """A limit that every value meets goes unsaid."""
    fact = FACTS[name]
    low = fact.lowest if least is None else max(least, fact.lowest)
    high = min((n for n in (most, fact.highest) if n is not None), default=None)
    if (low, high) == (fact.lowest, fact.highest):
        return ""
    if fact.yes:
        return fact.yes if low else fact.no
    if low == high:
        amount, last = "exactly ", low
    elif high is None or high == fact.highest:
        amount, last = "at least ", low
    else:
        amount, last = "at most " if low == fact.lowest else f"between {low:,} and ", high
    if name in _NUMBERED:
        exact = f"it is Day {low}" if name == "day" else _NUMBERED[name].format(low)
        return exact if low == high else _NUMBERED[name].format(f"{amount}{last}")
    words = _COUNTED[name]
    plainly = {
        (fact.lowest, fact.lowest): words.fewest,
        (fact.lowest + 1, fact.highest): words.more,
    }
    return plainly.get((low, high)) or words.clause.format(amount + counted(last, words.noun))


def item_in_words(item: Item) -> str:
    price = "Only given" if item.price is None else counted(item.price, "sponsor")
    return price + (f", serves as {listed(item.serves_as)}" if item.serves_as else "")
