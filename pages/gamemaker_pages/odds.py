"""Wheel odds: every entry, explained."""

import streamlit as st

from gamemaker.stats.wheel_chart import entries_chart
from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import odds

season, shown = desk.open_page("Wheel odds")
days = range(max(shown.day, 1), 0, -1)
with st.container(horizontal=True, vertical_alignment="bottom"):
    kind = st.segmented_control(
        "Wheel", ["Death wheel", "Injury wheel"], default="Death wheel", required=True
    )
    day = st.selectbox("Day", days, format_func="Day {}".format, width=130)
wheel = shown.death_wheel(day) if kind == "Death wheel" else shown.injury_wheel(day)

show.figures(
    {
        "Tributes": len(wheel.entries),
        "Entries": f"{sum(wheel.entries.values()):,}",
        "This wheel is": "As locked" if wheel.locked else "A preview",
    }
)
everyone, one = st.columns([5, 2], gap="large")
with everyone:
    show.chart(entries_chart(wheel), "Each tribute's entries, stacked by modifier")
with one:
    odds.breakdown(wheel)

show.section("Every entry")
odds.entries_table(wheel)
