"""The day's orders as one grid."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_take_part
from gamemaker.orders.missing import missing_choices
from gamemaker.orders.terms import terms
from gamemaker.views.host.history import entered_by
from gamemaker.views.host.silence import silent
from gamemaker_dashboard.panel import components, session
from gamemaker_dashboard.panel.routes import VOTE, reported
from gamemaker_dashboard.panel.sections.tributes.substituting import replacing

_DOORS = {"link": "the player", "discord": "the player", "inbox": "the inbox"}


def _column(field: str, title: str, rest: str, options: Mapping[str, str]) -> dict[str, Any]:
    return {"field": field, "title": title, "rest": rest, "options": list(options.items())}


def _sources(shown: HostSnapshot) -> dict[str, Any]:
    """Say who entered each value, and who has some still to send."""
    by = {
        f"{tribute} {field}": _DOORS.get(through, host or "the host")
        for (tribute, field), (through, host) in entered_by(shown.entries, shown.day).items()
    }
    return {"by": by, "waiting": list(missing_choices(shown.state))}


def grid(season: HostSeason, shown: HostSnapshot) -> None:
    question, polls = shown.question(), shown.polls()
    columns = (
        [_column("answer", "Answer", "The rest answered", question.options)] if question else []
    )
    for poll in polls:
        options = {key: option.text for key, option in poll.options.items()}
        column = _column(VOTE + poll.name, poll.name, f"{poll.name}: the rest voted", options)
        columns.append(column | {"worded": True})
    columns += [_column(need, need.capitalize(), f"All {need}", {}) for need in ("ate", "drank")]
    with_players = players_take_part(season.journal)
    if shown.day == 1:
        # A blank counts as fleeing, so it needs filling only to stop waiting for a player.
        rest = "The rest fled" if with_players else ""
        columns.append(_column("cornucopia", "Cornucopia", rest, {}) | {"restIsNo": True})
    replace = {each.id: replacing(season, each.id) for each in silent(shown.state)}
    rows = [
        {"id": t.id, "name": t.name, "district": t.district, "values": reported(t, polls)}
        | {"silent": t.id in replace}
        for t in shown.tributes()
        if not t.left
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
    # Its room is kept while its script loads, so that nothing below it jumps.
    st.html(f"<style>.st-key-widget-grid {{ --rows: {len(rows)} }}</style>")

    def open_the_dialog() -> None:
        if opener := replace.get(session.live_value("widget-grid")["replace"]):
            opener()

    data |= {"players": _sources(shown)} if with_players else {}
    components.mount("grid", data, on_replace_change=open_the_dialog)
