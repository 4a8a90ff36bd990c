"""What happened, in sentences."""

from collections.abc import Iterable

import streamlit as st

from gamemaker.host.disputes import history_of
from gamemaker.host.objects import HostSnapshot
from gamemaker.views.host.history import Happening
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import subject
from gamemaker_dashboard.panel.sections.history import corrections
from gamemaker_dashboard.panel.sections.shared.zone import browser_zone
from gamemaker_dashboard.panel.show import Markup, tag

_MOST_SENTENCES = 4


def _told(happening: Happening) -> Markup:
    first, rest = happening.sentences[:_MOST_SENTENCES], happening.sentences[_MOST_SENTENCES:]
    css = "gm-death" if happening.topic == "death" and not happening.voided else ""
    words = tag("s" if happening.voided else "span", " ".join(first), css=css)
    more = tag("details", tag("summary", f"and {len(rest)} more"), " ".join(rest)) if rest else ""
    details = [
        f"{happening.at.astimezone(browser_zone()):%d %b, %H:%M}",
        happening.author,
        happening.slot,
        happening.source,
        happening.voided.capitalize(),
    ]
    return tag("div", words, more, tag("small", " · ".join(filter(None, details))))


def story(happenings: Iterable[Happening]) -> None:
    show.sentences(map(_told, happenings))


def days(shown: HostSnapshot) -> None:
    with show.row():
        tribute = choose_a_tribute(shown, "history-of", "A dispute? Show only")
        if tribute is None:
            with_reports = st.toggle("Show every answer, meal and drink")
        else:
            there = Place("tributes", subjects={"tribute": tribute})
            action("Explain their wheels", then=there, primary=True)
    if tribute is None:
        by_day(shown, [each for each in shown.history() if with_reports or each.topic != "report"])
    else:
        of_one(shown, tribute)


def choose_a_tribute(shown: HostSnapshot, name: str, label: str) -> int | None:
    """The choice ends with the visit, so that the page opens on everyone again."""
    names = {each.id: each.name for each in shown.tributes()}
    options = {"placeholder": "Choose a tribute", "persist_state": None, "width": 340}
    chosen: int | None = subject(name, label, names, None, format_func=names.get, **options)
    return chosen


def of_one(shown: HostSnapshot, tribute: int) -> None:
    by_day(shown, list(history_of(shown, tribute)), tribute)


def by_day(shown: HostSnapshot, happenings: list[Happening], whose: int | None = None) -> None:
    only = whose and shown.state.tributes[whose].name
    corrected = [each for each in shown.corrected_entries() if only in (None, each.name)]
    for day in sorted({each.day for each in happenings}, reverse=True):
        differences = [str(each) for each in corrected if each.day == day]
        title = f"Day {day}" if day else "Before the Games"
        with st.expander(title, expanded=day == shown.day or bool(differences or (only and day))):
            if day:
                corrections.button(day, only or None)
            if differences:
                show.notice("\n".join(differences))
            story(each for each in happenings if each.day == day)
