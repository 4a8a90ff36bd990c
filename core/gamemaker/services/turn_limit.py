"""A time limit for each move at a season's Training Days, after which a bot makes that move."""

import time
from math import inf

from gamemaker.arena.events import Restored, Substituted, Undone
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_TURN_MINUTES
from gamemaker.errors import RuleError
from gamemaker.services import training
from gamemaker.services.journal import Journal
from gamemaker.services.match_journal import MatchJournal
from gamemaker.training.events import Bot

_BOT: Bot = "easy"
"""The strong one would reward a player for staying away."""
_FRESH_STARTS = (Restored, Substituted, Undone)
"""After one of these, a player may only just have come to be able to move."""


def minutes(journal: Journal) -> int | None:
    return journal.store.preferences.get(journal.game).turn_minutes or None


def set_minutes(journal: Journal, limit: int | None) -> None:
    with journal.together() as state:
        if limit is not None:
            limit = text.whole_number(limit, "The limit, in minutes,", 1, LONGEST_TURN_MINUTES)
            if state.day:
                raise RuleError("Day 1 has begun, so Training Days is over.")
        if limit != minutes(journal):
            preferences = journal.store.preferences
            preferences.change(journal.game, turn_minutes=limit or 0, turns_timed_from=time.time())


def due(journal: Journal, table: MatchJournal) -> float | None:
    """Return when a bot will move for whoever is to act."""
    chosen = journal.store.preferences.get(journal.game)
    entries, state = journal.read()
    if state.day or not (chosen.turn_minutes and chosen.turns_timed_from and table.state.owed):
        return None
    afresh = (each.at for each in entries if any(map(each.first, _FRESH_STARTS)))
    return max(table.entries[-1].at, chosen.turns_timed_from, *afresh) + 60 * chosen.turn_minutes


def run(journal: Journal, now: float, up_since: float) -> float:
    """Make the moves that are overdue, and return when the next will be.

    Each move gets its whole time after `up_since`, when players were last unable to play.
    """
    preferences = journal.store.preferences
    # An imported season has a limit, but has never been timed here.
    if (timed_from := preferences.get(journal.game).turns_timed_from) < up_since:
        preferences.change(journal.game, turns_timed_from=up_since if timed_from else now)
    tables = training.tables(journal)
    for table in (each for each in tables if (due(journal, each) or inf) <= now):
        with journal.transaction():
            # Asked again under the lock, since the player may just have moved.
            if (due(journal, table) or inf) <= now:
                table.play_for_the_late(_BOT)
        table.play_bots(None)
    return min((due(journal, table) or inf for table in tables), default=inf)
