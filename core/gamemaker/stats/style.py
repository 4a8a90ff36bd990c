"""The look that every chart shares, and its two shapes: rows of bars, and lines by day."""

import html
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from gamemaker.common import palette
from gamemaker.common.logs import state_of
from gamemaker.stats.source import AnySeason

LONGEST_LABEL = 30
PICKED_BY_DEFAULT = 4
_ROW_HEIGHT = 26
_LETTER_WIDTH = 9
_A_CROWD = 48
_MOST_TICKS = 8
_SHAPES = ("circle", "square", "diamond", "triangle-up", "triangle-down")
_ONE_A_POINT = (
    "x",
    "y",
    "base",
    "text",
    "hovertext",
    "marker.color",
    "error_x.array",
    "error_x.arrayminus",
)


def literal(text: str) -> str:
    """Return text that plotly shows exactly, whatever tags it holds."""
    return html.escape(text, quote=False)


def label(name: str) -> str:
    return literal(name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…")


def figure(traces: Sequence[Any], x: str = "", y: str = "", **layout: Any) -> go.Figure:
    axis = {
        "gridcolor": palette.BORDER,
        "zerolinecolor": palette.MUTED,
        "automargin": True,
        "ticklabelstandoff": 4,
        "fixedrange": True,
    }
    shared = {
        "template": "none",
        "paper_bgcolor": palette.BACKGROUND,
        "plot_bgcolor": palette.BACKGROUND,
        "font": {"family": "Source Sans, sans-serif", "size": 14, "color": palette.TEXT},
        "hoverlabel": {"bgcolor": palette.SURFACE, "font": {"color": palette.TEXT}},
        "margin": {"l": 8, "r": 16, "t": 16, "b": 8},
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        "height": 380,
        "xaxis": axis | {"title": {"text": x, "standoff": 8}},
        "yaxis": axis | {"title": {"text": y, "standoff": 16}},
    }
    return go.Figure(list(traces), shared).update_layout(layout)


def ticks_at(steps: Sequence[int]) -> dict[str, Any]:
    """Label only real steps, and few enough that they stand upright on a phone."""
    return {"xaxis_tickvals": [*steps[:: 1 + len(steps) // _MOST_TICKS]], "xaxis_tickangle": 0}


def rows_figure(traces: Sequence[Any], names: Sequence[str], x: str, **layout: Any) -> go.Figure:
    """Return a chart with one row a name. Its traces give row numbers as `y`."""
    rows = {
        "tickvals": list(range(len(names))),
        "ticktext": [label(name) for name in names],
        "range": _span(len(names)),
        "showgrid": False,
        "zeroline": False,
        "ticklabelstandoff": 8,
    }
    if len(names) > _A_CROWD:
        # Fitting the margin would have the browser lay out every label several times over.
        rows["automargin"] = False
        layout["margin_l"] = _LETTER_WIDTH * min(LONGEST_LABEL, max(map(len, names))) + 24
    return figure(traces, x, yaxis=rows, height=_height(len(names)), barmode="relative", **layout)


def _height(rows: int) -> int:
    return 130 + _ROW_HEIGHT * rows


def row_count(chart: go.Figure) -> int:
    """Return how many rows a `rows_figure` has. Any other chart has none."""
    return len(chart.layout.yaxis.ticktext or ())


def only_rows(chart: go.Figure, rows: range) -> go.Figure:
    """Cut a `rows_figure` down to those rows, on the scale of the whole."""
    if len(rows) == row_count(chart):
        return chart
    reach: Counter[tuple[int, bool]] = Counter()
    for trace in chart.data:
        if trace.type == "bar":
            for row, length in zip(trace.y, trace.x, strict=True):
                reach[row, length > 0] += length
        kept = [at for at, row in enumerate(trace.y) if row in rows]
        for name in filter(trace.__contains__, _ONE_A_POINT):
            if isinstance(values := trace[name], tuple):
                trace[name] = [values[at] for at in kept]
        trace.y = [row - rows.start for row in trace.y]
    names = chart.layout.yaxis.ticktext[rows.start : rows.stop]
    ends = [min(0, *reach.values()), max(0, *reach.values())] if reach else None
    return chart.update_layout(
        height=_height(len(rows)),
        xaxis_autorangeoptions_include=ends,
        yaxis={"ticktext": names, "tickvals": [*range(len(rows))], "range": _span(len(rows))},
    )


def _span(rows: int) -> list[float]:
    return [rows - 0.4, -0.6]


def lined_up(chart: go.Figure, rows: int) -> go.Figure:
    """Give a `rows_figure` the exact measures of a table beside it, which panel.css repeats."""
    row, axis = 30, 56
    chart.update_layout(height=row * (rows + 1) + axis, margin={"t": row, "b": axis})
    return chart.update_xaxes(automargin=False).update_yaxes(range=[rows - 0.5, -0.5])


def row_bars(
    title: str, names: Sequence[str], values: Sequence[float], colour: str, number: str = ""
) -> go.Bar:
    """Return one series of bars for `rows_figure`."""
    hover = [f"{literal(n)}<br>{title}: {v:{number}}" for n, v in zip(names, values, strict=True)]
    return go.Bar(bar_series(title, range(len(names)), values, hover, colour))


def bar_series(
    title: str, rows: Sequence[int], values: Sequence[float], hover: list[str], colour: str
) -> dict[str, Any]:
    """Return bars on those rows as plain data, which plotly then has to check only once."""
    return {
        "type": "bar",
        "name": title,
        "orientation": "h",
        "y": list(rows),
        "x": list(values),
        "width": 0.72,
        "hovertext": hover,
        "hoverinfo": "text",
        "marker": {"color": colour, "line": {"color": palette.BACKGROUND, "width": 1}},
    }


def tribute_colours(season: AnySeason) -> dict[str, str]:
    """By place on the roster, so that a tribute has the same colour in every chart."""
    return dict(zip(state_of(season).names.values(), cycle(palette.TRIBUTE_COLOURS)))


def lines_chart(
    table: pd.DataFrame,
    value: str,
    title: str,
    highlight: Sequence[str] | None,
    colours: Mapping[str, str],
    *,
    along: str = "day",
    number: str = "",
    **layout: Any,
) -> go.Figure:
    """Draw `value` for each name. With no `highlight`, pick those who end highest.

    If the table has its `_low` and `_high`, those who are picked show that interval.
    """
    series: dict[str, list[tuple[Any, Any]]] = {}
    for name, x, y in zip(table["name"], table[along], table[value], strict=True):
        series.setdefault(name, []).append((x, y))
    if highlight is None:
        ever_rose = (name for name in series if any(y for _, y in series[name]))
        highlight = sorted(ever_rose, key=lambda name: series[name][-1], reverse=True)
        highlight = highlight[:PICKED_BY_DEFAULT]
    picked = [name for name in highlight if name in series]
    crowd = {name: points for name, points in series.items() if name not in picked}
    traces = [_line(crowd, "Everyone else", palette.FAINT, number, width=1)] if crowd else []
    shapes = dict(zip(colours, cycle(_SHAPES)))
    for name in picked:
        traces.append(_line({name: series[name]}, label(name), colours[name], number, width=2.5))
        traces[-1]["marker"] |= {"symbol": shapes[name], "size": 9}
        if f"{value}_low" in table:
            own = table[table["name"] == name]
            traces[-1]["error_y"] = interval(own, value, colours[name]) | {"width": 3}
    ticks = ticks_at(sorted(set(table[along]))) | {"yaxis_tickformat": number}
    return figure(traces, along.capitalize(), title, hovermode="closest", **ticks, **layout)


def interval(table: pd.DataFrame, value: str, colour: str) -> dict[str, Any]:
    return {
        "array": list(table[f"{value}_high"] - table[value]),
        "arrayminus": list(table[value] - table[f"{value}_low"]),
        "color": colour,
        "thickness": 1,
    }


def _line(
    series: dict[str, list[tuple[Any, Any]]], name: str, colour: str, number: str, width: float
) -> dict[str, Any]:
    """Draw many tributes as one trace with gaps, which keeps large seasons quick."""
    points = [(who, x, y) for who in series for x, y in [*series[who], (None, None)]]
    shown = {who: literal(who) for who in series}
    values: dict[str, Any] = {
        "x": [x for _, x, _ in points],
        "y": [y for _, _, y in points],
        "hovertext": ["" if y is None else f"{shown[who]}: {y:{number}}" for who, _, y in points],
    }
    if len(series) > _A_CROWD:
        # Plotly checks and copies a list item by item, and an array all at once.
        values = {key: np.array(values[key], str if "text" in key else float) for key in values}
    return values | {
        "type": "scatter",
        "name": name,
        "hoverinfo": "text",
        # A browser draws each marker by itself.
        "mode": "lines" if len(series) > _A_CROWD else "lines+markers",
        "line": {"color": colour, "width": width},
        "marker": {"color": colour, "size": 2.5 * width},
    }
