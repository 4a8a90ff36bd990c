"""Sponsors: adding them, and each tribute's ledger."""

import pandas as pd
import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LARGEST_AMOUNT
from gamemaker.common.text import counted
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.shared.picking import pick, picked


def add_to_one(season: gm.Season, shown: gm.Snapshot) -> None:
    with st.form(desk.fresh("sponsors"), border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = pick("Sponsored tribute", shown.living)
            count = st.number_input("New sponsors", 1, LARGEST_AMOUNT, 1, width=160)
            source = st.text_input("From (optional)")
            pressed = st.form_submit_button("Add sponsors")
        if pressed:
            with desk.saving(f"{name} gained {counted(count, 'sponsor')}.", clears="sponsors"):
                season.add_sponsors(picked(name), count, source)


def add_to_many(season: gm.Season, shown: gm.Snapshot) -> None:
    living = [each for each in shown.tributes() if not each.left]
    blank = pd.DataFrame(
        {
            "Tribute": [each.name for each in living],
            "Unspent": [each.sponsors for each in living],
            "New sponsors": pd.Series([None] * len(living), dtype="Float64"),
            "From (optional)": "",
        }
    )
    # Pending edits follow a row's position, so another set of rows needs another editor.
    key = f"{desk.fresh('many')}-{hash(tuple(each.id for each in living))}"
    bar = st.container(horizontal=True, vertical_alignment="center")
    # Left to itself, the editor cuts names short on a phone.
    names = {"Tribute": st.column_config.TextColumn(width=150)}
    typed = show.editor(blank, key, disabled=["Tribute", "Unspent"], column_config=names)
    typed = typed.fillna({"New sponsors": 0})
    gains = [(name, count, source) for name, _, count, source in typed.to_numpy() if count]
    with bar:
        show.text("Type each tribute's new sponsors, then add them all at once.")
        label = f"Add to {counted(len(gains), 'tribute')}" if gains else "Add them"
        if st.button(label, type="primary", disabled=not gains):
            with desk.saving("The sponsors are added.", clears="many"), season.together():
                for name, count, source in gains:
                    season.add_sponsors(name, count, source if isinstance(source, str) else "")


def ledger(_: gm.Season, shown: gm.Snapshot) -> None:
    everyone, one = st.columns([3, 2], gap="large")
    with one:
        name = st.selectbox("The ledger of", [each.name for each in shown.tributes()])
        rows = gm.tables.ledger(shown)
        rows = rows[rows["name"] == name]
        gained, spent = rows["gained"].sum(), rows["spent"].sum()
        show.figures({"Gained": gained, "Spent": spent, "Unspent": gained - spent})
        show.table(
            ["What", "Day", "Gained", "Spent", "Unspent"],
            [
                [r.what, r.day or "", r.gained or "", r.spent or "", r.unspent]
                for r in rows.itertuples()
            ],
        )
    with everyone:
        if shown.day:
            show.chart(gm.charts.balances(shown, [name]), "Unspent sponsors by day")
        show.section("Earned and spent")
        show.chart(gm.charts.earned_and_spent(shown), "Sponsors earned against spent")
