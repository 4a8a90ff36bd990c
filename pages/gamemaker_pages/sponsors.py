"""Sponsors: the ledger, gifts and approval."""

import streamlit as st

from gamemaker_dashboard import desk, navigation, show
from gamemaker_dashboard.sections import approval, gifts, imports, sponsors

season, shown = desk.open_page("Sponsors")
if not shown.living:
    show.notice("There is nobody to sponsor yet. Fill in the roster first.")
    navigation.button("roster", "Go to the roster")
    st.stop()
if shown.day and not (shown.orders_open or shown.victor):
    show.text("Today's death wheel is locked, so what you add counts from tomorrow.", quiet=True)

changing = {
    "New sponsors": sponsors.add_to_many,
    "Paste a tally": imports.tally,
    "Gifts": gifts.gifts,
}
reading = {"Ledger": sponsors.ledger, "Approval": approval.approval}
show.tabs(
    reading if shown.victor else changing | reading | {"Catalogue": gifts.catalogue}, season, shown
)
