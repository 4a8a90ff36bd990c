"""Writing house rules as a TOML file that a host can read, edit and load again."""

import json
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

import tomli_w

from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.house import group_of
from gamemaker.arena.rules.own_words import modifier_in_words

_UNDER_HEADINGS = ("prices", "items", "modifiers")
_OPENING = """\
# House rules for Gamemaker. A rule that is left out is played as written.
# Keep every plain rule above the first [heading].
"""


def rules_file(rules: HouseRules) -> str:
    return "\n".join([_OPENING, *_plain_rules(rules), *_under_headings(rules)])


def _plain_rules(rules: HouseRules) -> Iterator[str]:
    plain = rules.model_dump(exclude={*_UNDER_HEADINGS})
    for group, keys in groupby(plain, group_of):
        lines = [
            f"{_line(key, plain[key]):<28}  # {HouseRules.model_fields[key].title}\n"
            for key in keys
        ]
        yield f"# {group}\n{''.join(lines)}"


def _under_headings(rules: HouseRules) -> Iterator[str]:
    yield "# In sponsors, for one use\n" + tomli_w.dumps({"prices": rules.prices})
    for name, item in rules.items.items():
        heading = tomli_w.dumps({"items": {name: {}}})
        yield heading + _lines(item.model_dump(exclude_defaults=True))
    for modifier in rules.modifiers:
        values = modifier.model_dump(exclude_defaults=True)
        yield f"# {modifier_in_words(modifier)}\n[[modifiers]]\n{_lines(values)}"


def _lines(values: Mapping[str, Any]) -> str:
    return "".join(f"{_line(key, value)}\n" for key, value in values.items())


def _line(key: str, value: object) -> str:
    """tomli-w would spread a list or a condition over many lines."""
    if isinstance(value, Mapping):
        return f"{key} = {{ {', '.join(_line(*pair) for pair in value.items())} }}"
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"
