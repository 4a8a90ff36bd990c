"""Rules: the house rules, the pace, modifiers, items and questions, as one sheet."""

from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.sections.rules import (
    catalogue,
    house_rules,
    own_rules,
    question_bank,
    sharing,
)

season, shown = navigation.open_page("Rules")
house_rules.house_rules(season, shown)
own_rules.own_rules(season, shown)
catalogue.catalogue(season, shown)
show.section("Questions", "Prepare them ahead, and pick one each day. All your seasons share them.")
navigation.fold("Write or change a question", question_bank.question_bank)
show.section("Start from other rules")
sharing.sharing(season, shown)
