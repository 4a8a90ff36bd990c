"""Settings: put the season on air, choose its look, and set up OBS and Discord."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.settings import discord, look, on_air

season, shown = navigation.open_page("Settings")
on_air.on_air(season)
parts = {"The show": on_air.the_show, "Look": look.look, "Discord": discord.discord}
navigation.tabs(parts, season, shown)
