"""Wheel odds: every entry explained, the true odds, and the forecast."""

from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.odds import forecast
from gamemaker_dashboard.panel.sections.odds import wheels as odds
from gamemaker_dashboard.panel.sections.shared import progress

season, shown = desk.open_page("Wheel odds")
progress.stop_until_the_roster_is_ready(shown)
show.tabs({"The wheels": odds.wheels, "Forecast": forecast.forecast}, season, shown)
