"""Sponsors and approval, as charts."""

from collections.abc import Sequence

import plotly.graph_objects as go

from gamemaker.arena.rules.approval import SOURCES, ranking_by_name
from gamemaker.arena.rules.columns import colour_of
from gamemaker.common import palette
from gamemaker.common.logs import state_of
from gamemaker.stats import popularity_tables
from gamemaker.stats.source import AnySeason
from gamemaker.stats.style import lines_chart, literal, row_bars, rows_figure, tribute_colours
from gamemaker.views.host.tiers import tiers_in_force

# A source of approval has the colour of the modifier that it is kin to.
_KIN = {"survival": "alive", "answers": "choice"}
_SOURCE_COLOURS = {s: colour_of(_KIN.get(s, s)) for s in SOURCES} | {"awards": palette.TEXT}


def balances(season: AnySeason, highlight: Sequence[str] | None = None) -> go.Figure:
    """Unspent sponsors by day, with the two thresholds if the wheel has them."""
    chart = lines_chart(
        popularity_tables.balances(season),
        "unspent",
        "Unspent sponsors",
        highlight,
        tribute_colours(season),
    )
    state = state_of(season)
    tiers = tiers_in_force(state.rules_on(state.open_day))
    for tier in tiers:
        chart.add_shape(
            type="line",
            xref="paper",
            x0=0,
            x1=1,
            y0=tier,
            y1=tier,
            line={"color": palette.MUTED, "dash": "dash", "width": 1},
            label={"text": f"over {tier}", "textposition": "middle", "yanchor": "bottom"},
        )
    room = max(tiers) + 6 if tiers else None
    return chart.update_yaxes(rangemode="tozero", autorangeoptions_include=room)


def earned_and_spent(season: AnySeason) -> go.Figure:
    """Each tribute's sponsors, split into spent, any fines, and unspent."""
    totals = popularity_tables.ledger(season).groupby("name", sort=False)[["gained", "spent"]].sum()
    totals = totals.sort_values("gained", ascending=False, kind="stable")
    names = list(totals.index)
    unspent = totals["gained"] - totals["spent"]
    taken = {t.name: sum(f.sponsors for f in t.fines) for t in state_of(season).tributes.values()}
    fined = [taken[name] for name in names]
    bars = [
        row_bars("Spent", names, list(totals["spent"] - fined), palette.FAINT),
        *([row_bars("Fined", names, fined, colour_of("hunger"))] if any(fined) else []),
        row_bars("Unspent", names, list(unspent), colour_of("sponsors")),
    ]
    return rows_figure(bars, names, "Sponsors earned")


def approval_by_day(season: AnySeason, highlight: Sequence[str] | None = None) -> go.Figure:
    """Approval by day, with a cross for each death."""
    table = popularity_tables.approval_by_day(season)
    fallen = table[table["fell"].astype(bool)]
    crosses = go.Scatter(
        name="Fell",
        x=list(fallen["day"]),
        y=list(fallen["approval"]),
        hovertext=[f"{literal(name)} fell" for name in fallen["name"]],
        hoverinfo="text",
        mode="markers",
        marker={"color": palette.RED, "symbol": "x", "size": 9},
    )
    lines = lines_chart(table, "approval", "Approval", highlight, tribute_colours(season))
    return lines.add_trace(crosses)


def approval_ranking(season: AnySeason) -> go.Figure:
    """Everyone's approval, highest first."""
    ranked = ranking_by_name(state_of(season))
    names, points = list(ranked), list(ranked.values())
    bars = row_bars("Approval", names, points, palette.GOLD)
    bars.update(text=points, textposition="outside", cliponaxis=False)
    return rows_figure([bars], names, "Approval", margin_r=36)


def approval_sources(season: AnySeason) -> go.Figure:
    """Everyone's approval, split by where it came from."""
    names = list(ranking_by_name(state_of(season)))
    points = popularity_tables.approval_points(season)
    sums = points.groupby(["source", "name"])["points"].sum().to_dict()
    bars = [
        row_bars(title, names, values, _SOURCE_COLOURS[source])
        for source, title in SOURCES.items()
        if any(values := [sums.get((source, name), 0) for name in names])
    ]
    return rows_figure(bars, names, "Approval")
