"""One file a family of commands: a state goes in, and events come out."""

from gamemaker.arena.decide import (
    amendments,
    corrections,
    draws,
    orders,
    roster,
    supplies,
    undo,
    witness,
)

__all__ = ["amendments", "corrections", "draws", "orders", "roster", "supplies", "undo", "witness"]
