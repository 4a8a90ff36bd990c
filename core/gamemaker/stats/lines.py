"""Day-by-day lines that pick a few tributes out of the crowd."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from gamemaker.common import palette
from gamemaker.stats.style import figure, label, literal

PICKED_BY_DEFAULT = 4


def lines_chart(
    table: pd.DataFrame,
    value: str,
    title: str,
    highlight: Sequence[str] | None,
    *,
    along: str = "day",
    number: str = "",
    **layout: Any,
) -> go.Figure:
    """Draw `value` for each name. With no `highlight`, pick those who end highest."""
    series: dict[str, list[tuple[Any, Any]]] = {}
    for name, x, y in zip(table["name"], table[along], table[value], strict=True):
        series.setdefault(name, []).append((x, y))
    if highlight is None:
        highlight = sorted(series, key=lambda name: series[name][-1], reverse=True)
        highlight = highlight[:PICKED_BY_DEFAULT]
    picked = [name for name in highlight if name in series]
    crowd = {name: points for name, points in series.items() if name not in picked}
    traces = [_line(crowd, "Everyone else", palette.FAINT, number, width=1)] if crowd else []
    for name, colour in zip(picked, cycle(palette.HIGHLIGHTS)):
        traces.append(_line({name: series[name]}, label(name), colour, number, width=2.5))
    steps = max((len(points) for points in series.values()), default=0)
    ticks = {"xaxis_dtick": max(1, steps // 10), "yaxis_tickformat": number}
    return figure(traces, along.capitalize(), title, hovermode="closest", **ticks, **layout)


def _line(
    series: dict[str, list[tuple[Any, Any]]], name: str, colour: str, number: str, width: float
) -> go.Scatter:
    """Draw many tributes as one trace with gaps, which keeps large seasons quick."""
    points = [(who, x, y) for who in series for x, y in [*series[who], (None, None)]]
    return go.Scatter(
        name=name,
        x=[x for _, x, _ in points],
        y=[y for _, _, y in points],
        hovertext=["" if y is None else f"{literal(who)}: {y:{number}}" for who, _, y in points],
        hoverinfo="text",
        mode="lines+markers",
        line={"color": colour, "width": width},
        marker={"color": colour, "size": 2.5 * width},
    )
