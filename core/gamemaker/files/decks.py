"""Reading a Training Days deck, and saying which card and field are wrong."""

import os
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, get_args

from pydantic import ValidationError

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import nearest, tidy
from gamemaker.errors import InputError
from gamemaker.files.toml import read_toml
from gamemaker.training.abilities import Ability
from gamemaker.training.cards import Deck

DeckSource = Deck | Mapping[str, Any] | str | os.PathLike[str] | bytes | None
_CURES = {
    "missing": "it is missing. Add it",
    "extra_forbidden": "there is no such field. Remove it",
    "too_short": "it has too few entries. Give it at least {min_length}",
    "too_long": "it has too many entries. Give it at most {max_length}",
    "tuple_type": "it should be a list. Copy its form from Gamemaker's own deck",
    "int_type": "it should be a whole number, with no quotes or decimal point",
    "string_type": "it should be text, in quotes",
    "bool_type": "it should be true or false, with no quotes",
    "model_type": "it should be a card. Copy its form from Gamemaker's own deck",
    "model_attributes_type": 'it should look like {{ effect = "bonus", amount = 1 }}',
    "union_tag_not_found": "it has no “effect”. Add one",
    "union_tag_invalid": "its “effect” should be one of {expected_tags}",
}


def own_deck_file() -> bytes:
    return (files("gamemaker_data") / "deck.toml").read_bytes()


@cache
def _own_deck() -> Deck:
    return read_deck(tomllib.loads(own_deck_file().decode()))


def read_deck(source: DeckSource = None) -> Deck:
    """Return the deck in a TOML file or a dict. With no source, return Gamemaker's own."""
    if source is None or isinstance(source, Deck):
        return source or _own_deck()
    values = source if isinstance(source, Mapping) else read_toml(source, "deck")
    try:
        return Deck.model_validate(values)
    except ValidationError as error:
        raise InputError(f"The deck cannot be used. {_first_problem(error, values)}") from None


def _first_problem(error: ValidationError, values: Mapping[str, Any]) -> str:
    # A mistyped key also leaves one missing, but it is the one to mend.
    problems = error.errors()
    problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
    place = [part[:LONGEST_NAME] if isinstance(part, str) else part for part in problem["loc"]]
    words = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if cure := _CURES.get(problem["type"]):
        words = cure.format_map(problem.get("ctx", {}))
    if meant := _mistyped(problem):
        words = meant
    if len(place) < 2:
        where = f"“{place[0]}”: " if place else ""
    else:
        # Pydantic puts an ability's effect second, though it is no field.
        fields = ".".join(part for part in (*place[2:3], *place[4:]) if isinstance(part, str))
        card = _card(values, str(place[0]), int(place[1]))
        where = f"{card}, field “{fields}”: " if fields else f"{card}: "
    return where + words + ("" if words.endswith("?") else ".")


def _card(values: Mapping[str, Any], pile: str, number: int) -> str:
    card = values[pile][number] if isinstance(values[pile], Sequence) else None
    name = card.get(nearest("name", map(str, card))) if isinstance(card, Mapping) else None
    if isinstance(name, str) and (name := tidy(name)[:LONGEST_NAME]):
        return f"The card “{name}”"
    return f"Card {number + 1} of “{pile}”"


def _mistyped(problem: Mapping[str, Any]) -> str | None:
    *within, key = problem["loc"] or [""]
    if problem["type"] == "extra_forbidden" and (meant := nearest(key, _keys(within))):
        return f"there is no such field. Did you mean “{meant}”?"
    if problem["type"] == "union_tag_not_found" and isinstance(problem["input"], Mapping):
        typed = nearest("effect", sorted({*map(str, problem["input"])} - {"effort"}))
        return typed and f"it has no “effect”. Did you mean that by “{typed}”?"
    return None


def _keys(within: Sequence[str | int]) -> Iterable[str]:
    """Return the keys that belong in the deck, in one of its cards, or in a card's ability."""
    if not within:
        return Deck.model_fields
    kinds = get_args(Deck.model_fields[str(within[0])].annotation)[:1]
    if len(within) > 2:
        effects = get_args(get_args(Ability)[0])
        kinds = tuple(
            k for k in effects if within[3] in get_args(k.model_fields["effect"].annotation)
        )
    return list(kinds[0].model_fields)
