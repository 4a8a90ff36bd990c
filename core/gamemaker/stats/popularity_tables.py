"""Sponsors and approval, as tidy tables."""

import pandas as pd

from gamemaker.arena.rules.approval import points_of
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.logs import state_of
from gamemaker.stats.source import AnySeason, until_it_changes


def ledger(season: AnySeason) -> pd.DataFrame:
    """One row for each gain, purchase or fine: name, day, what, gained, spent, unspent."""
    rows = []
    for tribute in state_of(season).tributes.values():
        moves = [(0, "Starting sponsors", tribute.line.sponsors, 0)]
        moves += [
            (each.day, f"From {each.source}" if each.source else "New sponsors", each.count, 0)
            for each in tribute.sponsorships
        ]
        moves += [(g.day, f"{g.uses} × {g.item}", 0, g.cost) for g in tribute.gifts if g.cost]
        moves += [(f.counts_from, f"Fined: {f.reason}", 0, f.sponsors) for f in tribute.fines]
        unspent = 0
        for day, what, gained, spent in sorted(moves, key=lambda move: move[0]):
            unspent += gained - spent
            rows.append((tribute.name, day, what, gained, spent, unspent))
    return pd.DataFrame(rows, columns=["name", "day", "what", "gained", "spent", "unspent"])


def _days_of(state: State, tribute: Tribute) -> range:
    moves = [each.day for each in tribute.sponsorships + tribute.gifts]
    latest = max([state.day, *moves, *(fine.counts_from for fine in tribute.fines)])
    return range((tribute.left.day if tribute.left else latest) + 1)


@until_it_changes
def balances(season: AnySeason) -> pd.DataFrame:
    """One row for each tribute and day in the Games: name, day, unspent."""
    state = state_of(season)
    rows = [(t.name, d, t.sponsors(d)) for t in state.tributes.values() for d in _days_of(state, t)]
    return pd.DataFrame(rows, columns=["name", "day", "unspent"])


def approval_points(season: AnySeason) -> pd.DataFrame:
    """One row for each reason: name, day, source, points, reason."""
    state = state_of(season)
    rows = [
        (tribute.name, each.day, each.source, each.points, each.reason)
        for tribute in state.tributes.values()
        for each in points_of(state, tribute)
    ]
    return pd.DataFrame(rows, columns=["name", "day", "source", "points", "reason"])


@until_it_changes
def approval_by_day(season: AnySeason) -> pd.DataFrame:
    """One row for each tribute and day in the Games: name, day, approval, fell."""
    state = state_of(season)
    rows = []
    for tribute in state.tributes.values():
        points = points_of(state, tribute)
        deaths = {left.day for left in tribute.departures if left.cause != "withdrew"}
        for day in _days_of(state, tribute):
            fell = day in deaths
            rows.append((tribute.name, day, sum(p.points for p in points if p.day <= day), fell))
    return pd.DataFrame(rows, columns=["name", "day", "approval", "fell"])
