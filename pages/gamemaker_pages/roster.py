"""Roster and rules: who plays, and how."""

from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import (
    happenings,
    house_rules,
    players,
    portraits,
    question,
    roster,
)

season, shown = desk.open_page("Roster and rules")
about_tributes = {
    "Alliances": happenings.alliances,
    "Portraits": portraits.portraits,
    "Players": players.players,
}
show.tabs(
    {
        "Tributes": roster.tributes,
        **(about_tributes if shown.living else {}),
        "Questions": question.bank,
        "House rules": house_rules.house_rules,
    },
    season,
    shown,
)
