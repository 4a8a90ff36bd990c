"""History: each day in sentences, with undo and corrections."""

from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import corrections, history

season, shown = desk.open_page("History")
show.tabs({"What happened": history.days, "Correct a day": corrections.correct}, season, shown)
