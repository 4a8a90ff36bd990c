"""Tributes: sign-ups, the roster, links and alliances, or all about one of them."""

from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.drafts import LINKS
from gamemaker_dashboard.panel.sections.history.days import choose_a_tribute
from gamemaker_dashboard.panel.sections.shared import alliances, progress
from gamemaker_dashboard.panel.sections.tributes import (
    links,
    one_tribute,
    roster,
    sent_portraits,
    sign_ups,
)

season, shown = navigation.open_page("Tributes")
progress.stop_during_the_reaping(shown)
if not shown.tributes():
    sign_ups.tabs_with({"Roster": roster.roster}, season, shown)
else:
    with show.row():
        chosen = choose_a_tribute(shown, "tribute", "A dispute or a substitute")
        if chosen is not None:
            one_tribute.ways_on(shown, chosen)
        sent_portraits.reminder(season)
    if chosen is None:
        parts: navigation.Parts = {
            "Roster": roster.roster,
            LINKS.tab: links.links,
            "Alliances": alliances.alliances,
        }
        sign_ups.tabs_with(parts, season, shown)
    else:
        one_tribute.one_tribute(season, shown, chosen)
