"""Showing text exactly. Streamlit reads most strings as Markdown, so users' text comes here."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import unescape
from typing import Any, Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from gamemaker.common import markup
from gamemaker.common.markup import Markup as Markup
from gamemaker.common.markup import tag as tag

# Plotly's marker symbols, as a legend shows them.
_SHAPES = {
    "star": "★",
    "triangle-right": "►",
    "x": "✕",
    "cross": "✚",
    "circle": "●",
    "square": "■",
    "diamond": "◆",
    "triangle-up": "▲",
    "triangle-down": "▼",
    "circle-open": "○",
}
_MOST_ROWS, _ROWS_A_PAGE = 48, 24
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def literal(words: str) -> str:
    """Return users' text for a label. The invisible joiner breaks up links and emoji codes."""
    return _PUNCTUATION.sub(lambda mark: f"\\{mark[0]}\u2060", words)


def reveal() -> None:
    """Have the browser scroll to this part of the page."""
    st.html(tag("span", css="gm-reveal"))


def section(title: str, hint: str = "") -> None:
    parts = tag("h2", title), tag("p", hint, css="gm-quiet")
    st.html(tag("div", *parts, css="gm-section"))


def text(*content: object, quiet: bool = False, **layout: Any) -> None:
    st.html(tag("p", *content, css="gm-text gm-quiet" if quiet else "gm-text"), **layout)


def row(align: Literal["bottom", "center"] = "bottom", key: str | None = None) -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment=align, key=key)


@contextmanager
def card(key: str, title: object, *detail: object) -> Iterator[None]:
    """Show a title and its detail, with buttons beside them."""
    with row("center", f"gm-card-{key}"):
        with st.container(gap=None):
            text(tag("span", title, css="gm-large"))
            if detail:
                text(*detail, quiet=True)
        yield


def notice(message: str, tone: Literal["info", "problem"] = "info") -> None:
    role = "alert" if tone == "problem" else "note"
    st.html(tag("div", message, css=f"gm-notice gm-{tone}", role=role))


def sentences(lines: Iterable[object], *, scrolling: bool = False) -> None:
    if items := [tag("li", line) for line in lines]:
        whole = tag("ul", *items, css="gm-sentences")
        st.html(tag("div", whole, css="gm-scrolling", tabindex="0") if scrolling else whole)


def steps(lines: Iterable[object]) -> None:
    st.html(tag("ol", *(tag("li", line) for line in lines), css="gm-steps"))


def figures(values: Mapping[str, object]) -> None:
    cells = [tag("div", tag("dt", label), tag("dd", value)) for label, value in values.items()]
    st.html(tag("dl", *cells, css="gm-figures"))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]], css: str = "") -> None:
    st.html(tag("div", markup.table(headers, rows), css=f"gm-table {css}".strip(), tabindex="0"))


def qr_code(address: str, description: str) -> None:
    import segno

    code = segno.make(address, micro=False).png_data_uri(scale=6, border=3)
    st.html(tag("img", src=code, alt=description))


def paged(items: Sequence[str], size: int) -> Sequence[str]:
    pages = -(-len(items) // size)
    page = st.pagination(pages) if pages > 1 else 1
    return items[(page - 1) * size : page * size]


def some_rows(count: int, of: str) -> range:
    """Let the host choose among many rows, since a browser is slow to lay out them all."""
    everything = range(count)
    if count <= _MOST_ROWS:
        return everything
    pages = (everything[start : start + _ROWS_A_PAGE] for start in everything[::_ROWS_A_PAGE])
    choices = {f"{page[0] + 1} to {page[-1] + 1} of {count}": page for page in pages}
    choices[f"All {count}"] = everything
    return choices[st.selectbox("Rows", list(choices), key=f"rows-{of}", width=200)]


def long_table(headers: Sequence[str], rows: Sequence[Sequence[object]], title: str) -> None:
    table(headers, (rows[at] for at in some_rows(len(rows), title)))


def swatch(colour: str, *, hatched: bool = False) -> Markup:
    stripes = f"repeating-linear-gradient(135deg, {colour} 0 2px, transparent 2px 4px)"
    return tag("i", css="gm-swatch", style=f"background:{stripes if hatched else colour}")


def chart(figure: Any, description: str, *, paged: bool = True) -> None:
    """Draw a chart under a legend of our own, since plotly's does not wrap on a phone."""
    # This brings in pandas, which a page with no chart does without.
    from gamemaker.stats.style import only_rows, row_count

    if paged:
        figure = only_rows(figure, some_rows(row_count(figure), description))
    keys = [_key(trace) for trace in figure.data if trace.name and trace.showlegend is not False]
    if len(keys) > 1:
        st.html(tag("p", *keys, css="gm-legend"))
    figure.update_layout(showlegend=False)
    st.plotly_chart(figure, theme=None, config={"displayModeBar": False}, alt=description)


def _key(trace: Any) -> Markup:
    if trace.type == "scatter" and (shape := _SHAPES.get(trace.marker.symbol)):
        mark = tag("b", f"{shape} ", style=f"color:{trace.marker.color}")
        return tag("span", mark, unescape(trace.name))
    hatched = trace.type == "bar" and bool(trace.marker.pattern.shape)
    return tag("span", swatch(trace.marker.color, hatched=hatched), unescape(trace.name))
