"""Showing text exactly. Streamlit reads most strings as Markdown, so users' text comes here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from html import unescape
from typing import TYPE_CHECKING, Any, Literal

import streamlit as st

from gamemaker.common import markup
from gamemaker.common.markup import Markup as Markup
from gamemaker.common.markup import tag as tag

if TYPE_CHECKING:
    import pandas as pd

_ROW_HEIGHT = 35
_MOST_ROWS_SHOWN = 24


def heading(title: str, above: str = "") -> None:
    st.html(tag("div", tag("p", above, css="gm-above"), tag("h1", title), css="gm-heading"))


def section(title: str, hint: str = "", anchor: str = "") -> None:
    parts = tag("h2", title, id=anchor), tag("p", hint, css="gm-quiet")
    st.html(tag("div", *parts, css="gm-section"))


def text(*content: object, quiet: bool = False) -> None:
    st.html(tag("p", *content, css="gm-text gm-quiet" if quiet else "gm-text"))


def notice(message: str, tone: Literal["info", "problem"] = "info") -> None:
    role = "alert" if tone == "problem" else "note"
    st.html(tag("div", message, css=f"gm-notice gm-{tone}", role=role))


def sentences(lines: Iterable[object]) -> None:
    if items := [tag("li", line) for line in lines]:
        st.html(tag("ul", *items, css="gm-sentences"))


def figures(values: Mapping[str, object]) -> None:
    cells = [tag("div", tag("dt", label), tag("dd", value)) for label, value in values.items()]
    st.html(tag("dl", *cells, css="gm-figures"))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    st.html(tag("div", markup.table(headers, rows), css="gm-table", tabindex="0"))


def editor(
    frame: "pd.DataFrame", key: str, *, grows: bool = False, **options: Any
) -> "pd.DataFrame":
    """Show a table to type into. Its columns have no limits, which would clamp a typo unseen."""
    rows = min(len(frame) + 3 * grows, _MOST_ROWS_SHOWN)
    with st.container(key=f"gm-editor-{'rows' if grows else 'cells'}"):
        return st.data_editor(
            frame,
            key=key,
            num_rows="dynamic" if grows else "fixed",
            hide_index=True,
            placeholder="",
            height=_ROW_HEIGHT * (rows + 1) + 3,
            **options,
        )


def tabs(parts: Mapping[str, Callable[..., object]], *arguments: object) -> None:
    """Show tabs. Only the open one is run, which keeps a page quick."""
    opened = st.tabs(list(parts), key=f"tabs-{next(iter(parts))}", on_change="rerun")
    for tab, part in zip(opened, parts.values(), strict=True):
        if tab.open:
            with tab:
                part(*arguments)


def swatch(colour: str, *, hatched: bool = False) -> Markup:
    stripes = f"repeating-linear-gradient(135deg, {colour} 0 2px, transparent 2px 4px)"
    return tag("i", css="gm-swatch", style=f"background:{stripes if hatched else colour}")


def chart(figure: Any, description: str) -> None:
    """Draw a chart under a legend of our own, since plotly's does not wrap on a phone."""
    keys = [_key(trace) for trace in figure.data if trace.name and trace.showlegend is not False]
    if len(keys) > 1:
        st.html(tag("p", *keys, css="gm-legend"))
    figure.update_layout(showlegend=False)
    st.plotly_chart(figure, theme=None, config={"displayModeBar": False}, alt=description)


def _key(trace: Any) -> Markup:
    hatched = trace.type == "bar" and bool(trace.marker.pattern.shape)
    return tag("span", swatch(trace.marker.color, hatched=hatched), unescape(trace.name))
