"""Settings: how the host plays, the look, the schedule, who can get in, and the backups."""

from gamemaker_dashboard.panel import navigation, session
from gamemaker_dashboard.panel.drafts import FORM, PHONES, SCHEDULE
from gamemaker_dashboard.panel.sections.inbox import google_form
from gamemaker_dashboard.panel.sections.settings import (
    backups,
    discord,
    how_you_play,
    look,
    obs,
    phones,
    schedule,
)
from gamemaker_dashboard.panel.sections.shared.extras import uses

season, shown = session.current().season, session.current().shown
navigation.heading("Settings", shown.name if shown else "")
parts: navigation.Parts = {}
if season and shown:
    parts = {"How you play": how_you_play.how_you_play, "Look": look.look}
    if not shown.victor:
        parts[SCHEDULE.tab] = schedule.schedule
    chosen = season.preferences
    if chosen.orders_from == "form" or chosen.form_address:
        parts[FORM.tab] = google_form.setup
    if uses(season, "stream"):
        parts["OBS"] = obs.obs
    if uses(season, "discord"):
        parts["Discord"] = discord.discord
navigation.tabs(parts | {PHONES.tab: phones.phones, "Backups": backups.backups}, season, shown)
