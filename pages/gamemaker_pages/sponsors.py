"""Sponsors: the ledger, gifts and approval."""

from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.sections.inbox import box
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.sponsors import approval, gifts, ledger, overview

season, shown = navigation.open_page("Sponsors")
if not shown.living:
    progress.stop_until_the_roster_is_ready(shown)
if shown.day and not (shown.orders_open or shown.victor):
    show.text("Today's orders are closed, so what you add counts from tomorrow.", quiet=True)

changing = {
    "New sponsors": ledger.add_to_many,
    "Paste a tally": box.tally,
    "Gifts": gifts.gifts,
}
reading = {"Ledger": ledger.ledger, "Approval": approval.approval}
tabs = reading if shown.victor else changing | reading
navigation.tabs({"Overview": overview.overview, **tabs}, season, shown)
