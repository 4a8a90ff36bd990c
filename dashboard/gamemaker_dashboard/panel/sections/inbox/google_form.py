"""Setting up one Google Form for the season, which takes orders while this computer is off."""

from collections.abc import Sequence
from functools import cache, partial
from zoneinfo import available_timezones

import streamlit as st

from gamemaker.common.text import stopped
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.inbox import google_form
from gamemaker.inbox.google_form import NAME_HERE, WORD_HERE
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.forms import form

_LONGEST_ADDRESS = 2000
_zones = cache(available_timezones)
_MAKE = (
    "At forms.google.com, start a blank form and add these questions in this order. Make only the "
    "first two required. Leave “View results summary” off, or players could read each "
    "other's words."
)
_PREFILL = (
    f"In the form's ⋮ menu, choose Pre-fill form. Type {NAME_HERE} into the first question and "
    f"{WORD_HERE} into the second, press Get link, and paste that link here."
)
_SHARE = (
    "Under Responses, choose Link to Sheets. In the sheet, press Share and let anyone with the "
    "link view it. Paste its address here, and tell it to nobody, since it holds the private words."
)


def setup(season: HostSeason, shown: HostSnapshot) -> None:
    saved = season.preferences
    show.text(
        "One free form takes the whole season's orders, even while this computer is off. "
        "Gamemaker asks Google for nothing until you press Fetch replies on Today.",
        quiet=True,
    )
    with st.expander("1. Make the form", not saved.form_address):
        show.text(_MAKE, quiet=True)
        rows = list(map(_question, google_form.questions(shown.state)))
        components.mount("copies", {"rows": rows}, key="-questions")
    with st.expander("2. Give each player their own link", bool(saved.form_address)):
        _links(season, shown, saved.form_address)
    with st.expander("3. Connect its sheet", bool(saved.form_address and not saved.sheet_address)):
        _sheet(season, saved.sheet_address, saved.sheet_zone)


def _question(question: google_form.Question) -> dict[str, object]:
    texts = {
        "Question": question.title,
        "Choices": "\n".join(question.choices),
        "Description": question.hint,
    }
    choices = f": {', '.join(question.choices)}" if question.choices else ""
    return {"title": question.title, "detail": question.kind + choices, "texts": texts}


def _links(season: HostSeason, shown: HostSnapshot, address: str) -> None:
    show.text(_PREFILL, quiet=True)
    with form("form-address", "The form's link") as typed, show.row():
        label = "The form's prefilled link"
        typed.ask(st.text_input, "address", label, address, max_chars=_LONGEST_ADDRESS, live=True)
        typed.save(
            "Save the link",
            lambda: google_form.save_form(season.journal, typed["address"]),
            "The form is saved.",
            enter=True,
        )
    player_links(season, shown.living)


def player_links(season: HostSeason, names: Sequence[str]) -> None:
    links, handles = google_form.links(season.journal), season.handles
    # The link ends the message, or a chat app could take the next word for a part of it.
    advice = "Send your orders with this form each day, and keep the link to yourself."
    rows = [
        {
            "title": name,
            "detail": handles.get(name, ""),
            "texts": {"Message": f"{season.name}: you are {stopped(name)} {advice}\n{links[name]}"},
        }
        for name in names
        if name in links
    ]
    if rows:
        show.text("A link to the form is private. Send it only to its player.")
        components.mount("copies", {"rows": rows}, key="-links")


def _sheet(season: HostSeason, address: str, zone: str) -> None:
    show.text(_SHARE, quiet=True)
    with form("sheet-address", "The form's sheet") as typed, show.row():
        label = "The sheet's address"
        hint = "One is saved. Paste another to replace it" if address else ""
        typed.text("address", label, _LONGEST_ADDRESS, type="password", placeholder=hint)
        mine = zone or st.context.timezone or "UTC"
        label = "Its time zone, under File, Settings"
        typed.choice("zone", label, sorted({mine, *_zones()}), mine, width=260)

        def save() -> None:
            google_form.save_sheet(season.journal, typed["address"] or address, typed["zone"])

        typed.save("Save the sheet", save, "Fetch replies is now on Today.", enter=True)
        if address:
            forget = partial(google_form.save_sheet, season.journal, "", zone)
            typed.save("Disconnect", forget, "The sheet is forgotten.", type="tertiary")
