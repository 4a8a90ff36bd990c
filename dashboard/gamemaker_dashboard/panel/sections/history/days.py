"""What happened, in sentences."""

from collections.abc import Iterable

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.history import Happening
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.history import corrections, undo
from gamemaker_dashboard.panel.show import Markup, tag

_MOST_SENTENCES = 4


def _told(happening: Happening) -> Markup:
    first, rest = happening.sentences[:_MOST_SENTENCES], happening.sentences[_MOST_SENTENCES:]
    css = "gm-death" if happening.topic == "death" and not happening.voided else ""
    words = tag("s" if happening.voided else "span", " ".join(first), css=css)
    more = tag("details", tag("summary", f"and {len(rest)} more"), " ".join(rest)) if rest else ""
    details = [
        f"{happening.at.astimezone():%d %b, %H:%M}",
        happening.author,
        happening.slot,
        happening.source,
        happening.voided.capitalize(),
    ]
    return tag("div", words, more, tag("small", " · ".join(filter(None, details))))


def story(happenings: Iterable[Happening]) -> None:
    show.sentences(map(_told, happenings))


def days(season: HostSeason, shown: HostSnapshot) -> None:
    undo.latest_step(season, shown)
    with st.container():
        undo.players_orders(season, shown)
    with_reports = st.toggle("Show every answer, meal and drink")
    happenings = [each for each in shown.history() if with_reports or each.topic != "report"]
    corrected = shown.corrected_entries()
    for day in sorted({each.day for each in happenings}, reverse=True):
        differences = [str(each) for each in corrected if each.day == day]
        title = f"Day {day}" if day else "Before the Games"
        with st.expander(title, expanded=day == shown.day or bool(differences)):
            if day:
                corrections.button(day)
            if differences:
                show.notice("\n".join(differences))
            story(each for each in happenings if each.day == day)
