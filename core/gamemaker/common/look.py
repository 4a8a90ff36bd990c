"""A season's look as the host chose it, and the themes to choose from."""

import hashlib
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gamemaker.common import palette
from gamemaker.common.text import listed
from gamemaker.errors import RuleError

BRIGHTEST_GROUND = 0.03
"""The luminance that nothing behind coloured lettering exceeds, a background picture included.

Stored backgrounds were dimmed to it, so a lower one would refuse their exports.
"""
PICTURE_GAIN, PICTURE_OPACITY = 4, 0.2
"""On a light theme, the dimmed background is brightened so much, and drawn so faintly."""


class Theme(NamedTuple):
    about: str
    pattern: str
    serif: bool
    accent: str
    background: str
    surface: str
    border: str
    text: str
    muted: str
    light: bool = False


THEMES = {
    "Capitol": Theme(
        about="Gold on black, with engraved titles",
        pattern="rings",
        serif=True,
        accent=palette.GOLD,
        background=palette.BACKGROUND,
        surface=palette.SURFACE,
        border=palette.BORDER,
        text=palette.TEXT,
        muted=palette.MUTED,
    ),
    "Forest": Theme(
        about="Deep green, with pines along the horizon",
        pattern="pines",
        serif=True,
        accent="#c5dc7a",
        background="#06170f",
        surface="#0e2419",
        border="#254333",
        text="#edf2e2",
        muted="#a3b8a6",
    ),
    "Force field": Theme(
        about="Electric blue, with a honeycomb and plain titles",
        pattern="honeycomb",
        serif=False,
        accent="#55d8f5",
        background="#04112a",
        surface="#0b1e40",
        border="#213d6b",
        text="#e8f3fc",
        muted="#9db4d1",
    ),
    "Nightlock": Theme(
        about="Violet, under a sky of stars",
        pattern="stars",
        serif=True,
        accent="#dcaaf7",
        background="#150923",
        surface="#241339",
        border="#432b61",
        text="#f4ecf8",
        muted="#b7a6c9",
    ),
    "Daybreak": Theme(
        about="Light: dark ink on warm white, under the sun's rays",
        pattern="rays",
        serif=True,
        accent="#7d5200",
        background="#faf5ea",
        surface="#fffdf8",
        border="#d9cdb4",
        text="#221d16",
        muted="#544c40",
        light=True,
    ),
}


@dataclass(frozen=True)
class Look:
    """How a season appears to its audience. The pictures are WebP files."""

    theme: str = "Capitol"
    accent: str | None = None
    """As the host chose it. None is the theme's own."""
    logo: bytes | None = field(default=None, repr=False)
    background: bytes | None = field(default=None, repr=False)


def picture_id(image: bytes | None) -> str:
    return hashlib.sha256(image).hexdigest()[:24] if image else ""


def checked_theme(name: object) -> str:
    for known in THEMES:
        if known.casefold() == str(name).strip().casefold():
            return known
    raise RuleError(f"There is no theme '{name}'. Choose {listed(THEMES, 'or')}.")


def checked_accent(colour: object) -> str | None:
    if colour is None:
        return None
    found = isinstance(colour, str) and re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", colour.lower())
    if not found:
        raise RuleError(f"The accent '{colour}' is not a colour's code. Give one like #55d8f5.")
    digits = found[1]
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
