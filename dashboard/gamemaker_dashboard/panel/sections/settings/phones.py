"""Letting in phones: the host's own, a co-host's, the players' and the viewers'."""

import streamlit as st

from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import switch
from gamemaker_dashboard.panel.sections.settings import hosts, online
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.network import FIREWALL

_WIFI = (
    "Let in your own phone, the players and the viewers. The panel then asks for a passcode. "
    "Nothing is encrypted, so use a network that you trust. It lasts until Gamemaker stops."
)


def phones(*_: object) -> None:
    if not runtime.current().server_address:
        _wifi(runtime.current())
    show.section("Players anywhere")
    with st.container():
        online.online()
    hosts.hosts()


def _wifi(running: runtime.Runtime) -> None:
    show.section("On this Wi-Fi", _WIFI)
    if running.wifi:
        switch("Let phones on this Wi-Fi in", bool(running.wifi.address), running.wifi.switch)
    with st.container():
        if address := running.shared_address:
            _way_in(running, address)
        else:
            show.text(FIREWALL, quiet=True)


def _way_in(running: runtime.Runtime, address: str) -> None:
    # A host may be sharing this screen on stream.
    if st.toggle("Show the QR code for my phone or a co-host"):
        show.qr_code(running.way_in(address), "A QR code that opens the panel")
        show.figures({"Address": address, "Passcode": running.passcode})
        show.text("Anyone with the passcode can see and change everything.", quiet=True)
