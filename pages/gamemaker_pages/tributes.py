"""Tributes: who plays."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.roster import players, portraits, tributes
from gamemaker_dashboard.panel.sections.shared import alliances

season, shown = navigation.open_page("Tributes")
about = {
    "Alliances": alliances.alliances,
    "Portraits": portraits.portraits,
    "Players": players.players,
}
navigation.tabs({"Tributes": tributes.tributes, **(about if shown.living else {})}, season, shown)
