"""Building HTML in which users' text stays text."""

from collections.abc import Iterable, Sequence
from html import escape


class Markup(str):
    """HTML that `tag` has built. Any other string is escaped."""


def tag(name: str, /, *content: object, css: str = "", **attributes: str) -> Markup:
    inside = "".join(part if isinstance(part, Markup) else escape(str(part)) for part in content)
    pairs = {"class": css} | {key.replace("_", "-"): value for key, value in attributes.items()}
    written = "".join(f' {key}="{escape(value)}"' for key, value in pairs.items() if value)
    return Markup(f"<{name}{written}>{inside}</{name}>")


def table(headers: Sequence[str], rows: Iterable[Sequence[object]], cell_style: str = "") -> Markup:
    head = tag("tr", *(tag("th", header, scope="col", style=cell_style) for header in headers))
    body = [tag("tr", *(tag("td", cell, style=cell_style) for cell in row)) for row in rows]
    return tag("table", tag("thead", head), tag("tbody", *body))
