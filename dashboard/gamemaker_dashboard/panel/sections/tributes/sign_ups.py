"""Taking sign-ups, on the site or from a form's file."""

from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_OPTION, MOST_SIGN_UP_QUESTIONS
from gamemaker.common.text import counted
from gamemaker.host.applicants import takes_sign_ups
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.services import joining
from gamemaker.services.sign_ups import applicants as applicants_of
from gamemaker_dashboard.panel import components, navigation, session, show
from gamemaker_dashboard.panel.actions import Command, action
from gamemaker_dashboard.panel.drafts import DECIDING, PHONES, SIGN_UPS, Values
from gamemaker_dashboard.panel.forms import Form, draft_named, form
from gamemaker_dashboard.panel.sections.shared import sources
from gamemaker_dashboard.panel.sections.shared.reach import words as reach_words
from gamemaker_dashboard.panel.sections.tributes import applicants, reaping
from gamemaker_dashboard.server import reach as reaches
from gamemaker_dashboard.server import runtime

_FILE = "sign-ups"
_EXAMPLE = "Cells copied from a form's sheet, with their header, or one name a line"
_NUMBERS = range(1, MOST_SIGN_UP_QUESTIONS + 1)
_FOR_AN_EVENING = (
    "This address ends when Gamemaker stops, and the applicants' own links end with it. "
    "For sign-ups that last days, use an address that stays, or a form's file."
)


def tabs_with(parts: navigation.Parts, season: HostSeason, shown: HostSnapshot) -> None:
    """Its tab is last, and opens while it is the job in hand. After Day 1 it must be wanted."""
    used = takes_sign_ups(season.journal)
    if used or not shown.day or session.current().visit.get(SIGN_UPS.tab):
        parts = parts | {SIGN_UPS.tab: sign_ups}
    is_in_hand = used and not joining.is_cast(shown.state)
    navigation.tabs(parts, season, shown, start=SIGN_UPS.tab if is_in_hand else "")


def too_late() -> None:
    """Say what to do now that no tribute can be added or removed."""
    visit = session.current().visit
    show.text(
        "The Games have begun, so the roster is fixed. To bring a player in, choose a tribute "
        "above and hand it to them as a substitute. To take one out, withdraw them."
    )
    with show.row():
        action("Keep a waiting list", lambda: visit.update({SIGN_UPS.tab: True}), then=SIGN_UPS)
        navigation.link("Withdraw a tribute", DECIDING)


def sign_ups(season: HostSeason, shown: HostSnapshot) -> None:
    everyone = applicants_of(season.journal, shown.state)
    with st.container():
        any_returning = applicants.returning(season, everyone)
    with st.container():
        reaping.control(season, shown, is_next=not any_returning)
    is_first = not (everyone or draft_named(_FILE).typed)
    with st.container():
        if season.sign_ups_open:
            _open(season, shown, is_first)
        elif not shown.victor:
            _closed(season, shown, is_first)
    if not shown.victor:
        _questions(season)
        title = "Add them from a form's file"
        unused = not takes_sign_ups(season.journal)
        with form(_FILE, "Sign-ups to add", folded=title, unfolded=unused) as typed:
            _from_a_file(season, typed)
    if everyone:
        applicants.listing(season, shown, everyone)


def _switch(season: HostSeason, on: bool) -> Command:
    port = runtime.current().players

    def switch() -> None:
        joining.set_open(season.journal, on)
        if port:
            port.look()

    return switch


def _closed(season: HostSeason, shown: HostSnapshot, is_first: bool) -> None:
    about = "Open it, and anyone with its address can put their name in from their phone."
    if joining.is_cast(shown.state):
        about = "Open it for a waiting list, from which you can replace a player."
    if other := joining.OpenForm(season.journal.store).journal():
        about += f" That closes the sign-ups of {other.name}."
    with show.card(
        "next-sign-ups" if is_first else "sign-ups", "○ The sign-up page is closed", about
    ):
        action("Open sign-ups", _switch(season, True), "Sign-ups are open.", primary=is_first)


def _open(season: HostSeason, shown: HostSnapshot, is_first: bool) -> None:
    reach = reaches.current()
    until = "there is a victor" if joining.is_cast(shown.state) else "the reaping, or Day 1"
    with show.card("sign-ups", "● The sign-up page is open", f"It stays open until {until}."):
        action("Close sign-ups", _switch(season, False), "Sign-ups are closed.")
    if joining.is_full(season.journal):
        show.notice("The page is full, and turns people away. Erase some entries.", "problem")
    if reach.way in ("closed", "computer", "network") or not reach.address:
        stuck = reach.way != "network"
        with show.card("reach", *reach_words(reach)):
            action("Let phones in" if stuck else "Change", then=PHONES, primary=stuck and is_first)
    if reach.fault:
        show.notice(reach.fault, "problem")
    if reach.address:
        components.copyable(address := f"{reach.address}/join", "the sign-up page's address")
        if reach.way == "tunnel" and runtime.current().tunnel.is_quick():
            show.text(_FOR_AN_EVENING, quiet=True)
        if st.toggle("Show it as a QR code"):
            show.qr_code(address, "A QR code that opens the sign-up page")


def _questions(season: HostSeason) -> None:
    def stored(_: HostSnapshot) -> Values:
        return dict.fromkeys(_NUMBERS, "") | dict(enumerate(joining.questions(season.journal), 1))

    def save() -> None:
        joining.set_questions(season.journal, [typed[number] for number in _NUMBERS])

    title = "Questions for the sign-up page"
    with form("sign-up-questions", title, stored, folded=title) as typed:
        show.text(
            "It asks for a name, a handle, pronouns and a district. The answers to your own become "
            "private notes. Do not ask for an age, a real name or where someone lives.",
            quiet=True,
        )
        for number in _NUMBERS:
            typed.text(number, f"Question {number}", LONGEST_OPTION)
        typed.save("Save the questions", save, "The questions are saved.")


def _from_a_file(season: HostSeason, typed: Form) -> None:
    if not (source := sources.file_or_text(typed, "Paste the replies", _EXAMPLE)):
        return
    # Their patterns are slow to compile, and most visits read no form.
    from gamemaker.roster.sign_up_form import ASKED, read_form
    from gamemaker.services import sign_up_files

    data, encoding = source
    try:
        read = read_form(data, {}, encoding)
        doubtful = bool(read.problems)
        chosen = sources.column_choices(typed, ASKED, read.headers, read.columns, doubtful=doubtful)
        read = read_form(data, chosen, encoding) if chosen else read
        plan = sign_up_files.plan(season.journal, read)
    except gm.InputError as error:
        show.notice(str(error), "problem")
        return
    known = [f"Read before, and left as they are: {plan.known}."] if plan.known else []
    sources.findings([], [*plan.notes, *plan.replaced, *known])
    typed.adds_nothing = not plan.to_save
    typed.save(
        f"Add {counted(len(plan.to_save), 'applicant')}",
        typed.as_previewed(partial(sign_up_files.save, season.journal, read)),
        "The sign-ups are saved.",
        primary=True,
        disabled=not plan.to_save,
    )
    typed.explain()
    applicants.cards([applicants.card(each, each.name) for each in plan.to_save], "preview")
