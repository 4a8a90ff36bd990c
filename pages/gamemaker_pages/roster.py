"""Roster and rules: who plays, and how."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.roster import (
    house_rules,
    own_rules,
    players,
    portraits,
    question_bank,
    tributes,
)
from gamemaker_dashboard.panel.sections.shared import alliances

season, shown = navigation.open_page("Roster and rules")
about_tributes = {
    "Alliances": alliances.alliances,
    "Portraits": portraits.portraits,
    "Players": players.players,
}
navigation.tabs(
    {
        "Tributes": tributes.tributes,
        **(about_tributes if shown.living else {}),
        "Questions": question_bank.question_bank,
        "House rules": house_rules.house_rules,
        "Your own rules": own_rules.own_rules,
    },
    season,
    shown,
)
