"""The dice against what is expected, how the draws were made, and what was decided outright."""

from collections import Counter

import pandas as pd

from gamemaker.arena import events as ev
from gamemaker.arena.log import in_play
from gamemaker.chance.dice import SOURCE_WORDS
from gamemaker.common.limits import SIDES
from gamemaker.common.logs import log_of
from gamemaker.stats.source import AnySeason
from gamemaker.views.audience.former import day_about, former_names
from gamemaker.views.narration import all_names, decision, sentence


def dice(season: AnySeason) -> pd.DataFrame:
    """One row a face, over every die that stands: face, thrown, expected."""
    faces: Counter[int] = Counter()
    for entry in in_play(log_of(season)[0]):
        faces.update(face for roll in entry.all(ev.DiceRolled) for face in roll.dice)
        faces.update(f for roll in entry.all(ev.ScoresRolled) for pair in roll.dice for f in pair)
        faces.update(wound.die for wound in entry.all(ev.Wounded))
    rows = [(face, faces[face], faces.total() / SIDES) for face in range(1, SIDES + 1)]
    return pd.DataFrame(rows, columns=["face", "thrown", "expected"])


def decisions(season: AnySeason) -> pd.DataFrame:
    """One row for each decision of the host's that stands: day, decision, reason."""
    entries, state = log_of(season)
    names = all_names(entries, state)
    rows = [
        (each.day, decision(each, names | former_names(state, day_about(each))), each.reason)
        for each in state.decrees
    ]
    return pd.DataFrame(rows, columns=["day", "decision", "reason"])


def draws(season: AnySeason) -> pd.DataFrame:
    """One row for each way of drawing: source, label, draws, overruled. `draws` counts them all."""
    entries = log_of(season)[0]
    overruled = {each.entry for entry in entries for each in entry.all(ev.Overruled)}
    made = []
    for entry in entries:
        if draw := entry.first(ev.Draw):
            typed = any(wound.source == "typed" for wound in entry.all(ev.Wounded))
            made.append(("typed" if typed else draw.source, entry.number in overruled))
    rows = [
        (source, label, len(mine), sum(mine))
        for source, label in SOURCE_WORDS.items()
        if (mine := [void for how, void in made if how == source]) or source == "typed"
    ]
    return pd.DataFrame(rows, columns=["source", "label", "draws", "overruled"])


def restores(season: AnySeason) -> pd.DataFrame:
    """One row for each restore of a backup, since what it dropped is in no other count."""
    restored = (each for entry in log_of(season)[0] for each in entry.all(ev.Restored))
    return pd.DataFrame({"restore": [sentence(each, {}) for each in restored]})
