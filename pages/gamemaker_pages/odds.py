"""Wheel odds: every entry explained, the true odds, and the forecast."""

from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import forecast, odds

season, shown = desk.open_page("Wheel odds")
show.tabs({"The wheels": odds.wheels, "Forecast": forecast.forecast}, season, shown)
