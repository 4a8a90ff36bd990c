"""Wheel odds: every entry explained, the true odds, and the forecast."""

from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import forecast, odds, progress

season, shown = desk.open_page("Wheel odds")
progress.stop_until_the_roster_is_ready(shown)
show.tabs({"The wheels": odds.wheels, "Forecast": forecast.forecast}, season, shown)
