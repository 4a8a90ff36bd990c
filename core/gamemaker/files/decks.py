"""Reading a Training Days deck, and saying which card and field are wrong."""

import os
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from gamemaker.errors import InputError
from gamemaker.files.toml import read_toml
from gamemaker.training.cards import Deck

DeckSource = Deck | Mapping[str, Any] | str | os.PathLike[str] | bytes | None
_CURES = {
    "missing": "it is missing. Add it",
    "extra_forbidden": "there is no such field. Remove it",
}


def own_deck_file() -> bytes:
    return (files("gamemaker_data") / "deck.toml").read_bytes()


@cache
def _own_deck() -> Deck:
    return read_deck(own_deck_file())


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
    words = _CURES.get(problem["type"], problem["msg"]).removeprefix("Value error, ")
    words = words.replace("Input should", "it should")
    if len(place) < 2:
        return f"“{place[0]}”: {words}" if place else words
    card = values[str(place[0])][place[1]]
    named = card.get("name") if isinstance(card, Mapping) else None
    which = f"The card “{named}”" if named else f"Card {int(place[1]) + 1} of “{place[0]}”"
    fields = [part for part in place[2:] if isinstance(part, str) and "[" not in part]
    return f"{which}, field “{'.'.join(fields[:1] + fields[2:] or ['name'])}”: {words}"
