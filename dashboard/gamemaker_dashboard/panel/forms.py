"""Fields whose values live in a draft, and so outlast a redraw, another page and a refusal."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LARGEST_FILE, LONGEST_NAME
from gamemaker.common.text import listed
from gamemaker.host.objects import HostSnapshot
from gamemaker_dashboard.panel import actions, session, show
from gamemaker_dashboard.panel.actions import Command, Words, action
from gamemaker_dashboard.panel.drafts import Draft, Values

_ROW_HEIGHT, _MOST_ROWS_SHOWN = 35, 24
_serial = count()


@dataclass
class _Widget:
    """What the browser holds. To show anything else takes a new key, which no late edit can hit."""

    key: str
    start: Any
    value: Any
    rows: Sequence[Any] | None = None
    """For a table, its rows' ids. Its value is then the edited cells."""


@dataclass(eq=False)
class Form(Draft):
    name: str = ""
    saves: int = 0
    drawn: set[Command] = field(default_factory=set)
    touched: bool = False
    on_edit: Callable[[], object] | None = None
    widgets: dict[Any, _Widget] = field(default_factory=dict)
    labels: dict[Any, str] = field(default_factory=dict)

    def absorb(self) -> None:
        """Move what has changed in the browser into the draft."""
        live = st.session_state.to_dict()
        for name, widget in self.widgets.items():
            value = live.get(widget.key, widget.value)
            if widget.rows is not None and widget.key in live:
                value = self._cells(widget.rows, value["edited_rows"])
                self.type_in({n: v for n, v in value.items() if (n, v) not in widget.value.items()})
            elif value != widget.value:
                self.type_in({name: value})
            widget.value = value
        self.touched |= bool(self.typed)

    def copy_with(self, field_number: object, unsent: object) -> "Form":
        """Return this draft for another session, with what a field held but never sent."""
        held = {each: dict(getattr(self, each)) for each in ("typed", "typed_over", "defaults")}
        copy = replace(self, widgets={}, on_edit=None, touched=True, **held)  # type: ignore[arg-type]
        for name, widget in self.widgets.items():
            if widget.key.endswith(f"-{field_number}") and unsent != widget.value:
                copy.type_in({name: unsent})
        return copy

    def _cells(self, rows: Sequence[Any], edits: Mapping[int, Values]) -> Values:
        cells = {(rows[row], key): new for row in edits for key, new in edits[row].items()}
        blank = {n: "" for n in cells if cells[n] is None and isinstance(self.saved.get(n), str)}
        return cells | blank

    def _changed(self, then: Command | None = None) -> None:
        self.absorb()
        for job in filter(None, [then, self.on_edit]):
            job()

    def _renew(self, name: Any, value: Any, rows: Sequence[Any] | None = None) -> _Widget:
        self.widgets[name] = _Widget(f"field-{self.name}-{next(_serial)}", value, value, rows)
        return self.widgets[name]

    def ask(
        self, kind: Callable[..., Any], name: Any, label: str, default: Any, /, **options: Any
    ) -> Any:
        """Show any kind of Streamlit field, and return its value."""
        self.defaults[name], self.labels[name] = default, label
        if (known := options.get("options")) is not None and name in self.typed:
            was = self[name]
            offered = was if was in list(known) else None
            self.typed[name] = [v for v in was if v in known] if kind is st.multiselect else offered
        value, widget = self[name], self.widgets.get(name)
        if widget is None or widget.value != value or widget.key not in st.session_state:
            widget = self._renew(name, value)
            # Only a field that starts blank can be emptied again.
            if default is None and name not in self.saved:
                widget.start, st.session_state[widget.key] = None, value
        then, start = options.pop("then", None), _starting(kind, widget.start, known)
        kind(label, key=widget.key, on_change=self._changed, args=(then,), **start, **options)
        return value

    def text(self, name: Any, label: str, longest: int = LONGEST_NAME, **options: Any) -> Any:
        return self.ask(st.text_input, name, label, "", max_chars=longest, live=True, **options)

    def number(self, name: Any, label: str, default: int | None = None, **options: Any) -> Any:
        """It has no limits, since the browser would quietly send the last number within them."""
        options = {"width": 160, "step": 1} | options
        return self.ask(st.number_input, name, label, default, **options)

    def tick(self, name: Any, label: str, default: bool = False, **options: Any) -> Any:
        return self.ask(st.checkbox, name, label, default, **options)

    def choice(
        self, name: Any, label: str, among: Collection[Any], default: Any = None, **options: Any
    ) -> Any:
        """Of a mapping, offer the keys by their values."""
        if isinstance(among, Mapping):
            options["format_func"] = among.get
        return self.ask(st.selectbox, name, label, default, options=among, **options)

    def several(
        self,
        name: Any,
        label: str,
        among: Collection[Any],
        default: Sequence[Any] = (),
        **options: Any,
    ) -> Any:
        return self.ask(st.multiselect, name, label, list(default), options=among, **options)

    def tribute(self, name: Any, label: str, among: Collection[str]) -> Any:
        return self.choice(name, label, among, placeholder="Choose a tribute")

    def given(self, name: Any) -> Any:
        """Return a value that a command cannot do without."""
        if self[name] in (None, []):
            raise gm.RuleError(f"“{self.labels[name]}” is blank. Fill it in first.")
        return self[name]

    def file(self, name: Any, label: str, largest: int = LARGEST_FILE) -> bytes | None:
        self.defaults[name], self.labels[name], widget = None, label, self.widgets.get(name)
        if not (widget and widget.key in st.session_state and widget.value in (None, self[name])):
            widget = self._renew(name, None)
        if not st.file_uploader(
            label, key=widget.key, on_change=self._changed, max_upload_size=largest // 2**20
        ):
            show.text(f"{self[name].name} is still loaded." if self[name] else "", quiet=True)
        return self[name].getvalue() if self[name] else None

    def table(
        self, titles: Mapping[str, str], fixed: Sequence[str] = (), *, numbers: Sequence[str]
    ) -> None:
        """Show saved values named (row, column) as a table. The first column names each row."""
        import pandas as pd

        rows, first = list(dict.fromkeys(row for row, _ in self.saved)), next(iter(titles))
        self.labels |= {(r, c): f"{titles[c]} of {self.saved[r, first]}" for r, c in self.typed}
        widget = self.widgets.get("table")
        # The browser lays its edits over the data, by position.
        stale = widget and any(self[cell] != value for cell, value in widget.value.items())
        if widget is None or stale or widget.rows != rows or widget.key not in st.session_state:
            widget = self._renew("table", {}, rows)
        frame = pd.DataFrame({column: [self[row, column] for row in rows] for column in titles})
        # Left to itself, the editor cuts names short on a phone.
        names = {first: st.column_config.TextColumn(titles[first], width=150)}
        st.data_editor(
            frame.astype(dict.fromkeys(numbers, "Float64")),
            key=widget.key,
            on_change=self._changed,
            num_rows="fixed",
            hide_index=True,
            placeholder="",
            height=_ROW_HEIGHT * (min(len(rows), _MOST_ROWS_SHOWN) + 1) + 3,
            disabled=fixed,
            column_config={**titles, **names},
        )

    def save(
        self,
        label: str,
        command: Command,
        done: Words = "",
        *,
        enter: bool = False,
        keep: bool = False,
        **button: Any,
    ) -> None:
        """Show the button that saves the form.

        With `enter`, Enter in a field presses it. With `keep`, what was typed stays in the form.
        """
        season = session.current().season

        def run() -> None:
            self.absorb()
            self.save_to(season, command)

        def finish() -> str:
            words = done if isinstance(done, str) else done()
            if not keep:
                self.discard()
            self.saves += 1
            return words

        key = f"{'gm-enter-' if enter else ''}{self.name}-{button.pop('key', label)}-{self.saves}"
        action(label, run, finish, key=key, draft=self, **button)

    def as_previewed(self, command: Command) -> Command:
        """Return a command that is refused if the form has changed since it was drawn."""
        previewed = dict(self.typed)

        def run() -> None:
            if self.typed != previewed:
                raise gm.RuleError("That has changed since its preview. Look, then press again.")
            command()

        return run

    def save_each_edit(self, command: Callable[[Any, Any], object], done: str = "") -> None:
        """Save each value as it is typed. One that is refused stays, and holds up no other."""
        mine = session.current()
        season = mine.season

        def run() -> None:
            with self.over(season):
                for name in [name for name in self.typed if name not in self.clashes]:
                    try:
                        command(name, self[name])
                        self.drop(name)
                    except gm.RuleError as error:
                        self.refusal = actions.refusal(error, season)

        save = actions.callback(run, lambda: "" if self.typed else done, draft=self)

        def on_edit() -> None:
            save()
            # The form gives the reason too, but above a long table that is out of sight.
            if self.refusal:
                mine.say(self.refusal, refused=True)

        self.on_edit = on_edit

    def discard(self) -> None:
        super().discard()
        self.touched = False

    def mark(self) -> None:
        """Say that there is something unsaved. In a row of its own, that moves what lies below."""
        self.drawn.add(self.mark)
        with st.container(horizontal=True, vertical_alignment="center", width="content"):
            if self.is_unsaved:
                show.text(show.tag("span", "● Unsaved", css="gm-above"), width="content")
            if self.typed:
                action("Discard", self.discard, key=f"discard-{self.name}", type="tertiary")

    def explain(self) -> None:
        """Say why the draft was refused, or what it clashes with."""
        self.drawn.add(self.explain)
        with st.container():
            if self.clashes:
                self._choose()
            elif self.refusal:
                show.notice(f"Not saved. {self.refusal}", "problem")

    def _choose(self) -> None:
        both = [
            f"{self.labels.get(name, self.title)}: theirs is {_words(self.saved[name])}, "
            f"and yours is {_words(self[name])}."
            for name in self.clashes
        ]
        show.notice("\n".join(["Someone else has just changed this too.", *both]), "problem")

        def settle(mine: bool) -> None:
            self.settle(mine=mine)
            self._changed()

        with st.container(horizontal=True):
            action("Keep mine", lambda: settle(True), key=f"mine-{self.name}")
            action("Use theirs", lambda: settle(False), key=f"theirs-{self.name}")


def _starting(kind: object, value: Any, among: Collection[Any] | None) -> dict[str, Any]:
    """Return the argument that gives that kind of field its first value."""
    if among is None:
        return {"value": value}
    if kind in (st.selectbox, st.radio):
        return {"index": list(among).index(value) if value in list(among) else None}
    return {"default": [v for v in value if v in among] if isinstance(value, list) else value}


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    words = listed(map(str, value)) if isinstance(value, list) else value
    return "blank" if words in (None, "") else f"“{words}”"


def cells(rows: Mapping[Any, Values]) -> Values:
    return {(row, column): value for row in rows for column, value in rows[row].items()}


def draft_named(name: str) -> Form:
    draft = session.current().season_drafts.setdefault(name, Form(name=name))
    assert isinstance(draft, Form)
    return draft


@contextmanager
def form(
    name: str,
    title: str,
    read: Callable[[HostSnapshot], Values] | None = None,
    *,
    folded: str = "",
    unfolded: bool = False,
    until_day_one: bool = False,
) -> Iterator[Form]:
    """Open this tab's draft of that name. With `folded`, it is behind an expander so labelled."""
    mine = session.current()
    draft = draft_named(name)
    draft.title, draft.read, draft.drawn = title, read, set()
    # A form that spans folds names the open one as it draws it, and a redraw can come first.
    if not (draft.typed and draft.place.is_within(mine.place)):
        draft.place = mine.place
    draft.until_day_one = until_day_one
    draft.catch_up(mine.shown)
    box = (
        st.expander(folded, unfolded or draft.touched, key=f"{name}-{draft.saves}")
        if folded
        else nullcontext()
    )
    with box, st.container(key=f"gm-form-{name}"):
        yield draft
        for part in (draft.explain, draft.mark):
            if part not in draft.drawn:
                part()


def subject(
    name: str, label: str, among: Collection[Any], index: int | None = 0, **options: Any
) -> Any:
    """Ask what a form is to be about. The choice is remembered, but is nothing to save."""
    mine = session.current()
    key = f"{name}-{mine.season and mine.season.id}"
    if name in mine.led_to.subjects and mine.led_to.subjects[name] in [None, *among]:
        st.session_state[key] = mine.led_to.subjects[name]
    options.setdefault("persist_state", "session")
    chosen = st.selectbox(label, among, index, key=key, **options)
    mine.place = replace(mine.place, subjects={**mine.place.subjects, name: chosen})
    return chosen
