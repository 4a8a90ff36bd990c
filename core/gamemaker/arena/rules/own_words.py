"""A host's own modifiers and items in plain words."""

from gamemaker.arena.rules.own import FACTS, Item, OwnModifier
from gamemaker.common.text import counted, listed, signed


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
    return listed(facts + items)


def _one(item: str) -> str:
    if item.endswith(("s", "armour", "armor", "food", "water", "balm", "gauze", "jerky")):
        return item
    return f"{'an' if item[0] in 'aeiou' else 'a'} {item}"


def _condition(name: str, least: int | None, most: int | None) -> str:
    fact = FACTS[name]
    if fact.yes and (least == 1 or most == 0):
        return fact.yes if least == 1 else fact.no
    if least is None or most is None:
        amount = f"at most {most}" if least is None else f"at least {least}"
    else:
        amount = str(least) if least == most else f"from {least} to {most}"
    subject = "the day" if name == "day" else f"their {fact.title.lower()}"
    return f"{subject} {'is' if fact.lowest or fact.yes else 'are'} {amount}"


def item_in_words(item: Item) -> str:
    price = "Only given" if item.price is None else counted(item.price, "sponsor")
    return price + f", serves as {listed(item.serves_as)}" * bool(item.serves_as)
