"""The colours of the pages, the charts and the stage."""

BACKGROUND = "#0b0c10"
SURFACE = "#15171e"
BORDER = "#2b2e39"
TEXT = "#ece8df"
MUTED = "#a3a5ae"
GOLD = "#d9b45b"
# Only ever for death.
RED = "#e5534b"

MODIFIER_COLOURS = {
    "alive": "#6f7482",
    "unhurt_yesterday": "#d9b45b",
    "cornucopia": "#d9b45b",
    "training": "#5b7fb8",
    "injured_yesterday": "#d7a0c4",
    "alliance": "#4fa59a",
    "sponsors": "#9cc56b",
    "choice": "#9a86d6",
    "hunger": "#d98e48",
    "thirst": "#74c3e8",
    "untreated": "#a95d92",
    "fights": "#a5805a",
    "twists": "#e6dc8f",
    "minimum": "#ece8df",
}
APPROVAL_COLOURS = {
    "training": MODIFIER_COLOURS["training"],
    "sponsors": MODIFIER_COLOURS["sponsors"],
    "survival": MODIFIER_COLOURS["alive"],
    "answers": MODIFIER_COLOURS["choice"],
    "cornucopia": MODIFIER_COLOURS["cornucopia"],
    "fights": MODIFIER_COLOURS["fights"],
    "awards": TEXT,
}

CARD_COLOURS = {"event": "#5b8fd9", "special": GOLD, "alliance": "#5fb878", "end_of_day": "#c9705f"}
SEAT_COLOURS = (GOLD, "#74c3e8", "#9cc56b", "#d7a0c4", TEXT, "#9a86d6", "#d98e48", "#4fa59a", MUTED)

# For the crowd in a chart, and for the few who are picked out of it.
FAINT = "#565a68"
HIGHLIGHTS = (GOLD, "#74c3e8", "#9cc56b", "#d7a0c4", TEXT, "#9a86d6")
