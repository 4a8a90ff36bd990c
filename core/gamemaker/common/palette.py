"""The colours of the pages, the charts and the stage."""

import colorsys
import zlib

BACKGROUND = "#0b0c10"
SURFACE = "#15171e"
BORDER = "#2b2e39"
TEXT = "#ece8df"
MUTED = "#a3a5ae"
GOLD = "#d9b45b"
# Only ever for death.
RED = "#e5534b"

CARD_COLOURS = {"event": "#5b8fd9", "special": GOLD, "alliance": "#5fb878", "end_of_day": "#c9705f"}
SEAT_COLOURS = (GOLD, "#74c3e8", "#9cc56b", "#d7a0c4", TEXT, "#9a86d6", "#d98e48", "#4fa59a", MUTED)

# For the crowd in a chart, and for the few who are picked out of it.
FAINT = "#565a68"
_HUES = (50, 200, 115, 310, 28, 232, 168, 270)
_SHADES = ((0.64, 0.75), (0.84, 0.8), (0.49, 0.42))


def colour_for(name: str) -> str:
    """Return a light colour that depends only on the name, and is never a red."""
    mixed = zlib.crc32(name.encode())
    hue, lightness = (30 + mixed % 290) / 360, (0.52, 0.64, 0.76)[mixed // 290 % 3]
    return _code(hue, lightness, 0.55)


def tribute_colour(id_: int) -> str:
    """Return the colour of a tribute's line in every chart. The first 24 are well apart."""
    rounds, turn = divmod(id_ - 1, len(_HUES))
    lightness, saturation = _SHADES[rounds % len(_SHADES)]
    hue = _HUES[turn] + 9 * (rounds // len(_SHADES) % 3)
    return _code(hue / 360, lightness, saturation)


def _code(hue: float, lightness: float, saturation: float) -> str:
    parts = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()
