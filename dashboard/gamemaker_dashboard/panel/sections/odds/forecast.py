"""The forecast, and its assumptions."""

from collections.abc import Iterator
from dataclasses import fields

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import percent
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.sections.shared.progress import winners

_CELLS = 240_000


def _habits() -> gm.Habits:
    chosen = {
        each.name: st.slider(
            each.metadata["words"],
            0,
            100,
            round(100 * getattr(gm.Habits(), each.name)),
            step=5,
            format="%d%%",
            key=f"habit-{each.name}",
            persist_state="session",
        )
        for each in fields(gm.Habits)
    }
    return gm.Habits(**{name: share / 100 for name, share in chosen.items()})


def _assumptions(shown: HostSnapshot) -> Iterator[str]:
    yield "Every day has a question. Sponsors, alliances and planned twists stay as they are."
    yield "Nobody fights or withdraws, and you decide nothing outright."
    rules = shown.rules
    if modifiers := [each for each in rules.modifiers if not each.off]:
        yield "Your own modifiers count every day."
    if any(each.packed for each in modifiers):
        yield "Packs stay as they are."
    if any("safety" in item.serves_as for item in rules.items.values()):
        yield "Nobody uses another item for safety."
    if shown.orders_open and shown.polls():
        yield "Today's votes stand, the rest stay silent, and there are no more polls."
    if shown.orders_open and any(each.protected for each in shown.tributes()):
        yield "The protected are off today's death wheel only."


def forecast(_: HostSeason, shown: HostSnapshot) -> None:
    if shown.victor:
        won = f"{winners(shown)} {'have' if len(shown.victors) > 1 else 'has'} won"
        show.text(f"{won}. The Review shows how the chances moved.", quiet=True)
        navigation.button("review", "See the review")
        return
    results, assumptions = st.columns([2, 1], gap="large")
    with assumptions:
        show.section("It assumes", "Where nothing is reported, each tribute:")
        habits = _habits()
        show.text(" ".join(_assumptions(shown)), quiet=True)
    runs = round(_CELLS // max(len(shown.living), 12), -2)
    try:
        outlook = shown.forecast(runs, seed=0, habits=habits)
    except gm.RuleError as error:
        with results:
            show.notice(str(error), "problem")
        return
    ranked = outlook.loc[shown.living].sort_values("win", ascending=False, kind="stable")
    with results:
        show.figures(
            {
                "Most likely to win": f"{ranked.index[0]}, {percent(ranked['win'].iloc[0])}",
                "The Games end about": f"Day {outlook.attrs['end_day']:.0f}",
            }
        )
        show.chart(gm.charts.forecast(outlook), "Each tribute's chance of winning")
        show.chart(gm.charts.end_days(outlook), "The chance of each last day")
    show.section("In numbers", f"From {runs:,} played-out seasons. The live dice are not touched.")
    show.long_table(
        ["Tribute", "Wins", "95% interval", "Expected place"],
        [
            [name, f"{win:.1%}", f"{low:.1%} to {high:.1%}", f"{place:.1f}"]
            for name, win, low, high, place in ranked.itertuples()
        ],
        "In numbers",
    )
