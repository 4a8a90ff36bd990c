"""Adding tributes from a paste or a file, through a preview in which each row has a tick."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, name_key
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.roster import preview_roster
from gamemaker.roster.reading import FIELDS, quoted
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.sections.shared import sources

if TYPE_CHECKING:
    from gamemaker.roster.checks import Candidate, RosterPreview

_EXAMPLE = (
    "One name a line, or cells copied from a spreadsheet:\n"
    "District 1: Opal Verrin\nDistrict 1: Lucan Thorne"
)
_ROW_WIDTH = 300


def add_tributes(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    if not (source := sources.file_or_text(typed, "Type or paste tributes", _EXAMPLE)):
        return
    # What is unticked stands above the button, where it is not overlooked.
    above, saving, below = st.container(), st.container(), st.container()
    with above:
        try:
            found = _read(typed, *source)
            doubts = [each for each in found.candidates if each.entry.doubt]
            ticked = _ticks(typed, "Are these tributes?", doubts)
            left_out = [each for each in found.candidates if each.entry.left_out]
            ticked += _ticks(typed, "Left out", left_out)
            with below:
                plain = [each for each in found.candidates if each.entry.is_plain]
                ticked += _ticks(typed, "Tributes", plain)
            found = found.with_ticked(ticked)
        except gm.InputError as error:
            show.notice(str(error), "problem")
            return
        known = {name_key(each.name) for each in shown.tributes()}
        new = [asdict(row) for row in found.rows if name_key(row.name) not in known]
        repeats = len(found.rows) - len(new)
        already = [f"Already on the roster, and left as they are: {repeats}."] if repeats else []
        sources.findings(found.problems, [*found.notes, *already])
    typed.adds_nothing = bool(repeats) and not (new or found.problems)
    with saving:
        typed.save(
            f"Add {counted(len(new), 'tribute')}",
            typed.as_previewed(partial(season.add_tributes, new)),
            "The roster is saved.",
            primary=True,
            disabled=bool(found.problems) or not new,
        )
        typed.explain()


def _read(typed: Form, data: bytes, encoding: str | None) -> "RosterPreview":
    found = preview_roster(data, encoding=encoding)
    columns = sources.column_choices(
        typed, FIELDS, found.headers, found.columns, doubtful=bool(found.problems)
    )
    return preview_roster(data, columns, encoding=encoding) if columns else found


def _ticks(typed: Form, title: str, rows: Sequence["Candidate"]) -> list["Candidate"]:
    """Show rows of one kind, and return those that are ticked, on whichever page they are."""
    if not rows:
        return []
    show.section(title)
    # A tick goes by what its row says, so that it never passes to another when the text changes.
    names = [(title, each.entry.row, each.entry.written, at) for at, each in enumerate(rows)]
    start = rows[0].entry.is_plain
    if rows[0].entry.doubt and len(rows) > 2:
        start = typed.ask(st.toggle, tuple(names), f"Tick all {len(rows)}", False)
    typed.defaults |= dict.fromkeys(names, start)
    on_the_page = show.some_rows(len(rows), title)
    with st.container(horizontal=True):
        for at in on_the_page:
            with st.container(width=_ROW_WIDTH, gap=None):
                name = rows[at].tribute.name[:100] or f"Row {rows[at].entry.row}"
                typed.tick(names[at], show.literal(name), start)
                if about := _about(rows[at]):
                    show.text(show.tag("small", about), quiet=True)
    return [each for each, name in zip(rows, names, strict=True) if typed[name]]


def _about(row: "Candidate") -> str:
    entry, values = row.entry, asdict(row.tribute)
    said = [f"{FIELDS[key]} {value}" for key, value in values.items() if value and key != "name"]
    why = f"{quoted(entry.written)} {entry.left_out}." if entry.left_out else entry.doubt
    return " ".join([*([f"Row {entry.row}: {why}"] if why else []), " · ".join(said)]).strip()
