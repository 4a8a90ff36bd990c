"""Sponsors: adding them, gifts, and who leads."""

from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.sponsors import adding, gifts, overview, rounds

season, shown = navigation.open_page("Sponsors")
if not shown.living:
    progress.stop_until_the_roster_is_ready(shown)
late = shown.day and not (shown.orders_open or shown.victor)
show.text(
    overview.leaders(shown), " What you add now counts from tomorrow." if late else "", quiet=True
)
changing = {"Add sponsors": adding.add_sponsors, "Gifts and awards": gifts.gifts}
parts: navigation.Parts = {**({} if shown.victor else changing), "Who leads": overview.overview}
navigation.tabs(rounds.among(parts, shown), season, shown)
