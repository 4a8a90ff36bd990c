"""Checking a host's own modifiers and items, and saying where each fault lies."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, get_args

from pydantic import BaseModel

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules.columns import DAY_FACTS
from gamemaker.arena.rules.house import HouseRules
from gamemaker.arena.rules.modifiers import COLUMNS, MODIFIERS, own
from gamemaker.arena.rules.own import (
    ABOUT_AN_ITEM,
    BUILT_IN_ITEMS,
    FACTS,
    Condition,
    Item,
    Job,
    OwnModifier,
    Range,
)
from gamemaker.common.arguments import shown
from gamemaker.common.limits import (
    LARGEST_AMOUNT,
    LONGEST_NAME,
    MOST_ENTRIES,
    MOST_ITEMS,
    MOST_MODIFIERS,
)
from gamemaker.common.text import (
    listed,
    lower_case_text,
    name_key,
    nearest,
    required_text,
    whole_number,
)
from gamemaker.errors import RuleError


def checked_items(given: object) -> dict[str, Item]:
    items: dict[str, Item] = {}
    for written, values in _table(given, "Items", MOST_ITEMS).items():
        name = lower_case_text(written, "An item's name")
        with _at(f"The item “{name}”"):
            if name in items or name in BUILT_IN_ITEMS:
                raise RuleError("There is already an item of that name. Choose another.")
            items[name] = _item(_fields(values, Item))
    return items


def _item(values: Mapping[str, Any]) -> Item:
    price, jobs = values.get("price"), values.get("serves_as", ())
    jobs = [jobs] if isinstance(jobs, str) or not isinstance(jobs, Sequence) else jobs
    return Item.model_validate(
        {
            "price": None if price is None else whole_number(price, "Its price", 0),
            "serves_as": [*{_known(job, get_args(Job), "thing to serve as"): 0 for job in jobs}],
        }
    )


def checked_modifiers(given: object, items: Collection[str]) -> tuple[OwnModifier, ...]:
    if isinstance(given, str | Mapping) or not isinstance(given, Sequence):
        raise RuleError(
            "Your own modifiers must be a list. In a file, head each one [[modifiers]]."
        )
    if len(given) > MOST_MODIFIERS:
        raise RuleError(f"A season takes at most {MOST_MODIFIERS} modifiers. Remove some.")
    checked = []
    for number, each in enumerate(given, start=1):
        values = each.model_dump() if isinstance(each, BaseModel) else each
        name = values.get("name") if isinstance(values, Mapping) else None
        with _at(f"Modifier {number}" + (f", “{str(name)[:LONGEST_NAME]}”" if name else "")):
            checked.append(checked_modifier(_fields(values, OwnModifier), items))
    return tuple(checked)


def checked_modifier(values: Mapping[str, Any], items: Collection[str]) -> OwnModifier:
    for key in ("wheel", "entries"):
        if values.get(key) is None:
            raise RuleError(f"It has no {key}. Add {'that' if key == 'wheel' else 'them'}.")
    when: dict[str, Condition | str] = {}
    for written, wanted in _table(values.get("when") or {}, "Its “when”", len(FACTS) + 2).items():
        key = _known(written, [*FACTS, *ABOUT_AN_ITEM], "fact")
        when[key] = (
            _known(wanted, items, "item") if key in ABOUT_AN_ITEM else _condition(key, wanted)
        )
    if values.get("off", False) not in (True, False):
        raise RuleError("Its “off” must be true or false.")
    modifier = OwnModifier.model_validate(
        {
            "name": required_text(values.get("name"), "Its name"),
            "wheel": _known(values["wheel"], COLUMNS, "wheel"),
            "entries": whole_number(values["entries"], "Its entries", -MOST_ENTRIES, MOST_ENTRIES),
            "when": when,
            "per": None if values.get("per") is None else _known(values["per"], FACTS, "fact"),
            "off": bool(values.get("off")),
        }
    )
    read = [FACTS[key] for key in (*modifier.limits, modifier.per) if key]
    if modifier.wheel == "injury" and (secret := [fact for fact in read if fact.secret]):
        raise RuleError(
            f"“{secret[0].title}” would give the answer away on the injury wheel. "
            "Use it on the death wheel only."
        )
    if why := next(_contradictions(modifier), None):
        raise RuleError(f"It can never hold, since {why}. Change its conditions.")
    return modifier


def _condition(fact: str, wanted: object) -> Condition:
    what = f"The condition on “{FACTS[fact].title}”"
    if isinstance(wanted, bool):
        return wanted
    if not isinstance(wanted, Mapping | Range):
        return whole_number(wanted, what, -LARGEST_AMOUNT)
    limits = {key: n for key, n in _fields(wanted, Range).items() if n is not None}
    if not limits:
        raise RuleError(f"{what} is empty. Give it at_least, at_most or both.")
    return Range(**{key: whole_number(n, what, -LARGEST_AMOUNT) for key, n in limits.items()})


def _contradictions(modifier: OwnModifier) -> Iterator[str]:
    least = {name: fact.lowest for name, fact in FACTS.items()}
    most = {name: fact.highest or float("inf") for name, fact in FACTS.items()}
    for name, (low, high) in modifier.limits.items():
        least[name] = least[name] if low is None else max(least[name], low)
        most[name] = most[name] if high is None else min(most[name], high)
    if modifier.per:
        least[modifier.per] = max(least[modifier.per], 1)
    for name, fact in FACTS.items():
        if least[name] > most[name]:
            yield f"no value of “{fact.title}” fits"
        if least[name] and fact.first_day > most["day"]:
            yield f"“{fact.title}” is always 0 on Day 1"
    if (
        least["cornucopia"]
        and max(least["day"], *(f.first_day for n, f in FACTS.items() if least[n])) > 1
    ):
        yield "the Cornucopia is only open on Day 1"
    if max(least["days_unfed"], least["days_dry"]) > most["day"]:
        yield "nobody goes without for more days than the Games have lasted"
    if least["wrong_answer"] and least["no_answer"]:
        yield "an answer cannot be both wrong and missing"
    if (item := modifier.when.get("holds")) and item == modifier.when.get("lacks"):
        yield f"nobody both holds and lacks “{item}”"


def checked_lines_off(given: object, wheel: WheelKind) -> tuple[str, ...]:
    lines = [each.name for each in MODIFIERS[wheel]]
    with _at(f"{wheel.capitalize()} lines switched off"):
        if not isinstance(given, list | tuple):
            raise RuleError('They must be a list, such as ["alive"].')
        chosen = {_known(each, lines, "line") for each in given[:MOST_MODIFIERS]}
    return tuple(name for name in lines if name in chosen)


def require_distinct_names(rules: HouseRules) -> None:
    for number, modifier in enumerate(rules.modifiers, start=1):
        earlier = [
            each.name for each in rules.modifiers[: number - 1] if each.wheel == modifier.wheel
        ]
        with _at(f"Modifier {number}, “{modifier.name}”"):
            _require_a_free_name(modifier.name, rules, modifier.wheel, earlier)


def require_a_free_poll_name(name: str, rules: HouseRules) -> None:
    _require_a_free_name(name, rules, "death", [each.name for each in own("death", rules)])


def _require_a_free_name(
    name: str, rules: HouseRules, wheel: WheelKind, others: Collection[str]
) -> None:
    """Refuse a name that another line of that wheel has, or that a table needs for a column."""
    on = [c.label for c in COLUMNS[wheel].values() if c.name not in rules.lines_off(wheel)]
    columns = [*DAY_FACTS, "total", *COLUMNS["injury"], *COLUMNS["death"]]
    if name in columns or name_key(name) in map(name_key, [*on, *others, "total"]):
        raise RuleError(
            f"The {wheel} wheel already has a line called “{name}”. Choose another name."
        )


def refuse_a_misplaced_rule(key: object, heading: str) -> None:
    if key in HouseRules.model_fields or key == "preset":
        raise RuleError(
            f"“{key}” is a house rule, but it stands under {heading}. "
            "Move it to the top of the file, above every heading."
        )


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None


def _table(given: object, what: str, most: int) -> Mapping[Any, Any]:
    if not isinstance(given, Mapping):
        raise RuleError(f"{what} cannot be {shown(given)}. Write it as: {{ key = value }}")
    if len(given) > most:
        raise RuleError(f"{what} has {len(given):,} entries. Keep at most {most}.")
    return given


def _fields(given: object, model: type[BaseModel]) -> Mapping[str, Any]:
    values = _table(dict(given) if isinstance(given, model) else given, "It", MOST_MODIFIERS)
    for key in values.keys() - model.model_fields.keys():
        refuse_a_misplaced_rule(key, "this heading")
    return {_known(key, model.model_fields, "key"): value for key, value in values.items()}


def _known(written: object, known: Collection[str], what: str) -> str:
    if isinstance(written, str) and (key := lower_case_text(written, f"The {what}")) in known:
        return key
    close = nearest(written, known)
    cure = f"Did you mean “{close}”?" if close else f"Choose {listed([*known][:20], 'or')}."
    raise RuleError(f"There is no {what} called {shown(written)}. {cure}")
