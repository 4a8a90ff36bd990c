"""The host's hand, as the panel rehearses it."""

from collections.abc import Callable

from gamemaker.arena.events import Decreed
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.errors import RuleError
from gamemaker.season.season import Season
from gamemaker.views.host import decisions

__all__ = ["SEVERITIES", "can_undo_a_decision", "decide_as_previewed", "rehearse"]

Decide = Callable[[str], None]
"""One of a season's decisions, which lacks only its reason."""


def rehearse(season: Season, decide: Decide) -> list[str]:
    """Say what a decision would do, and save nothing."""
    with season.what_if():
        if season.revealed().drawing:
            raise RuleError("A draw is under way. Decide once it has been revealed.")
        before = decisions.position(season._state)
        decide("A preview")
        return decisions.effects(before, season._state)


def decide_as_previewed(season: Season, decide: Decide, reason: str, previewed: list[str]) -> None:
    # In `together`, an abandoned receipt would share the decision's entry, and bar its undo.
    with season._journal.transaction():
        if rehearse(season, decide) != previewed:
            raise RuleError("Its effect has changed since the preview. Look, then press again.")
        decide(reason)


def can_undo_a_decision(season: Season) -> bool:
    entries = season._journal.entries
    if not any(entry.first(Decreed) for entry in entries):
        return False
    latest = season.undoable()
    return bool(latest and season._journal.entries[latest.number - 1].first(Decreed))
