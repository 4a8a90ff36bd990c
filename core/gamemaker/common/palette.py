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
# Each is as far from those before it as can be, to the eye. None is a red.
TRIBUTE_COLOURS = (
    *("#d8b858", "#6070e0", "#f8a0f8", "#00d8f8", "#209060", "#c04888", "#b06810", "#78f8a0"),
    *("#90a0c8", "#60c058", "#e09898", "#f0f058", "#0088b0", "#b878e8", "#b0f8f0", "#989868"),
    *("#98c8b0", "#c8c8f8", "#907090", "#f08020", "#f8e0b0", "#18a8f8", "#28b0b0", "#e870b8"),
)


def colour_for(name: str) -> str:
    """Return a light colour that depends only on the name, and is never a red."""
    mixed = zlib.crc32(name.encode())
    hue, lightness = (30 + mixed % 290) / 360, (0.52, 0.64, 0.76)[mixed // 290 % 3]
    return (
        "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, 0.55)).hex()
    )
