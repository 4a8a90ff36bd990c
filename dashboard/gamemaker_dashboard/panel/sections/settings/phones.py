"""Letting in phones: the host's own, a co-host's, the players' and the viewers'."""

import streamlit as st

from gamemaker.common.limits import LONGEST_NAME
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import callback, switch
from gamemaker_dashboard.panel.sections.settings import online
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.network import FIREWALL

_WIFI = (
    "Let in your own phone, the players and the viewers. The panel then asks for a passcode. "
    "Nothing is encrypted, so use a network that you trust. It lasts until Gamemaker stops."
)


def phones(*_: object) -> None:
    running, mine = runtime.current(), session.current()
    show.section("On this Wi-Fi", _WIFI)
    if running.wifi:
        switch("Let phones on this Wi-Fi in", bool(running.wifi.address), running.wifi.switch)
    with st.container():
        if address := running.shared_address:
            _way_in(running, address)
        else:
            show.text(FIREWALL, quiet=True)
    show.section("Players anywhere")
    with st.container():
        online.online()
    show.section("Co-hosts", "Two people can work at once. History says who did what.")
    sign = callback(lambda: mine.sign(session.live_value("author")), "Saved.")
    label = "Your name, for History"
    st.text_input(label, mine.author, LONGEST_NAME, key="author", on_change=sign, width=320)


def _way_in(running: runtime.Runtime, address: str) -> None:
    # A host may be sharing this screen on stream.
    if st.toggle("Show the QR code for my phone or a co-host"):
        show.qr_code(running.way_in(address), "A QR code that opens the panel")
        show.figures({"Address": address, "Passcode": running.passcode})
        show.text("Anyone with the passcode can see and change everything.", quiet=True)
