"""What filled the wheels, what paid, and what was left unused. Only locked days count."""

from collections import Counter
from collections.abc import Callable
from statistics import mean

import pandas as pd

from gamemaker.arena.rules.columns import labels_of
from gamemaker.arena.rules.standing import standings
from gamemaker.arena.tribute import Tribute
from gamemaker.common.logs import state_of
from gamemaker.stats.review.fates import place_of
from gamemaker.stats.source import AnySeason


def modifiers(season: AnySeason) -> pd.DataFrame:
    """One row a modifier, over every locked death wheel: modifier, label, added, removed, share."""
    added: Counter[str] = Counter()
    removed: Counter[str] = Counter()
    wheels = (day.rounds["death"].lines or {} for day in state_of(season).days.values())
    held = [lines for wheel in wheels for lines in wheel.values()]
    for line in (line for lines in held for line in lines):
        (added if line.entries > 0 else removed)[line.column] += abs(line.entries)
    rows = [
        (column, label, added[column], removed[column], added[column] / added.total())
        for column, label in labels_of("death", held).items()
        if added[column] or removed[column]
    ]
    rows.sort(key=lambda row: -row[2])
    return pd.DataFrame(rows, columns=["modifier", "label", "added", "removed", "share"])


def payoffs(season: AnySeason) -> pd.DataFrame:
    """One row a group: factor, group, tributes, still_alive, mean_days, mean_place.

    `mean_place` is blank until the whole group has its places. A choice that all made is left out.
    """
    state = state_of(season)
    entered = {t.id: t for t in state.tributes.values() if all(left.day for left in t.departures)}
    allied = {t.id for t, standing, _ in standings(state, 1, entered) if standing.alliance_size > 1}
    factors: dict[str, tuple[Callable[[Tribute], bool], str, str]] = {
        "Cornucopia": (lambda t: bool(t.cornucopia), "Ran for it", "Fled"),
        "Training": (lambda t: (t.line.training_score or 0) >= 9, "Scored 9 or more", "8 or less"),
        "Alliances": (lambda t: t.id in allied, "Allied on Day 1", "Alone on Day 1"),
    }
    rows = []
    for factor, (belongs, *titles) in factors.items():
        for wanted, title in zip((True, False), titles, strict=True):
            group = [each for each in entered.values() if belongs(each) == wanted]
            if 0 < len(group) < len(entered):
                places = [place for each in group if (place := place_of(state, each))]
                days = mean(len(each.days_in_the_arena(state.day)) for each in group)
                alive = sum(not each.left for each in group)
                placed = mean(places) if len(places) == len(group) else float("nan")
                rows.append((factor, title, len(group), alive, float(days), float(placed)))
    columns = ["factor", "group", "tributes", "still_alive", "mean_days", "mean_place"]
    return pd.DataFrame(rows, columns=columns)


def questions(season: AnySeason) -> pd.DataFrame:
    """One row a question with a right answer: question, day, right, wrong, silent, fooled.

    `fooled` is the share of the answers given that were wrong. The highest comes first.
    """
    state, rows = state_of(season), []
    for day, facts in state.days.items():
        # Everyone alive as orders closed was asked, on the wheel or not.
        players = facts.rounds["death"].living
        if players and (asked := facts.question) and asked.correct:
            given = [answer for id_ in players if (answer := state.tributes[id_].answers.get(day))]
            wrong = sum(answer not in asked.correct for answer in given)
            silent = len(players) - len(given)
            fooled = wrong / len(given) if given else float("nan")
            rows.append((asked.text, day, len(given) - wrong, wrong, silent, fooled))
    rows.sort(key=lambda row: (-row[5] if row[3] else 0, -row[3], row[2]))
    return pd.DataFrame(rows, columns=["question", "day", "right", "wrong", "silent", "fooled"])


def unspent(season: AnySeason) -> pd.DataFrame:
    """One row for each who died with sponsors, richest first: name, day, unspent, open_wounds."""
    rows = [
        (each.name, left.day, balance, len(each.open_wounds(left.day)))
        for each in state_of(season).tributes.values()
        if (left := each.left) and left.cause != "withdrew" and (balance := each.sponsors(left.day))
    ]
    rows.sort(key=lambda row: -row[2])
    return pd.DataFrame(rows, columns=["name", "day", "unspent", "open_wounds"])


def training_and_place(season: AnySeason) -> pd.DataFrame:
    """One row for each placed tribute: name, training_approval, training_score, place."""
    state = state_of(season)
    rows = [
        (each.name, each.line.approval, each.line.training_score, place)
        for each in state.tributes.values()
        if (place := place_of(state, each))
    ]
    return pd.DataFrame(rows, columns=["name", "training_approval", "training_score", "place"])
