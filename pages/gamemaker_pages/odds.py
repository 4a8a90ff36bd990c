"""Wheel odds: every entry explained, the true odds, and the forecast."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.odds import forecast, wheels
from gamemaker_dashboard.panel.sections.shared import progress

season, shown = navigation.open_page("Wheel odds")
progress.stop_until_the_roster_is_ready(shown)
navigation.tabs({"The wheels": wheels.wheels, "Forecast": forecast.forecast}, season, shown)
