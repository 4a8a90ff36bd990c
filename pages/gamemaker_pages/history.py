"""History: each day in sentences, with undo and corrections."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.history import corrections, days
from gamemaker_dashboard.panel.sections.shared import untrue

season, shown = navigation.open_page("History")
untrue.offers(season, shown, scroll=True)
navigation.tabs({"What happened": days.days, "Correct a day": corrections.correct}, season, shown)
