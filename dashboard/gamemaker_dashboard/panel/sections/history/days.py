"""What happened, in sentences."""

from collections.abc import Iterable
from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.views.host.history import Happening
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.sections.history import corrections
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


def in_short(happening: Happening) -> str:
    first, more = happening.sentences[:3], len(happening.sentences) - 3
    return " ".join(first) + (f" (And {more} more, saved in the same step.)" if more > 0 else "")


def undo(season: gm.Season, shown: gm.Snapshot) -> None:
    latest = None if shown.drawing else season.undoable()
    with show.row("center", "gm-card-undo"):
        if latest is None:
            stands = (
                "The last step cannot be undone. Correct a day here, or overrule a draw on Spin."
            )
            show.text(stands if shown.day else "There is nothing to undo.", quiet=True)
            return
        whose = f" (by {latest.author})" if latest.author else ""
        show.text(tag("span", f"Undo takes back{whose}: ", css="gm-quiet"), in_short(latest))
        take_back = partial(season.undo, latest.number)
        action("Undo", take_back, "Undone.", key=f"undo-{latest.number}", icon=":material/undo:")


def days(season: gm.Season, shown: gm.Snapshot) -> None:
    undo(season, shown)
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
