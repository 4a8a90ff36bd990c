"""Roster and rules: who plays, and how."""

from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.roster import house_rules, players, portraits
from gamemaker_dashboard.panel.sections.roster import tributes as roster
from gamemaker_dashboard.panel.sections.today import fights_and_twists as happenings
from gamemaker_dashboard.panel.sections.today import question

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
