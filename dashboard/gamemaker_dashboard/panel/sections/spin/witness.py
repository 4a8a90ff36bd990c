"""Witnessed wheels: the receipt, the word and the proof."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_OPTION
from gamemaker.views.audience.receipts import Receipt
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.spin.controls import needs_lock
from gamemaker_dashboard.web.stream.checker import checker_page

CLAIM = (
    "Whoever saves the receipt can check that the result follows from that wheel. "
    "It is unbiased if you can neither choose nor predict the word."
)


def ask_for_receipt(season: gm.Season, shown: gm.Snapshot) -> None:
    wheel = shown.death_wheel() if needs_lock(shown) else None
    with form("receipt", "A receipt") as typed:
        example = "For example: the first comment under the receipt"
        typed.text("from", "Where will the word come from?", LONGEST_OPTION, placeholder=example)
        typed.save(
            "Lock with a receipt", lambda: season.witness(typed["from"], as_shown=wheel), enter=True
        )


def waiting_step(season: gm.Season, shown: gm.Snapshot) -> None:
    """Ask for what a witnessed wheel needs before it can go on."""
    with st.container(key="gm-card-next-witness"):
        if shown.next_step.needs == "receipt":
            show.text("The receipt was abandoned, so the rest of this wheel needs a new one.")
            ask_for_receipt(season, shown)
            return
        receipt = shown.receipts()[-1]
        show.text(show.tag("b", "1. Post this receipt"), ", or at least its code.")
        components.copyable(receipt.text, "the receipt")
        components.copyable(receipt.code, "the receipt's code")
        with form("word", "The receipt's word") as typed:
            typed.text("word", "2. Then type the word. It cannot be changed.", LONGEST_OPTION)
            typed.save(
                "Use this word", lambda: season.give_word(typed["word"]), primary=True, enter=True
            )


def receipts(season: gm.Season, shown: gm.Snapshot) -> None:
    show.text(f"Optional, for hosts who are accused of rigging. {CLAIM}", quiet=True)
    issued = shown.receipts()
    step = shown.next_step
    if step.dice and not (step.needs or (issued and issued[-1].status == "open")):
        ask_for_receipt(season, shown)
    for receipt in reversed(issued):
        _receipt(receipt)
    if issued:
        st.download_button("Download the checking page", checker_page, "check-a-draw.html")


def _receipt(receipt: Receipt) -> None:
    name = f"{receipt.title.lower().replace(',', '').replace(' ', '-')}-{receipt.code[:8]}"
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
