"""History: each day in sentences, with undo and corrections."""

from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.history import corrections
from gamemaker_dashboard.panel.sections.history import days as history

season, shown = desk.open_page("History")
show.tabs({"What happened": history.days, "Correct a day": corrections.correct}, season, shown)
