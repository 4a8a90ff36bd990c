"""Our own widgets. Each is a JavaScript module under `static/panel`."""

import math
import time
import zlib
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker_dashboard import desk
from gamemaker_dashboard.assets import STATIC

_LOADER = """
export default async function (component) {{
  const module = await import(new URL("/assets/panel/{name}.js", location.origin));
  return module.default(component);
}}
"""


def mount(name: str, data: dict[str, Any], key: str = "", **options: Any) -> Any:
    styles = sorted((STATIC / "panel").glob(f"{name}*.css"))
    component = st.components.v2.component(
        f"gamemaker_{name}",
        html="<div class='root'></div>",
        css="".join(sheet.read_text("utf-8") for sheet in styles) or None,
        js=_LOADER.format(name=name),
    )
    return component(key=f"widget-{name}{key}", data=data, **options)


def keep_up(season: gm.Season | None) -> None:
    """Redraw the page when anyone changes the file, and when a draw is revealed."""
    # Its data holds no list, which would have Streamlit import pandas before the first page.
    pulse = desk.games()._pulse()
    until = season._showing().until if season else math.inf
    wake_in = None if math.isinf(until) else until - time.time()
    mount(
        "shell",
        {"pulse": pulse, "wakeIn": wake_in, "author": desk.desk().author},
        on_changed_change=lambda: None,
    )


def stage(season: gm.Season, *, tools: bool = True) -> None:
    mount("stage", season._showing().view | {"tools": tools})


def copyable(text: str, label: str) -> None:
    mount("copy", {"text": text, "label": label}, key=f"-{zlib.crc32(label.encode())}")


def report_grid(season: gm.Season, shown: gm.Snapshot, only: str = "") -> None:
    question = shown.question()
    fields = ["ate", "drank", *["cornucopia"] * (shown.day == 1)]
    rows = [
        {key: getattr(each, key) for key in ("id", "name", "district", "answer", *fields)}
        for each in shown.tributes()
        if not each.left and only in ("", each.name)
    ]
    data = {
        "season": season.id,
        "day": shown.day,
        "author": desk.desk().author,
        "revision": shown.revision,
        "options": list(question.options.items()) if question else [],
        "fields": fields,
        "rows": rows,
        "open": shown.orders_open,
    }
    mount("grid", data, key="-one" * bool(only))
