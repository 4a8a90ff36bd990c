"""What the review shows, in order. The panel and the exported page both follow this list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from gamemaker.common.text import percent
from gamemaker.stats.review import causes, fairness, fates, figures
from gamemaker.stats.source import AnySeason
from gamemaker.views.fortunes import LUCK_MEANS

_CHANCES = {"risk", "survival", "fooled", "with_right_answer", "with_meal", "with_drink"}
_HEADINGS = {
    "name": "Tribute",
    "risk": "Risk before the dice",
    "did": "What they did",
    "with_right_answer": "With a right answer",
    "with_meal": "With a meal",
    "with_drink": "With a drink",
    "expected": "Deaths expected",
    "survival": "Chance to survive",
    "still_alive": "Alive",
    "line": "The story",
    "factor": "Choice",
    "days": "Days in the arena",
}
"""Any other column is headed by its own name."""


def cells(table: pd.DataFrame) -> tuple[list[str], list[list[str]]]:
    """Return headers and rows in words, without the columns that are blank throughout."""
    words = {
        column: [_in_words(column, value) for value in table[column]] for column in table.columns
    }
    used = {column: told for column, told in words.items() if any(told)}
    headers = [_HEADINGS.get(column, column.replace("_", " ").capitalize()) for column in used]
    return headers, [list(row) for row in zip(*used.values(), strict=True)]


def _in_words(column: str, value: Any) -> str:
    if pd.isna(value):
        return ""
    if column in _CHANCES and not isinstance(value, str):
        return percent(value)
    return f"{value:z.1f}" if isinstance(value, float) else str(value)


@dataclass(frozen=True)
class Part:
    """A chart, a table, or both. It is left out while its table is empty."""

    title: str
    note: str
    table: Callable[[AnySeason], pd.DataFrame]
    columns: Sequence[str] = ()
    chart: Callable[[AnySeason], go.Figure] | None = None


def _if_trained(season: AnySeason) -> pd.DataFrame:
    table = causes.training_and_place(season)
    return table if table["training_approval"].any() else table[:0]


CHAPTERS = {
    "Placings": [
        Part(
            "Who lasted",
            "",
            fates.placings,
            ("name", "place", "last_day", "approval"),
            figures.survival,
        ),
        Part(
            "Who played before",
            "A substitute took these tributes over. Places and luck count the whole season.",
            fates.substitutes,
            ("name", "played_by", "when"),
        ),
        Part("How it ended for each", "", fates.last_lines, ("day", "name", "line")),
        Part(
            "The chance of winning",
            "Forecast at each day's end, for players with the usual habits. "
            "Where a figure could be far off, a bar shows how far.",
            fates.win_chances,
            chart=figures.win_chances,
        ),
    ],
    "Luck": [
        Part(
            "Luckiest and unluckiest",
            LUCK_MEANS,
            fates.luck,
            ("name", "luck", "expected", "survival"),
            figures.luck,
        )
    ],
    "What mattered": [
        Part(
            "What filled the wheel",
            "Every locked death wheel, added together.",
            lambda season: causes.modifiers(season).rename(columns={"label": "Modifier"}),
            ("Modifier", "added", "removed"),
            figures.modifiers,
        ),
        Part(
            "Did it pay?",
            "These groups are small, so a gap of a few places can be luck alone.",
            causes.payoffs,
            ("factor", "group", "tributes", "still_alive", "mean_days", "mean_place"),
        ),
        Part(
            "Which question fooled most",
            "",
            causes.questions,
            ("question", "day", "right", "wrong", "silent", "fooled"),
        ),
        Part(
            "Died with sponsors unspent",
            "",
            causes.unspent,
            ("name", "day", "unspent", "open_wounds"),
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
            lambda season: fairness.draws(season).rename(columns={"label": "How"}),
            ("How", "draws", "overruled"),
        ),
        Part(
            "Backups restored",
            "What these dropped is not counted above. The public record lists it.",
            fairness.restores,
            ("restore",),
        ),
        Part(
            "The host's decisions",
            "These were not draws, and count as nobody's luck.",
            fairness.decisions,
            ("day", "decision", "reason"),
        ),
    ],
}
