"""What one set of house rules would replace in another, in plain words."""

from collections.abc import Iterator, Mapping

from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.house import TABLES, label
from gamemaker.arena.rules.modifiers import MODIFIERS
from gamemaker.arena.rules.own_words import item_in_words, modifier_in_words
from gamemaker.views.narration import table_in_words


def rule_changes(before: HouseRules, after: HouseRules) -> list[str]:
    old, new = _in_words(before), _in_words(after)
    changes = list(_differences(old, new))
    if not changes and before.modifiers != after.modifiers:
        return ["Your modifiers are put in another order, or written another way."]
    return changes


def _differences(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[str]:
    for what, was in old.items():
        if what not in new:
            yield f"Removes {what}."
        elif new[what] != was:
            both = (f"“{words}”" if " " in words else words for words in (was, new[what]))
            yield f"Changes {what} from {' to '.join(both)}."
    yield from (f"Adds {what}: {new[what]}." for what in new if what not in old)


def _in_words(rules: HouseRules) -> dict[str, str]:
    words = {label(key): str(value) for key, value in rules if type(value) is int}
    words |= {label(key): _on(value) for key, value in rules if type(value) is bool}
    words[label("training")] = ", ".join(map(str, rules.training))
    words |= {label(key): table_in_words(getattr(rules, key)) for key in TABLES}
    for wheel, lines in MODIFIERS.items():
        for line in lines:
            on = line.name not in rules.lines_off(wheel)
            words[f"the {wheel} wheel's line “{line.label}”"] = _on(on)
    for each in rules.modifiers:
        sentence = modifier_in_words(each).removesuffix(".") + (
            " (switched off)" if each.off else ""
        )
        words[f"the {each.wheel} wheel's modifier “{each.name}”"] = sentence
    return words | {f"the item “{n}”": item_in_words(item) for n, item in rules.catalogue.items()}


def _on(on: bool) -> str:
    return "on" if on else "off"
