"""The charts of the review and the forecast."""

from collections.abc import Sequence

import pandas as pd
import plotly.graph_objects as go

from gamemaker.arena.names import named
from gamemaker.arena.rules.columns import colour_of
from gamemaker.common import palette
from gamemaker.common.logs import state_of
from gamemaker.common.text import percent
from gamemaker.errors import InputError
from gamemaker.stats.review import causes, fairness, fates
from gamemaker.stats.source import AnySeason
from gamemaker.stats.style import (
    figure,
    interval,
    lines_chart,
    literal,
    row_bars,
    rows_figure,
    ticks_at,
    tribute_colours,
)
from gamemaker.views.deeds import FATES

_ENDINGS = {
    "Victor": (palette.GOLD, "star"),
    "Alive": (palette.GOLD, "triangle-right"),
    FATES["wheel"]: (palette.RED, "x"),
    FATES["injuries"]: (colour_of("untreated"), "cross"),
    FATES["decree"]: (palette.RED, "diamond"),
    FATES["withdrew"]: (palette.MUTED, "square"),
    "Revived": (palette.TEXT, "circle-open"),
}


def survival(season: AnySeason) -> go.Figure:
    """How long each tribute lasted, and how they left. A gap is a time out of the Games."""
    table, state = fates.placings(season), state_of(season)
    names = list(table["name"])
    spans, marks = [], []
    for row, (name, last, fate) in enumerate(
        zip(names, table["last_day"], table["fate"], strict=True)
    ):
        since = 0
        for left, decree in named(state, name).revivals:
            spans.append((row, since, left.day))
            marks += [(row, left.day, FATES[left.cause]), (row, decree.day, "Revived")]
            since = decree.day
        spans.append((row, since, last))
        marks.append((row, last, fate))
    rows, starts, ends = ([span[part] for span in spans] for part in range(3))
    lives = row_bars("Last day", [names[row] for row in rows], ends, palette.FAINT)
    lengths = [end - start for _, start, end in spans]
    traces = [lives.update(y=rows, base=starts, x=lengths, width=0.25, showlegend=False)]
    for fate, (colour, symbol) in _ENDINGS.items():
        if found := [(day, row) for row, day, how in marks if how == fate]:
            marker = {"color": colour, "symbol": symbol, "size": 19 if fate == "Revived" else 13}
            x, y = zip(*found, strict=True)
            traces.append(
                go.Scatter(name=fate, mode="markers", marker=marker, x=x, y=y, hoverinfo="name")
            )
    return rows_figure(traces, names, "Day", **ticks_at(range(state.day + 1)))


def win_chances(season: AnySeason, highlight: Sequence[str] | None = None) -> go.Figure:
    """Each tribute's chance of winning, day by day."""
    table, colours = fates.win_chances(season), tribute_colours(season)
    return lines_chart(table, "win", "Chance of winning", highlight, colours, number=".0%")


def story(season: AnySeason, tribute: str) -> go.Figure:
    """One tribute's risk on each death wheel."""
    table = fates.story(season, tribute).dropna(subset="risk")
    fell = [FATES["wheel"] in outcome for outcome in table["outcome"]]
    bars = go.Bar(
        x=[f"Day {day}" for day in table["day"]],
        y=list(table["risk"]),
        text=[
            percent(risk) + (" ✕" if last else "")
            for risk, last in zip(table["risk"], fell, strict=True)
        ],
        textposition="outside",
        cliponaxis=False,
        hoverinfo="skip",
        width=0.6,
        marker_color=[palette.RED if last else palette.GOLD for last in fell],
    )
    return figure([bars], y="Risk of falling", height=280, yaxis_tickformat=".0%", margin_t=28)


def luck(season: AnySeason) -> go.Figure:
    """The deaths that each tribute could expect, less those that a wheel gave them."""
    table = fates.luck(season)
    names, values = list(table["name"]), table["luck"]
    bars = [
        row_bars("Lucky", names, list(values.clip(lower=0)), palette.GOLD, ".2f"),
        row_bars("Unlucky", names, list(values.clip(upper=0)), palette.FAINT, ".2f"),
    ]
    return rows_figure(bars, names, "Luck, in extra lives")


def modifiers(season: AnySeason) -> go.Figure:
    """The entries that each modifier added and removed, over the whole season."""
    table = causes.modifiers(season)
    labels, colours = list(table["label"]), [colour_of(m) for m in table["modifier"]]
    bars = [
        row_bars(title, labels, list(values), palette.FAINT).update(
            marker_color=colours, showlegend=False
        )
        for title, values in {"Added": table["added"], "Removed": -table["removed"]}.items()
    ]
    return rows_figure(bars, labels, "Entries removed and added")


def training_and_place(season: AnySeason) -> go.Figure:
    """Approval from Training Days against the place reached."""
    table = causes.training_and_place(season)
    dots = go.Scatter(
        x=list(table["training_approval"]),
        y=list(table["place"]),
        hovertext=[literal(name) for name in table["name"]],
        hoverinfo="text",
        mode="markers",
        marker={"color": palette.GOLD, "size": 11},
    )
    places = {"range": [len(state_of(season).tributes) + 1, 0], "zeroline": False}
    return figure([dots], "Approval from Training Days", "Place", yaxis=places)


def dice(season: AnySeason) -> go.Figure:
    """How often each face came up, against the expected count."""
    table = fairness.dice(season)
    faces, dashed = list(table["face"]), {"color": palette.TEXT, "dash": "dash"}
    thrown = go.Bar(name="Thrown", x=faces, y=list(table["thrown"]), width=0.6)
    expected = go.Scatter(name="Expected", x=faces, y=list(table["expected"]), line=dashed)
    traces = [
        thrown.update(marker_color=palette.GOLD),
        expected.update(mode="lines", marker_color=palette.TEXT),
    ]
    return figure(traces, "Face", "Times", height=300, xaxis_dtick=1)


def forecast(outlook: pd.DataFrame) -> go.Figure:
    """The chances of winning in a frame from `season.forecast()`, with their intervals."""
    _require_a_forecast("win_high" in outlook)
    table = outlook[outlook["win_high"] > 0].sort_values("win", ascending=False, kind="stable")
    names = list(table.index)
    bars = row_bars("Wins", names, list(table["win"]), palette.GOLD, ".1%")
    bars.update(error_x=interval(table, "win", palette.TEXT))
    return rows_figure([bars], names, "Chance of winning", xaxis_tickformat=".0%")


def end_days(outlook: pd.DataFrame) -> go.Figure:
    """The chance of each last day, in a frame from `season.forecast()`."""
    _require_a_forecast("end_days" in outlook.attrs)
    days = outlook.attrs["end_days"]
    bars = go.Bar(x=list(days), y=list(days.values()), marker_color=palette.GOLD, width=0.7)
    return figure([bars], "Last day", height=260, yaxis_tickformat=".0%", xaxis_tickformat="d")


def _require_a_forecast(it_is: bool) -> None:
    if not it_is:
        raise InputError("That table is no forecast. Give the one from season.forecast().")
