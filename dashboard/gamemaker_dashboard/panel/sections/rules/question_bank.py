"""Preparing questions ahead."""

from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import name_key
from gamemaker.host.objects import HostSnapshot
from gamemaker_dashboard.panel import session
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form, subject
from gamemaker_dashboard.panel.sections.shared import question


def question_bank() -> None:
    bank = session.games().questions
    texts = [each.text for each in bank]
    chosen = subject("bank", "From the question bank", texts, None, placeholder="A new question")

    def stored(_: HostSnapshot) -> Values:
        return question.values(next((each for each in bank if each.text == chosen), None))

    def save() -> None:
        others = {name_key(each.text) for each in bank} - {name_key(chosen or "")}
        if name_key(typed["text"]) in others:
            raise gm.RuleError("The bank already has that question. Choose it above to change it.")
        bank.add(*question.typed_in(typed))
        if chosen and name_key(chosen) != name_key(typed["text"]):
            bank.remove(chosen)

    with form(f"bank-{chosen}", "A question for the bank", stored) as typed:
        question.fields(typed)
        with st.container(horizontal=True):
            typed.save("Save to the bank", save, "The question bank is saved.", primary=True)
            if chosen:
                typed.save("Remove it", partial(bank.remove, chosen), "Removed.")
