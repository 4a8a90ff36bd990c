"""History: each day in sentences, with undo and corrections."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.history import corrections, days

season, shown = navigation.open_page("History")
navigation.tabs({"What happened": days.days, "Correct a day": corrections.correct}, season, shown)
