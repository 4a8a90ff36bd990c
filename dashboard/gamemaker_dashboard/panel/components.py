"""Our own widgets. Each is a JavaScript module under `static/panel`."""

import math
import time
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

import streamlit as st

from gamemaker.host.deadline import next_tick
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_take_part
from gamemaker.orders.missing import missing_choices
from gamemaker.orders.terms import terms
from gamemaker.views.audience.clips import choices
from gamemaker.views.host.history import entered_by
from gamemaker_dashboard.panel import session
from gamemaker_dashboard.panel.routes import VOTE, reported
from gamemaker_dashboard.panel.workarounds.plotly_script import plotly_script
from gamemaker_dashboard.server.assets import STATIC

_DOORS = {"link": "player", "discord": "player", "inbox": "inbox"}
_ROOM_FOR_WORDS = 30
"""A poll whose options are longer than this in all has letters on its buttons."""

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
    data = {"version": version, "wakeIn": wake_in, "author": mine.author}
    # Starting plotly.js would make a turning wheel stutter.
    data["plotly"] = None if mine.place.page == "spin" else plotly_script()
    mount("shell", data | {"unsaved": bool(mine.unsaved)}, on_changed_change=mine.redraw)


def stage(*, tools: bool = True) -> None:
    mine = session.current()
    extras: dict[str, Any] = {"now": time.time(), "tools": tools}
    if tools and mine.season and mine.shown:
        extras["clips"] = {
            "season": mine.season.id,
            "draws": choices(mine.shown.entries, mine.shown.state),
        }
    mount("stage", mine.showing.view | extras)


def copyable(text: str, label: str) -> None:
    mount("copy", {"text": text, "label": label}, key=f"-{zlib.crc32(label.encode())}")


def _column(field: str, title: str, rest: str, options: Mapping[str, str]) -> dict[str, Any]:
    return {"field": field, "title": title, "rest": rest, "options": list(options.items())}


def _sources(shown: HostSnapshot) -> dict[str, Any]:
    """Say who entered each value, and who has some still to send."""
    by = {
        f"{tribute} {field}": _DOORS.get(through, host or "host")
        for (tribute, field), (through, host) in entered_by(shown.entries, shown.day).items()
    }
    return {"by": by, "waiting": list(missing_choices(shown.state))}


def report_grid(season: HostSeason, shown: HostSnapshot, only: str = "") -> None:
    question, polls = shown.question(), shown.polls()
    columns = (
        [_column("answer", "Answer", "The rest answered", question.options)] if question else []
    )
    for poll in polls:
        options = {key: option.text for key, option in poll.options.items()}
        column = _column(VOTE + poll.name, poll.name, f"{poll.name}: the rest voted", options)
        columns.append(column | {"worded": len("".join(options.values())) <= _ROOM_FOR_WORDS})
    columns += [
        _column(field, field.capitalize(), f"All {field}", {}) for field in ("ate", "drank")
    ]
    with_players = players_take_part(season.journal)
    if shown.day == 1:
        # A blank counts as fleeing, so it needs filling only to stop waiting for a player.
        rest = "The rest fled" if with_players else ""
        columns.append(_column("cornucopia", "Cornucopia", rest, {}) | {"restIsNo": True})
    rows = [
        {
            "id": each.id,
            "name": each.name,
            "district": each.district,
            "values": reported(each, polls),
        }
        for each in shown.tributes()
        if not each.left and only in ("", each.name)
    ]
    data = {
        "season": season.id,
        "day": shown.day,
        "terms": terms(shown.state),
        "author": session.current().author,
        "revision": shown.revision,
        "columns": columns,
        "rows": rows,
        "open": shown.orders_open,
    }
    if with_players:
        data["players"] = _sources(shown)
    mount("grid", data, key=("-one" if only else ""))
