"""A look as it is drawn, with colours that can be read whatever the host chose."""

import base64
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from gamemaker.common import palette
from gamemaker.common.contrast import is_red, luminance, mixed, readable_on, sunk
from gamemaker.common.look import (
    BRIGHTEST_GROUND,
    PICTURE_GAIN,
    PICTURE_OPACITY,
    THEMES,
    Look,
    picture_id,
)


class _Grounds(NamedTuple):
    """The luminance of each ground that has some accent in it. Only plain text lies on `tint`."""

    glow: float
    lit: float
    tint: float


_DARK, _LIGHT = _Grounds(0.018, 0.026, 0.04), _Grounds(0.8, 0.76, 0.77)
_UNDER_RED = _Grounds(0.009, 0.014, 0.03)
"""A strong red is dark, so its grounds give way to it."""


def served(image: bytes) -> str:
    """A look's pictures go by the portraits' routes."""
    return f"/portraits/{picture_id(image)}.webp"


def inlined(image: bytes) -> str:
    return f"data:image/webp;base64,{base64.b64encode(image).decode()}"


def drawn(look: Look, address: Callable[[bytes], str] = served) -> dict[str, Any] | None:
    """Return it as JSON data, or None for the look that every page already has."""
    if look == Look():
        return None
    theme = THEMES[look.theme]
    return {
        "pattern": theme.pattern,
        "serif": theme.serif,
        "light": theme.light,
        "wash": {"gain": PICTURE_GAIN, "share": PICTURE_OPACITY} if theme.light else None,
        "colours": colours(look),
        "logo": look.logo and address(look.logo),
        "background": look.background and address(look.background),
    }


def colours(look: Look) -> dict[str, str]:
    return dict(_colours(look.theme, look.accent, look.background is not None))


@lru_cache(maxsize=32)
def _colours(name: str, chosen: str | None, pictured: bool) -> dict[str, str]:
    theme = THEMES[name]
    ground = theme.background
    red = is_red(chosen or theme.accent)
    grounds = _LIGHT if theme.light else _UNDER_RED if red else _DARK
    darkest_wash = luminance(mixed(ground, "#000000", PICTURE_OPACITY))
    picture = darkest_wash if theme.light else BRIGHTEST_GROUND
    behind = [grounds.lit, luminance(theme.surface), *([picture] if pictured else [])]
    hardest = min(behind) if theme.light else max(behind)
    accent = readable_on(hardest, chosen or theme.accent)
    return {
        "background": ground,
        "surface": theme.surface,
        "border": theme.border,
        "edge": mixed(theme.border, theme.muted, 0.55 if theme.light else 0.37),
        "text": theme.text,
        "muted": theme.muted,
        "accent": accent,
        # Beside a red accent, death is marked in the plain white or black of mourning.
        "red": theme.text if red else readable_on(hardest, palette.RED),
        "glow": sunk(accent, ground, grounds.glow),
        "lit": sunk(accent, ground, grounds.lit),
        "tint": sunk(accent, ground, grounds.tint),
        "shade": mixed(accent, ground, 0.38),
        "sheen": mixed(accent, "#ffffff", 0.6),
    }
