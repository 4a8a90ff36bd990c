"""Making and changing alliances."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed, name_key
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form, subject
from gamemaker_dashboard.panel.show import tag

_JOIN = "Stay, and these join them"


def alliances(season: gm.Season, shown: gm.Snapshot) -> None:
    existing = shown.alliances
    with st.container():
        show.sentences(
            tag("span", tag("b", name), f" ({len(members)}): {listed(members)}")
            for name, members in existing.items()
        )
    editing = subject("alliance", "Alliance", existing, None, placeholder="A new alliance")

    def stored(now: gm.Snapshot) -> Values:
        return {"members": now.alliances.get(editing, [])}

    def namesakes() -> list[str]:
        """Return the members of the alliance that already has the new one's name."""
        known = {name_key(name): members for name, members in season.alliances.items()}
        return [] if editing else known.get(name_key(typed["name"]), [])

    def save() -> None:
        if (others := namesakes()) and typed["taken"] is None:
            raise gm.RuleError(
                "That name is in use. Say what becomes of its members, or change it."
            )
        staying = others if typed["taken"] == _JOIN else []
        season.set_alliance(editing or typed["name"], [*staying, *typed["members"]])

    with form(f"alliance-{editing}", "An alliance", stored) as typed:
        if not editing:
            typed.text("name", "Its name")
        typed.several("members", "Members", shown.living, placeholder="Choose tributes")
        show.text("Members leave any other alliance. With none, it breaks up.", quiet=True)
        with st.container():
            if not shown.drawing and (others := namesakes()):
                show.notice(f"An alliance already has that name: {listed(others)}.")
                typed.ask(st.radio, "taken", "Its members", None, options=[_JOIN, "Are replaced"])
        typed.save("Save the alliance", save, "The alliance is saved.")
