"""What the review shows, in order. The panel and the exported page both follow this list."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from gamemaker.common.text import percent
from gamemaker.stats.review import causes, fairness, fates, figures
from gamemaker.stats.source import AnySeason

_CHANCES = {"risk", "survival", "fooled", "with_right_answer", "with_meal", "with_drink"}


def cells(table: pd.DataFrame, headings: Mapping[str, str]) -> tuple[list[str], list[list[str]]]:
    """Return headers and rows in words, without the columns that are blank throughout."""
    words = {column: [_in_words(column, value) for value in table[column]] for column in headings}
    used = [column for column in headings if any(words[column])]
    rows = zip(*(words[column] for column in used), strict=True)
    return [headings[column] for column in used], [list(row) for row in rows]


def _in_words(column: str, value: Any) -> str:
    if pd.isna(value):
        return ""
    if column in _CHANCES:
        return percent(value)
    return f"{value:.1f}" if isinstance(value, float) else str(value)


@dataclass(frozen=True)
class Part:
    """A chart, a table, or both. It is left out while its table is empty."""

    title: str
    note: str
    table: Callable[[AnySeason], pd.DataFrame]
    headings: Mapping[str, str] | None = None
    chart: Callable[[AnySeason], go.Figure] | None = None


def _if_trained(season: AnySeason) -> pd.DataFrame:
    table = causes.training_and_place(season)
    return table if table["training_approval"].any() else table[:0]


STORY_HEADINGS = {
    "day": "Day",
    "did": "What they did",
    "entries": "Entries",
    "risk": "Risk",
    "with_right_answer": "With a right answer",
    "with_meal": "With a meal",
    "with_drink": "With a drink",
    "outcome": "Outcome",
}

CHAPTERS = {
    "Placings": [
        Part(
            "Who lasted",
            "",
            fates.placings,
            {
                "name": "Tribute",
                "place": "Place",
                "last_day": "Last day",
                "approval": "Approval",
            },
            figures.survival,
        ),
        Part(
            "The chance of winning",
            "Forecast at each day's end, for players with the usual habits. Small gaps are noise.",
            fates.win_chances,
            chart=figures.win_chances,
        ),
    ],
    "Luck": [
        Part(
            "Luckiest and unluckiest",
            "Each wheel's exact risk, added up, against the one death that a tribute can have.",
            fates.luck,
            {
                "name": "Tribute",
                "luck": "Luck",
                "expected": "Deaths expected",
                "survival": "Chance to survive",
            },
            figures.luck,
        )
    ],
    "What mattered": [
        Part(
            "What filled the wheel",
            "Every locked death wheel, added together.",
            causes.modifiers,
            {"label": "Modifier", "added": "Added", "removed": "Removed"},
            figures.modifiers,
        ),
        Part(
            "Did it pay?",
            "These groups are small, so a gap of a few places can be luck alone.",
            causes.payoffs,
            {
                "factor": "Choice",
                "group": "Group",
                "tributes": "Tributes",
                "still_alive": "Alive",
                "mean_days": "Mean days",
                "mean_place": "Mean place",
            },
        ),
        Part(
            "Which question fooled most",
            "",
            causes.questions,
            {
                "question": "Question",
                "day": "Day",
                "right": "Right",
                "wrong": "Wrong",
                "silent": "Silent",
                "fooled": "Fooled",
            },
        ),
        Part(
            "Died with sponsors unspent",
            "",
            causes.unspent,
            {"name": "Tribute", "day": "Day", "unspent": "Unspent", "open_wounds": "Open wounds"},
        ),
        Part(
            "Training Days against placing",
            "One dot a tribute.",
            _if_trained,
            chart=figures.training_and_place,
        ),
    ],
    "The dice": [
        Part(
            "Every die",
            "With this few throws, fair dice look uneven.",
            fairness.dice,
            chart=figures.dice,
        ),
        Part(
            "How the draws were made",
            "",
            fairness.draws,
            {"label": "How", "draws": "Draws", "overruled": "Overruled"},
        ),
    ],
}
