"""A wheel's entries, stacked by modifier."""

from typing import Any

import plotly.graph_objects as go

from gamemaker.arena.rules.columns import colour_of
from gamemaker.arena.rules.modifiers import MINIMUM
from gamemaker.stats.style import bar_series, literal, rows_figure
from gamemaker.wheel import Wheel


def entries(wheel: Wheel) -> go.Figure:
    """Chart each tribute's entries. Reductions run left of zero, and the total stands at right."""
    held = wheel.entries
    names = sorted(held, key=lambda name: -held[name])
    used = {line.column for lines in wheel.lines.values() for line in lines}
    bars = [_bar(wheel, names, *column) for column in wheel.labels.items() if column[0] in used]
    added = [sum(max(line.entries, 0) for line in wheel.lines[name]) for name in names]
    totals = go.Scatter(
        x=added,
        y=list(range(len(names))),
        text=[f"  <b>= {held[name]}</b>" for name in names],
        mode="text",
        textposition="middle right",
        cliponaxis=False,
        showlegend=False,
        hoverinfo="skip",
    )
    return rows_figure(
        [*bars, totals], names, "Entries removed and added", margin_r=44, xaxis_tickformat="d"
    )


def _bar(wheel: Wheel, names: list[str], column: str, label: str) -> dict[str, Any]:
    rows = [
        (row, name, line)
        for row, name in enumerate(names)
        for line in wheel.lines[name]
        if line.column == column
    ]
    series = bar_series(
        literal(label),
        [row for row, _, _ in rows],
        [line.entries for _, _, line in rows],
        [f"{literal(name)}<br>{literal(str(line))}" for _, name, line in rows],
        colour_of(column),
    )
    if column == MINIMUM.name:
        series["marker"]["pattern"] = {"shape": "/"}
    return series
