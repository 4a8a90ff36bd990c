"""Inviting the players, and handing out, replacing and withdrawing their links."""

from dataclasses import asdict
from functools import partial

import streamlit as st

from gamemaker.common.text import counted, file_name, listed
from gamemaker.host import invitations
from gamemaker.host.invitations import Link, hand_out, invite_the_rest, links_table, uninvited
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import components, dialogs, session, show
from gamemaker_dashboard.panel.actions import Command, action, callback
from gamemaker_dashboard.panel.drafts import FORM, PHONES
from gamemaker_dashboard.panel.sections.inbox import google_form
from gamemaker_dashboard.panel.sections.shared.reach import words as reach_words
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import reach as reaches
from gamemaker_dashboard.server import runtime

_MOST_NAMED = 3


def links(season: HostSeason, shown: HostSnapshot) -> None:
    reach = reaches.current()
    given = invitations.links(season.journal, reach.address)
    rest = [] if shown.victor else uninvited(season.journal, shown)
    everyone = partial(invite_the_rest, season.journal)
    chosen = season.preferences
    if by_form := chosen.orders_from == "form" or bool(chosen.form_address):
        about = "Each player has their own link to it, and a substitute needs a new one."
        with show.card("form-links", "Links to your Google Form", about):
            action("Go to the form's links", then=FORM, primary=not given)
    if not given:
        about = "Each player sends their own orders from their phone. You can still enter any."
        with show.card("next-links", "A private link for every player", about):
            _invite_button("Invite everyone", everyone, primary=not by_form)
        return
    with st.container():
        if not shown.victor:
            _where(reach, given)
        if rest:
            some = listed(rest) if len(rest) <= _MOST_NAMED else f"the other {len(rest)}"
            _invite_button(f"Invite {show.literal(some)}", everyone)
    out = sum(link.status == "out" for link in given)
    with show.row("center"):
        show.text(tag("b", f"{out} of {len(given)} handed out. "), "Send each in private.")
        usable = _usable(reach)
        st.download_button(
            "Download all (.csv)",
            partial(links_table, given),
            f"{file_name(shown.name)}-links.csv",
            "text/csv",
            on_click=callback(partial(hand_out, session.games().store, _urls(given))),
            disabled=not usable,
        )
    _list(given, usable)
    with show.row("center"):
        show.text("To replace or withdraw one link, choose its tribute above.", quiet=True)
        _withdraw_all_button(season, given)


def of_one(season: HostSeason, name: str) -> None:
    reach = reaches.current()
    given = [e for e in invitations.links(season.journal, reach.address) if e.tribute == name]
    google_form.player_links(season, [name])
    if not given:
        _invite_button("Make their link", partial(season.invite, name))
        return
    if reach.way == "computer" or not reach.address:
        _where(reach, given)
    _list(given, _usable(reach))
    with show.row():
        _change_one(season, name)


def _where(reach: reaches.Reach, given: list[Link]) -> None:
    stuck = reach.way == "computer"
    with show.card("next-reach" if stuck else "reach", *reach_words(reach)):
        action("Let phones in" if stuck else "Change", then=PHONES, primary=stuck)
    if words := reaches.problem(reach, given):
        show.notice(words, "problem")


def _usable(reach: reaches.Reach) -> bool:
    only_here = reach.way == "computer" and not st.toggle("Try them on this computer")
    return bool(reach.address) and not only_here


def _invite_button(label: str, command: Command, *, primary: bool = False) -> None:
    port = runtime.current().players

    def invite() -> None:
        command()
        if port:
            port.look()

    action(label, invite, "Ready to hand out. Nothing has been sent.", primary=primary)


def _list(given: list[Link], usable: bool) -> None:
    data = {"links": [asdict(link) for link in given], "usable": usable}
    components.mount("links", data, on_code_change=callback(_code_opener(given)))


def _urls(given: list[Link]) -> list[str]:
    return [link.url for link in given]


def _code_opener(given: list[Link]) -> Command:
    games, asked = session.games(), list[Link]()
    open_ = dialogs.opener("A private link", lambda close: _code(asked[0], close))

    def show_code() -> None:
        name = session.live_value("widget-links").get("code")
        asked[:] = [link for link in given if link.tribute == name]
        if asked:
            hand_out(games.store, _urls(asked))
            open_()

    return show_code


def _code(link: Link, close: dialogs.Close) -> None:
    show.text(tag("span", link.tribute, css="gm-large"))
    show.text("Whoever scans this plays as this tribute. Keep it off the stream.", quiet=True)
    show.qr_code(link.url, f"A QR code that opens the page of {link.tribute}")
    components.copyable(link.message, "the message")
    action("Close", close, primary=True)


def _withdraw_all_button(season: HostSeason, given: list[Link]) -> None:
    dialogs.confirm(
        "Withdraw all",
        "Withdraw every link?",
        f"This season's {counted(len(given), 'link')} will stop working for good, as will any "
        "applicant's. Orders that were sent stay. Once nobody has a link, Gamemaker goes offline.",
        "Withdraw every link",
        partial(invitations.withdraw_all, season.journal),
        "Every link is withdrawn.",
        type="tertiary",
    )


def _change_one(season: HostSeason, name: str) -> None:
    dialogs.confirm(
        "Replace their link",
        "Replace this link?",
        f"The link of {name} stops working at once, and you send them a new one.",
        "Replace the link",
        partial(season.invite, name),
        "Replaced. Send the player their new link.",
    )
    dialogs.confirm(
        "Withdraw their link",
        "Withdraw this link?",
        f"The link of {name} stops working at once. The tribute stays, and you enter their orders.",
        "Withdraw the link",
        partial(season.uninvite, name),
        "The link is withdrawn.",
    )
