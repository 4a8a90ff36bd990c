"""Making and changing alliances."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form, subject
from gamemaker_dashboard.panel.show import tag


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

    def save() -> None:
        season.set_alliance(editing or typed["name"], typed["members"])

    with form(f"alliance-{editing}", "An alliance", stored) as typed:
        if not editing:
            typed.text("name", "Its name")
        typed.several("members", "Members", shown.living, placeholder="Choose tributes")
        show.text("Members leave any other alliance. With none, it breaks up.", quiet=True)
        typed.save("Save the alliance", save, "The alliance is saved.")
