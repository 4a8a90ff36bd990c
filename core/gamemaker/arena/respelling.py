"""Tidying the text that formats 1 and 2 stored, which could hold invisible characters.

It works on events as plain JSON, a season's or a match's, since some cannot be decoded before it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count
from typing import Any

from gamemaker.arena.rules.columns import DAY_FACTS
from gamemaker.arena.rules.modifiers import COLUMNS
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import name_key, tidy

BLANK = "(blank)"
_OPTIONAL = ("district", "pronouns", "source", "reply")
# A proof rests on these, byte for byte.
_SEALED = ("receipt_issued", "word_given")
_BUILT_IN_LINES = (
    *DAY_FACTS,
    "total",
    *(word for wheel in COLUMNS.values() for c in wheel.values() for word in (c.name, c.label)),
)


def respelt(log: list[Any]) -> list[Any]:
    """Return each entry's events with tidy text. Names that differed still differ."""
    named = (name for events in log for event in events for name in _names(event))
    spellings = _spellings(chain((("line", each) for each in _BUILT_IN_LINES), named))
    return [_tidied(events, spellings) for events in log]


def respelt_names(names: list[str]) -> list[str]:
    """Return them tidy. One that would become another is numbered."""
    spellings = _spellings(("name", name) for name in names)
    return [spellings.get(name, name) for name in names]


def _names(event: object) -> Iterator[tuple[str, str]]:
    """Yield the names that an event gives, each with the kind of thing that it tells apart."""
    match event:
        case {"line": {"name": name}}:
            yield "tribute", name
        case {"kind": "alliance_set", "name": name}:
            yield "alliance", name
        case {"kind": "poll_opened", "name": name}:
            yield "line", name
        case {"rules": rules}:
            yield from (("item", name) for name in (*rules["prices"], *rules.get("items", ())))
            yield from (("line", each["name"]) for each in rules.get("modifiers", ()))
        case {"options": letters, "correct": _}:
            yield from (("option", letter) for letter in letters)
        case {"players": players, "deck": deck}:
            yield from (("player", name) for name in players)
            yield from ((kind, card["name"]) for kind, cards in deck.items() for card in cards)


def _spellings(named: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Give each untidy name a spelling that no other of its kind has. Tidy ones keep theirs."""
    kinds: dict[str, set[str]] = defaultdict(set)
    for kind, name in named:
        kinds[name].add(kind)
    untidy = [name for name in kinds if tidy(name)[:LONGEST_NAME] != name]
    taken = {(kind, name_key(name)) for name in kinds.keys() - untidy for kind in kinds[name]}
    spellings = {}
    for name in untidy:
        spellings[name] = next(
            spelling
            for spelling in _numbered(tidy(name) or BLANK)
            if all((kind, name_key(spelling)) not in taken for kind in kinds[name])
        )
        taken |= {(kind, name_key(spellings[name])) for kind in kinds[name]}
    return spellings


def _numbered(name: str) -> Iterator[str]:
    endings = chain([""], (f" {number}" for number in count(2)))
    return (tidy(name[: LONGEST_NAME - len(ending)]) + ending for ending in endings)


def _tidied(value: Any, spellings: Mapping[str, str], field: str = "") -> Any:
    if isinstance(value, str) and value:
        return tidy(value) if field in _OPTIONAL else spellings.get(value) or tidy(value) or BLANK
    if isinstance(value, list):
        return [_tidied(each, spellings) for each in value]
    if isinstance(value, dict) and value.get("kind") not in _SEALED:
        return {spellings.get(k, k): _tidied(each, spellings, k) for k, each in value.items()}
    return value
