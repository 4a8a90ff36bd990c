"""Inviting the players, and handing out, replacing and withdrawing their links."""

from dataclasses import asdict
from functools import partial

import streamlit as st

from gamemaker.common.text import counted, file_name, listed
from gamemaker.host import invitations
from gamemaker.host.invitations import (
    Link,
    hand_out,
    invite_the_rest,
    links_table,
    uninvited,
    withdraw_all,
)
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import components, dialogs, session, show
from gamemaker_dashboard.panel.actions import Command, action, callback
from gamemaker_dashboard.panel.forms import subject
from gamemaker_dashboard.panel.sections.roster import online
from gamemaker_dashboard.panel.sections.shared import reach as reaches
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import runtime

_MOST_NAMED = 3


def links(season: HostSeason, shown: HostSnapshot) -> None:
    show.section(
        "Players' links",
        "With a private link, each player sends their own orders from their phone. "
        "You can still enter or change anything.",
    )
    reach = reaches.current()
    given = invitations.links(season.journal, reach.address)
    with st.container():
        # A tunnel that was started for another season can be stopped from any.
        if given or reach.way == "tunnel":
            online.where(reach)
            with st.container():
                if words := reaches.problem(reach, given):
                    online.problem(words)
            online.own_address_form(reach)
    with st.container():
        _invite(season, shown, first=not given)
    if given:
        _hand_out(shown, reach, given)
        _change(season, shown, given)


def _invite(season: HostSeason, shown: HostSnapshot, *, first: bool) -> None:
    port = runtime.current().players

    def invite() -> None:
        invite_the_rest(season.journal)
        if port:
            port.look()

    if rest := uninvited(season.journal, shown):
        some = show.literal(listed(rest)) if len(rest) <= _MOST_NAMED else f"the other {len(rest)}"
        done = "The links are ready. Nothing has been sent."
        action(f"Invite {'everyone' if first else some}", invite, done, key="invite")


def _hand_out(shown: HostSnapshot, reach: reaches.Reach, given: list[Link]) -> None:
    out = sum(link.status == "out" for link in given)
    with show.row("center"):
        show.text(
            tag("b", f"{out} of {len(given)} handed out. "),
            "Send each player their own message, in private.",
        )
        only_here = reach.way == "computer" and not st.toggle("Try them on this computer")
        usable = bool(reach.address) and not only_here
        st.download_button(
            "Download all (.csv)",
            partial(links_table, given),
            f"{file_name(shown.name)}-links.csv",
            "text/csv",
            on_click=callback(partial(hand_out, session.games().store, _urls(given))),
            disabled=not usable,
        )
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


def _change(season: HostSeason, shown: HostSnapshot, given: list[Link]) -> None:
    with st.expander("Replace or withdraw a link", key="change-links"), show.row():
        everyone = [each.name for each in shown.tributes()]
        name = subject("link-of", "The link of", everyone, None, placeholder="Choose a tribute")
        if name in [link.tribute for link in given]:
            _change_one(season, name)
        elif name:
            action("Invite", partial(season.invite, name), "The link is ready.", key="invite-one")
        dialogs.confirm(
            "Withdraw all",
            "Withdraw every link?",
            f"This season's {counted(len(given), 'link')} will stop working for good. Orders "
            "that were sent stay. Once no season has a link, Gamemaker goes offline.",
            "Withdraw every link",
            partial(withdraw_all, season.journal),
            "Every link is withdrawn.",
            type="tertiary",
        )


def _change_one(season: HostSeason, name: str) -> None:
    dialogs.confirm(
        "Replace",
        "Replace this link?",
        f"The link of {name} stops working at once, and you send them a new one.",
        "Replace the link",
        partial(season.invite, name),
        "Replaced. Send the player their new link.",
    )
    dialogs.confirm(
        "Withdraw",
        "Withdraw this link?",
        f"The link of {name} stops working at once. The tribute stays, and you enter their orders.",
        "Withdraw the link",
        partial(season.uninvite, name),
        "The link is withdrawn.",
    )
