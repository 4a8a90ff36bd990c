"""Our own widgets. Each is a JavaScript module under `static/panel`."""

import math
import time
import zlib
from functools import cache
from typing import Any

import streamlit as st

from gamemaker.host.deadline import next_tick
from gamemaker.views.audience.clips import choices
from gamemaker_dashboard.panel import resuming, session
from gamemaker_dashboard.server.assets import STATIC

# Redraws that wait for the same import resume in any order, so each draws the newest data.
_LOADER = """
export default async function (component) {{
  const host = component.parentElement;
  host.newest = component;
  const module = await import(new URL("assets/panel/{name}.js", location.href)).catch(() => {{
    throw new Error("Part of this page did not arrive. Reload the page.");
  }});
  return module.default(host.newest);
}}
"""


@cache
def _styles(name: str) -> str:
    own = *STATIC.glob(f"{name}/*.css"), *STATIC.glob(f"panel/{name}*.css")
    sheets = STATIC / "panel/buttons.css", *sorted(own)
    return "".join(sheet.read_text("utf-8") for sheet in sheets).replace('"/assets/', '"assets/')


def mount(name: str, data: dict[str, Any], key: str = "", **options: Any) -> None:
    component = st.components.v2.component(
        f"gamemaker_{name}",
        html="<div class='root'></div>",
        css=_styles(name),
        js=_LOADER.format(name=name),
    )
    component(key=f"widget-{name}{key}", data=data, **options)


def _next_change(mine: session.Session) -> float:
    counting_down = mine.place.page == "today" and mine.shown and mine.shown.orders_open
    deadline = mine.shown.deadline if mine.shown and counting_down else None
    return min(mine.showing.until, next_tick(deadline))


def keep_up() -> None:
    """Redraw the page when anyone changes the file, and when a draw is revealed."""
    mine = session.current()
    # Streamlit rebuilds a dialog at each redraw, and its field would lose the cursor.
    until, version = (math.inf, None) if mine.dialog else (_next_change(mine), mine.version)
    wake_in = None if math.isinf(until) else until - time.time()
    # No list in here: it would have Streamlit import pandas before the first page.
    # A sign-in remembers its own name, and any other tab's goes in a cookie.
    data = {"version": version, "wakeIn": wake_in, "author": "" if mine.sign_in else mine.author}
    data |= {"session": mine.id, "resumed": mine.resumed, "unsaved": bool(mine.unsaved)}
    resuming.keep(mine)

    def resume() -> None:
        resuming.resume(mine, session.live_value("widget-shell")["resume"])

    mount("shell", data, on_changed_change=mine.redraw, on_resume_change=resume)


def stage(*, tools: bool = True, preview: dict[str, Any] | None = None, plays: int = 0) -> None:
    """It comes into view whenever `plays` goes up."""
    mine = session.current()
    extras: dict[str, Any] = {"now": time.time(), "tools": tools, "preview": preview}
    if tools and mine.season and mine.shown:
        extras["clips"] = {
            "season": mine.season.id,
            "draws": choices(mine.shown.entries, mine.shown.state),
        }
    mount("stage", mine.showing.view | extras | {"plays": plays})


def copyable(text: str, label: str) -> None:
    mount("copy", {"text": text, "label": label}, key=f"-{zlib.crc32(label.encode())}")
