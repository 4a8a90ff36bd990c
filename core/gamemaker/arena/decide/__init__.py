"""One file a family of commands: a state goes in, and events come out."""

from gamemaker.arena.decide import (
    amendments,
    corrections,
    decrees,
    draws,
    orders,
    polls,
    roster,
    supplies,
    undo,
    witness,
)

__all__ = [
    "amendments",
    "corrections",
    "decrees",
    "draws",
    "orders",
    "polls",
    "roster",
    "supplies",
    "undo",
    "witness",
]
