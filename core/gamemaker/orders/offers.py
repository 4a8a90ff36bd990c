"""What a player can do, as data. A door draws it, and sends back an offer's orders."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from gamemaker.common.text import signed
from gamemaker.orders.kinds import Order


@dataclass(frozen=True)
class Blank:
    """A field of an offer's last order, which the player fills in."""

    field: str
    label: str
    kind: Literal["tribute", "count", "words"]
    most: int = 0
    """The highest count, or the most characters."""
    required: bool = True


@dataclass(frozen=True)
class Confirmation:
    """What to ask before something that cannot be taken back."""

    title: str
    action: str
    facts: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Offer:
    text: str
    """On a button beside its subject, such as "Buy"."""
    label: str
    """Standing alone, such as "Buy food"."""
    orders: tuple[Order, ...]
    note: str = ""
    letter: str = ""
    price: int = 0
    chosen: bool = False
    possible: bool = True
    confirm: Confirmation | None = None
    blanks: tuple[Blank, ...] = ()


@dataclass(frozen=True)
class Subject:
    """One thing that a player can act on: a question, a meal, a wound or an item."""

    key: str
    title: str
    offers: tuple[Offer, ...]
    question: str = ""
    warning: str = ""
    details: tuple[str, ...] = ()
    to_do: str = ""
    """A verb, for as long as a choice that the day asks for is missing."""


def apart(name: str) -> str:
    """Keep a name that runs right to left from reordering the sentence around it."""
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if backwards else name


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def entries(change: int) -> str:
    if not change:
        return "no entries"
    return f"{signed(change)}\u00a0{'entry' if abs(change) == 1 else 'entries'}"
