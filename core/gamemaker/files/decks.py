"""Reading a Training Days deck, and saying which card and field are wrong."""

import os
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import tidy
from gamemaker.errors import InputError
from gamemaker.files.toml import read_toml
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
        raise InputError(f"The deck cannot be used. {_first_problem(error, values)}.") from None


def _first_problem(error: ValidationError, values: Mapping[str, Any]) -> str:
    problem = error.errors()[0]
    place = problem["loc"]
    words = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if cure := _CURES.get(problem["type"]):
        words = cure.format_map(problem.get("ctx", {}))
    if len(place) < 2:
        return f"“{place[0]}”: {words}" if place else words
    cards, number = values[str(place[0])], int(place[1])
    card = cards[number] if isinstance(cards, Sequence) else None
    named = card.get("name") if isinstance(card, Mapping) else None
    named = tidy(named)[:LONGEST_NAME] if isinstance(named, str) else None
    which = f"The card “{named}”" if named else f"Card {number + 1} of “{place[0]}”"
    # Pydantic puts an ability's effect second, though it is no field.
    fields = [part for part in (*place[2:3], *place[4:]) if isinstance(part, str)]
    return f"{which}, field “{'.'.join(fields)}”: {words}" if fields else f"{which}: {words}"
