"""The host's hand, as the panel rehearses it."""

from collections.abc import Callable

from gamemaker.arena.events import Decreed
from gamemaker.errors import RuleError
from gamemaker.season.season import Season
from gamemaker.services.journal import Journal
from gamemaker.views.host import decisions

Decide = Callable[[str], None]
"""One of a season's decisions, which lacks only its reason."""


def rehearse(journal: Journal, decide: Decide) -> list[str]:
    """Say what a decision would do, and save nothing."""
    with Season(journal).what_if():
        if Season(journal).revealed().drawing:
            raise RuleError("A draw is under way. Decide once it has been revealed.")
        before = decisions.position(journal.state)
        decide("A preview")
        return decisions.effects(before, journal.state)


def decide_as_previewed(
    journal: Journal, decide: Decide, reason: str, previewed: list[str]
) -> None:
    # In `together`, an abandoned receipt would share the decision's entry, and bar its undo.
    with journal.transaction():
        if rehearse(journal, decide) != previewed:
            raise RuleError("Its effect has changed since the preview. Look, then press again.")
        decide(reason)


def can_undo_a_decision(journal: Journal) -> bool:
    entries = journal.entries
    if not any(entry.first(Decreed) for entry in entries):
        return False
    latest = Season(journal).undoable()
    return bool(latest and journal.entries[latest.number - 1].first(Decreed))
