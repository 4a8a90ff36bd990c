"""Trying a look on before it is saved."""

import time
from dataclasses import asdict
from typing import Any

from gamemaker.common.contrast import is_red
from gamemaker.common.look import THEMES, Look
from gamemaker.services import looks
from gamemaker.services.journal import Journal
from gamemaker.views.audience.look import colours, drawn, inlined


def prepared(part: str, picture: bytes) -> bytes:
    """Return an upload as a look holds its "logo" or its "background"."""
    ready: bytes = looks.checked({part: picture})[part]
    return ready


def save_look(journal: Journal, look: Look) -> None:
    checked = looks.checked({"theme": look.theme, "accent": look.accent})
    looks.change(journal, asdict(look) | checked)


def accent_note(look: Look) -> str:
    """Say why the accent is not drawn as it was chosen, and what a red one does to death."""
    if look.accent is None:
        return ""
    was, now, mourning = (
        ("light", "darker", "black") if THEMES[look.theme].light else ("dark", "lighter", "white")
    )
    notes = {
        f"That is too {was} to read, so this {now} shade is used.": (
            colours(look)["accent"] != look.accent
        ),
        f"Beside a red accent, death is marked in {mourning}.": is_red(look.accent),
    }
    return " ".join(note for note, holds in notes.items() if holds)


def previews(look: Look, season: dict[str, Any]) -> dict[str, Any]:
    """Return two views of the audience's season in that look. Neither needs anything saved."""
    view = {"now": time.time(), "season": season, "look": drawn(look, inlined)}
    slices = [{"tribute": each["id"], "entries": 1} for each in season["tributes"]]
    wheel = {"kind": "wheel", "wheel": "death", "title": "A sample wheel", "slices": slices}
    title = {"kind": "title"}
    return {
        "wide": view | {"scene": wheel if slices else title},
        "upright": view | {"scene": title},
    }
