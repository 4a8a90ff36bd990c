"""Witnessed wheels: the receipt, the word and the proof."""

import streamlit as st

from gamemaker.common.limits import LONGEST_OPTION
from gamemaker.common.text import file_name
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.audience.receipts import Receipt
from gamemaker_dashboard.panel import components, dialogs, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import extras
from gamemaker_dashboard.panel.sections.shared.progress import wheel_to_lock
from gamemaker_dashboard.web.stream.checker import checker_page


def offer(season: HostSeason, shown: HostSnapshot) -> None:
    """Offer a receipt in place of the plain lock or roll."""

    def ask(close: dialogs.Close) -> None:
        show.text(extras.RECEIPT)
        _ask_for_receipt(season, shown, close)

    issued = shown.receipts()
    can = shown.next_step.dice and not (issued and issued[-1].status == "open")
    if can and extras.uses(season, "receipts"):
        action("Use a receipt", dialogs.opener("Use a receipt", ask), type="tertiary")


def _ask_for_receipt(season: HostSeason, shown: HostSnapshot, close: dialogs.Close) -> None:
    wheel = wheel_to_lock(shown)
    with form("receipt", "A receipt") as typed:
        example = "For example: the first comment under the receipt"
        typed.text("from", "Where will the word come from?", LONGEST_OPTION, placeholder=example)
        lock = dialogs.closing(lambda: season.witness(typed["from"], as_shown=wheel), close)
        typed.save("Lock with a receipt", lock, primary=True, enter=True)


def waiting_step(season: HostSeason, shown: HostSnapshot) -> None:
    """Ask for what a witnessed wheel needs before it can go on."""
    with st.container(key="gm-card-next-witness"):
        if shown.next_step.needs == "receipt":
            show.text("The receipt was abandoned, so the rest of this wheel needs a new one.")
            _ask_for_receipt(season, shown, lambda: None)
            return
        receipt = shown.receipts()[-1]
        show.text(show.tag("b", "1. Post this receipt"), ", or at least its code.")
        components.copyable(receipt.text, "the receipt")
        components.copyable(receipt.code, "the receipt's code")
        st.download_button("Download the receipt", receipt.text, f"{_name(receipt)}-receipt.txt")
        with form("word", "The receipt's word") as typed:
            show.text(show.tag("b", "2. Wait for the word"), ", from where the receipt says.")
            typed.text("word", "The word, exactly as given. It cannot be changed.", LONGEST_OPTION)
            typed.save(
                "Use this word", lambda: season.give_word(typed["word"]), primary=True, enter=True
            )


def receipts(_: HostSeason, shown: HostSnapshot) -> None:
    show.text(extras.RECEIPT, quiet=True)
    for receipt in reversed(shown.receipts()):
        _receipt(receipt)
    st.download_button("Download the checking page", checker_page, "check-a-draw.html")


def _name(receipt: Receipt) -> str:
    return f"{file_name(receipt.title)}-{receipt.code[:8]}"


def _receipt(receipt: Receipt) -> None:
    name = _name(receipt)
    with st.container(horizontal=True, vertical_alignment="center"):
        show.text(show.tag("b", receipt.title), f" · {receipt.status} · {receipt.code[:16]}…")
        st.download_button("Receipt", receipt.text, f"{name}-receipt.txt", key=f"r{receipt.code}")
        st.download_button(
            "Proof",
            receipt.proof or "",
            f"{name}-proof.json",
            key=f"p{receipt.code}",
            disabled=receipt.proof is None,
        )
