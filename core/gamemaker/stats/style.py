"""The look that every chart shares."""

import html
from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go

from gamemaker.common import palette

LONGEST_LABEL = 30
_ROW_HEIGHT = 26
_LETTER_WIDTH = 9
_MOST_ROWS_MEASURED = 48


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


def rows_figure(traces: Sequence[Any], names: Sequence[str], x: str, **layout: Any) -> go.Figure:
    """Return a chart with one row a name. Its traces give row numbers as `y`."""
    rows = {
        "tickvals": list(range(len(names))),
        "ticktext": [label(name) for name in names],
        "range": [len(names) - 0.4, -0.6],
        "showgrid": False,
        "zeroline": False,
        "ticklabelstandoff": 8,
    }
    if len(names) > _MOST_ROWS_MEASURED:
        # Fitting the margin would have the browser lay out every label several times over.
        rows["automargin"] = False
        layout["margin_l"] = _LETTER_WIDTH * min(LONGEST_LABEL, max(map(len, names))) + 24
    height = 130 + _ROW_HEIGHT * len(names)
    return figure(traces, x, yaxis=rows, height=height, barmode="relative", **layout)


def row_bars(
    title: str, names: Sequence[str], values: Sequence[float], colour: str, number: str = ""
) -> go.Bar:
    """Return one series of bars for `rows_figure`."""
    return go.Bar(
        name=title,
        orientation="h",
        y=list(range(len(names))),
        x=list(values),
        width=0.72,
        hovertext=[
            f"{literal(n)}<br>{title}: {v:{number}}" for n, v in zip(names, values, strict=True)
        ],
        hoverinfo="text",
        marker={"color": colour, "line": {"color": palette.BACKGROUND, "width": 1}},
    )
