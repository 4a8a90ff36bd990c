"""Rules: how these Games are played."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.rules import house_rules, own_rules, question_bank

season, shown = navigation.open_page("Rules")
house_rules.house_rules(season, shown)
own_rules.own_rules(season, shown)
question_bank.question_bank()
