"""Making and changing alliances, today or in a correction."""

from collections.abc import Callable, Collection, Mapping

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed, name_key
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import Command
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, form, subject
from gamemaker_dashboard.panel.show import tag

Alliances = Mapping[str, list[str]]
_JOIN = "Stay, and these join them"


def alliances(season: HostSeason, shown: HostSnapshot) -> None:
    with st.container():
        show.sentences(
            tag("span", tag("b", name), f" ({len(members)}): {listed(members)}")
            for name, members in shown.alliances.items()
        )
    editing = which("alliance", shown.alliances)
    with form(
        f"alliance-{editing}", "An alliance", lambda now: values(now.alliances, editing)
    ) as typed:
        save = fields(typed, season, editing, shown.living, lambda: season.revealed().alliances)
        typed.save("Save the alliance", save, "The alliance is saved.")


def which(name: str, existing: Alliances) -> str:
    """Return the alliance to change, or "" for a new one."""
    return subject(name, "Alliance", existing, None, placeholder="A new alliance") or ""


def values(existing: Alliances, editing: str) -> Values:
    return {"members": existing.get(editing, [])}


def fields(
    typed: Form,
    season: HostSeason,
    editing: str,
    among: Collection[str],
    existing: Callable[[], Alliances],
) -> Command:
    def namesakes() -> list[str]:
        """Return the members of the alliance that already has the new one's name."""
        if editing or not typed["name"]:
            return []
        known = {name_key(name): members for name, members in existing().items()}
        return known.get(name_key(typed["name"]), [])

    def save() -> None:
        if (others := namesakes()) and typed["taken"] is None:
            raise gm.RuleError(
                "That name is in use. Say what becomes of its members, or change it."
            )
        staying = others if typed["taken"] == _JOIN else []
        season.set_alliance(editing or typed["name"], [*staying, *typed["members"]])

    if not editing:
        typed.text("name", "Its name")
    typed.several("members", "Members", among, placeholder="Choose tributes")
    show.text("Members leave any other alliance. With none, it breaks up.", quiet=True)
    with st.container():
        if others := namesakes():
            show.notice(f"An alliance already has that name: {listed(others)}.")
            typed.ask(st.radio, "taken", "Its members", None, options=[_JOIN, "Are replaced"])
    return save
