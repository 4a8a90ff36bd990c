"""The ladder: review what the tables have earned, apply it, and reveal the scores."""

from functools import partial
from typing import Any

import gamemaker as gm
from gamemaker.common.text import counted, listed, stopped
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.training.ladder import Rung
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import cells, form
from gamemaker_dashboard.panel.sections.shared import progress

_NUMBERS = list(Rung._fields)
_TITLES = {
    "name": "Tribute",
    "place": "Place",
    "training_score": "Training score",
    "sponsors": "Starting sponsors",
    "approval": "Starting approval",
    "table": "Table",
    "points": "Points",
}


def ladder(season: HostSeason, waiting: int) -> None:
    def earned(shown: HostSnapshot) -> Values:
        ids = {each.name: each.id for each in shown.tributes()}
        return cells(
            {ids.get(row["name"]): row for row in season.ladder().reset_index().to_dict("records")}
        )

    def numbers() -> dict[str, list[Any]]:
        rows = (row for row, column in typed.saved if column == "name")
        return {typed[row, "name"]: [typed[row, column] for column in _NUMBERS] for row in rows}

    def apply() -> None:
        import pandas as pd

        if blank := [name for name, row in numbers().items() if None in row]:
            raise gm.RuleError(
                f"A cell is empty for {stopped(listed(blank))} Type a number into it."
            )
        season.apply_ladder(pd.DataFrame.from_dict(numbers(), "index", object, _NUMBERS))

    still = f" {counted(waiting, 'table')} still to finish." if waiting else ""
    show.section("The ladder", f"You can change any score, sponsors or approval.{still}")
    roster = {
        t.name: [t.training_score, t.starting_sponsors, t.starting_approval]
        for t in season.tributes()
    }
    with form("ladder", "The ladder", earned, until_day_one=True) as typed:
        with show.row("center"):
            if numbers().items() <= roster.items() and not typed.typed:
                reveal, done = (
                    partial(season.show, "scores"),
                    progress.staged(season, "The scores are on stage."),
                )
                action("Reveal the scores on stage", reveal, done, primary=not waiting)
                navigation.button("tributes", "Go to Tributes", primary=False)
                show.text("✓ Applied. The roster has these numbers.", quiet=True)
            else:
                typed.save(
                    "Apply to the roster", apply, "The ladder is applied.", primary=not waiting
                )
            typed.mark()
        typed.explain()
        typed.table(
            _TITLES, [column for column in _TITLES if column not in _NUMBERS], numbers=_NUMBERS
        )
