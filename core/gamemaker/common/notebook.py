"""How seasons and wheels draw themselves in a notebook."""

from collections.abc import Iterable, Sequence

from gamemaker.common import palette
from gamemaker.common.markup import Markup, table, tag

_CELL = f"text-align:left;color:{palette.TEXT};background:{palette.BACKGROUND};padding:3px 10px"


def card(title: str, below: str, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    # Without these classes, a notebook would typeset a name such as "$5 or $6" as mathematics.
    return tag(
        "div",
        tag("div", title, style=f"color:{palette.GOLD};font-size:1.3em;font-weight:600"),
        tag("div", below, style=f"color:{palette.MUTED};margin-bottom:8px"),
        table(headers, rows, _CELL),
        css="tex2jax_ignore mathjax_ignore",
        style=f"background:{palette.BACKGROUND};padding:16px;border-radius:10px",
    )


def chips(coloured: Iterable[tuple[str, str]]) -> Markup:
    style = "display:inline-block;margin-right:10px;padding-left:5px;border-left:4px solid"
    return tag("span", *(tag("span", words, style=f"{style} {c}") for words, c in coloured))
