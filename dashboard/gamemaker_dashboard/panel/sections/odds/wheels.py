"""A wheel's entries as a table, and one tribute's lines in words."""

import streamlit as st

import gamemaker as gm
from gamemaker.arena.lines import by_column
from gamemaker.arena.rules.columns import colour_of
from gamemaker.common.text import counted, percent, signed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.absences import absences
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.show import tag


def most_entries_first(wheel: gm.Wheel) -> list[str]:
    entries = wheel.entries
    return sorted(entries, key=lambda name: -entries[name])


def entries_table(wheel: gm.Wheel) -> None:
    rows = {name: by_column(lines) for name, lines in wheel.lines.items()}
    used = [column for column in wheel.labels if any(row[column] for row in rows.values())]
    entries, shares, chances = wheel.entries, wheel.shares(), wheel.chances()
    odds = ["Next spin", _today(wheel)] if wheel.still_on else ["First spin", "Drawn"]

    def fate(name: str) -> str:
        if name in wheel.drawn:
            return "drawn"
        return percent(chances[name]) if wheel.still_on else ""

    ranked = most_entries_first(wheel)
    shown = show.some_rows(len(ranked), "Every entry")
    show.table(
        ["Tribute", "Entries", *odds, *(wheel.labels[column] for column in used)],
        [
            [
                name,
                tag("b", entries[name]),
                f"{shares[name]:.1%}",
                tag("b", fate(name)),
                *(signed(rows[name][column]) if rows[name][column] else "" for column in used),
            ]
            for name in ranked[shown.start : shown.stop]
        ],
    )


def _today(wheel: gm.Wheel) -> str:
    return "Drawn today" + (" (provisional)" if wheel.provisional else "")


def breakdown(wheel: gm.Wheel, shown: HostSnapshot) -> None:
    name = st.selectbox("Explain one tribute", most_entries_first(wheel), key="explained")
    held, everything = wheel.entries[name], sum(wheel.entries.values())
    show.text(tag("span", name, css="gm-large"))
    show.text(f"{counted(held, 'entry', 'entries')} of {everything:,}", quiet=True)
    if name in wheel.still_on:
        share, chance = wheel.shares()[name], wheel.chances()[name]
        show.figures({"Next spin": percent(share), _today(wheel): percent(chance)})
    show.sentences(
        tag("span", show.swatch(colour_of(line.column)), line) for line in wheel.lines[name]
    )
    if wheel.kind == "death" and not wheel.locked and (advice := shown.advice(name)):
        show.section("What if", "Their chance of falling today. Nothing is saved.")
        show.sentences(advice)


def wheels(_: HostSeason, shown: HostSnapshot) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        kinds = {"Death wheel": shown.death_wheel, "Injury wheel": shown.injury_wheel}
        kind = st.segmented_control("Wheel", list(kinds), default="Death wheel", required=True)
        days = range(max(shown.day, 1), 0, -1)
        wheel = kinds[kind](st.selectbox("Day", days, format_func="Day {}".format, width=130))
        show.figures(
            {
                "Tributes": len(wheel.entries),
                "Entries": f"{sum(wheel.entries.values()):,}",
                "This wheel is": "As locked" if wheel.locked else "A preview",
            }
        )
    with st.container():
        if notes := absences(shown.state, wheel.kind, wheel.day):
            show.notice("\n".join(notes))
    if not wheel.entries:
        show.text("Nobody is on this wheel.", quiet=True)
        return
    everyone, one = st.columns([2, 1], gap="large")
    with everyone:
        show.chart(gm.charts.entries(wheel), "Each tribute's entries, stacked by modifier")
    with one:
        breakdown(wheel, shown)
    hint = "“Drawn today” is exact, over every spin that the dice can still give."
    later = " It is provisional until the injuries are known." if wheel.provisional else ""
    show.section("Every entry", hint + later if wheel.still_on else "")
    entries_table(wheel)
