"""The colours of the pages, the charts and the stage."""

BACKGROUND = "#0b0c10"
SURFACE = "#15171e"
BORDER = "#2b2e39"
TEXT = "#ece8df"
MUTED = "#a3a5ae"
GOLD = "#d9b45b"
# Only ever for death.
RED = "#e5534b"

# For a stored column that no modifier gives. Each modifier has a colour of its own.
SPARE_COLOURS = ("#3f9fc4", "#b8b04a", "#c07fe0", "#6fd6b4", "#f0b98d", "#a9b8f0", "#6b9150")

CARD_COLOURS = {"event": "#5b8fd9", "special": GOLD, "alliance": "#5fb878", "end_of_day": "#c9705f"}
SEAT_COLOURS = (GOLD, "#74c3e8", "#9cc56b", "#d7a0c4", TEXT, "#9a86d6", "#d98e48", "#4fa59a", MUTED)

# For the crowd in a chart, and for the few who are picked out of it.
FAINT = "#565a68"
HIGHLIGHTS = (GOLD, "#74c3e8", "#9cc56b", "#d7a0c4", TEXT, "#9a86d6")
