"""Approval in a match of Training Days, turn by turn."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

import pandas as pd
import plotly.graph_objects as go

from gamemaker.common import palette
from gamemaker.common.entry import Entry
from gamemaker.common.logs import state_of
from gamemaker.stats.style import lines_chart
from gamemaker.training.state import State

_MOST_DAYS_MARKED = 6


@runtime_checkable
class Match(Protocol):
    """What these functions need of a `gamemaker.Match`, which they may not import."""

    def __log__(self) -> tuple[Sequence[Entry[Any]], State]: ...


def training_approval(match: Match) -> pd.DataFrame:
    """Each player after each turn: name, turn (through the match, from 0), day, approval."""
    state = state_of(match)
    steps = [(1, (0,) * len(state.seats)), *((past.day, past.approval) for past in state.past)]
    if state.typed:
        steps.append((state.day, tuple(seat.approval for seat in state.seats)))
    rows = [
        (seat.name, turn, day, points)
        for turn, (day, approval) in enumerate(steps)
        for seat, points in zip(state.seats, approval, strict=True)
    ]
    return pd.DataFrame(rows, columns=["name", "turn", "day", "approval"])


def training_approval_chart(match: Match) -> go.Figure:
    """Draw approval by turn, with each player in the colour of their tokens."""
    table = training_approval(match)
    names = table["name"].unique().tolist()
    colours = dict(zip(names, palette.SEAT_COLOURS, strict=False))
    chart = lines_chart(table, "approval", "Approval", names, colours, along="turn")
    first_turns = table.groupby("day")["turn"].min()
    for day, turn in first_turns.iloc[1:_MOST_DAYS_MARKED].items():
        chart.add_vline(
            turn - 1,
            line={"color": palette.FAINT, "dash": "dot", "width": 1},
            annotation={"text": f"Day {day}", "font_color": palette.MUTED},
        )
    return chart
